"""GNU Backgammon's own program, as the judge of what we write for it."""

import os
import shutil
import subprocess


def ask_gnubg(commands, folder):
    program = shutil.which("gnubg", path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
    assert program, "GNU Backgammon is missing: make tools installs it"
    quiet = ["set player 0 human", "set automatic roll off", "set automatic game off", "set confirm new off"]
    return subprocess.run(
        [program, "--tty", "--quiet", "--no-rc"],
        input="".join(f"{command}\n" for command in (*quiet, *commands)),
        cwd=folder,
        env={"HOME": str(folder), "LC_ALL": "C.UTF-8"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=120,
        check=True,
    ).stdout
