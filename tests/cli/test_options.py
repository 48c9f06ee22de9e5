import io

import pytest

from aceydeucey.cli import run


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("ACEYDEUCEY_HOME", str(tmp_path))
    monkeypatch.setattr("sys.stdin", io.StringIO())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--opponent Expert", "say --level expert"),
        ("--opponent human --name Ada --name Ada", "the same name"),
        ("--opponent human --name Black", "the same name"),
    ],
)
def test_play_refuses_seats_that_make_no_sense(capsys, arguments, cause):
    assert run(["play", *arguments.split()]) == 2
    assert cause in capsys.readouterr().err


def test_games_in_a_pipe_gives_each_game_one_line(capsys):
    run(["play", "--opponent", "heuristic", "--rules", "doubles-again,forfeit-throw", "--manual-dice"])
    capsys.readouterr()
    assert run(["games"]) == 0
    _, game = capsys.readouterr().out.splitlines()
    assert "You, Computer (heuristic)  european, doubles-again, forfeit-throw  0-0" in game
