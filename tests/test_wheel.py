"""What a user installs is the wheel, so it has to play without the checkout."""

import json
import os
import subprocess
import sys
from pathlib import Path

from terminal.driver import Terminal


def test_the_built_wheel_plays_a_game_outside_the_checkout(tmp_path):
    site = tmp_path / "site"
    command = site / "bin" / "aceydeucey"
    environment = os.environ | {"PYTHONPATH": str(site), "ACEYDEUCEY_HOME": str(tmp_path)}

    def run(*arguments):
        return subprocess.check_output(arguments, cwd=tmp_path, env=environment, text=True)

    run(
        sys.executable,
        "-m",
        "build",
        "--wheel",
        "--no-isolation",
        "--outdir",
        tmp_path,
        Path(__file__).parents[1],
    )
    [wheel] = tmp_path.glob("*.whl")
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--target", site, wheel)
    assert run(sys.executable, "-c", "import aceydeucey; print(aceydeucey.__file__)").startswith(str(site))
    assert (site / "aceydeucey" / "py.typed").exists()

    with Terminal("play --seed 2 --plain", tmp_path, command, PYTHONPATH=str(site)) as terminal:
        terminal.play_by_the_hints()
    (tmp_path / "game.txt").write_text(run(command, "export"), encoding="utf-8")
    [game] = json.loads(run(command, "replay", "game.txt", "--json"))["games"]
    assert game["winner"] and game["points"]
