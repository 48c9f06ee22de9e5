"""What a user installs is the wheel, so it has to play without the checkout."""

import json
import subprocess
from pathlib import Path

from terminal.driver import Terminal


def test_the_built_wheel_plays_a_game_outside_the_checkout_and_with_no_cache(from_the_wheel, home):
    command = from_the_wheel / "bin" / "aceydeucey"
    assert (from_the_wheel / "aceydeucey" / "py.typed").exists()

    # This copy has to compile in any case, so it also shows that no cache is needed and no index is wrong.
    (home / "file").touch()
    unwritable = str(home / "file" / "cache")
    with Terminal(
        "play --seed 2 --plain", home, command, ACEYDEUCEY_CACHE=unwritable, NUMBA_BOUNDSCHECK="1"
    ) as terminal:
        terminal.shows("cannot be written")
        terminal.play_by_the_hints()
    Path("game.txt").write_bytes(subprocess.check_output([command, "export"]))
    [game] = json.loads(subprocess.check_output([command, "replay", "game.txt", "--json"]))["games"]
    assert game["winner"] and game["points"]
