import io
import re
from pathlib import Path

import pytest

from aceydeucey.cli import run
from aceydeucey.rules import Position, Side
from aceydeucey.table import Action, Seat, Setup, Table, open_store

ADA = Seat.person("Ada")


@pytest.fixture
def aceydeucey(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def aceydeucey(arguments, typed="", status=0):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        assert run(arguments.split()) == status
        return "".join(capsys.readouterr())

    return aceydeucey


def test_the_lines_that_dice_prints_verify_the_game_once_it_is_over(aceydeucey):
    shown = aceydeucey("play --opponent human", "dice\n")
    (digest,) = re.findall("Dice hash: (.*)", shown)
    export, verify = re.search("aceydeucey (export 1) > game.txt\naceydeucey (verify .*)", shown).groups()
    assert digest in verify
    Path("game.txt").write_text(aceydeucey(export))
    assert "only once it is over" in aceydeucey(verify, status=3)
    aceydeucey("play --resume", "resign\naccept\n")
    Path("game.txt").write_text(aceydeucey(export))
    assert aceydeucey(verify).endswith("from the hash and the seed that you gave.\n")


def test_a_game_begun_elsewhere_keeps_its_hash_and_the_seed_that_was_given(aceydeucey):
    with open_store() as store:
        table = Table.create(store, Setup(ADA, Seat.person("Bo"), Position.start()))
        table.act(Action("seed", Side.WHITE, text="a" * 32))
    aceydeucey("play --resume", "resign\naccept\n")
    Path("game.txt").write_text(aceydeucey("export"))
    assert "Game 1: verified" in aceydeucey(
        f"verify game.txt --hash {table.game.seal.hash} --seed {'a' * 32}"
    )


def test_the_terminal_does_not_play_for_a_friend_on_another_device(aceydeucey):
    with open_store() as store:
        Table.create(store, Setup(ADA, Seat.person("Bo", store.add_profile("Bo")), Position.start()))
    assert "open it in the browser" in aceydeucey("play --resume 1", status=2)
    assert "no unfinished game" in aceydeucey("play --resume", status=2)
