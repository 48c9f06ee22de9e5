"""What each released version stored opens whole. The files in released/ are never changed."""

import sqlite3
from contextlib import closing
from pathlib import Path

from aceydeucey import read_record
from aceydeucey.cli import run
from aceydeucey.rules import Side
from aceydeucey.store import LOCAL_PROFILE, RatingRow, Store, Wishes
from aceydeucey.table import Action, Table, saved_tables, to_record

RELEASED = Path(__file__).with_name("released")


def restore(dump, path):
    with closing(sqlite3.connect(path)) as db:
        db.executescript((RELEASED / dump).read_text("utf-8"))
        return list(db.iterdump())


def test_version_1_keeps_everything_and_a_game_goes_on(tmp_path):
    path = tmp_path / "games.sqlite3"
    before = restore("version1.sql", path)
    with Store(path) as store:
        assert [(it.id, it.standing.score) for it in saved_tables(store)] == [(2, (0, 0)), (1, (0, 1))]
        assert store.settings(LOCAL_PROFILE) == {"board.speed": "fast"}
        assert store.ratings(LOCAL_PROFILE) == [RatingRow(1, 1, "expert", 3, 0.25)]
        assert [puzzle.played for puzzle in store.puzzles(LOCAL_PROFILE)] == ["res/14"]
        table = Table.open(store, 2)
        assert str(table.game.position) == "9@res,2@23,2@20,2@18:9@res,2@24,2@19,2@18:b:roll:cube=1:match=3"
        assert table.act(Action("throw", Side.BLACK))[0].event.kind == "throw"
        assert store.wishes(2) == {"w": Wishes(), "b": Wishes()}
        assert store.device(store.add_device(LOCAL_PROFILE, "Phone")[1]).name == "Phone"
    with closing(sqlite3.connect(f"{path}.v1.backup")) as backup:
        assert list(backup.iterdump()) == before


def test_version_2_keeps_a_friends_seat_and_the_sealed_dice(tmp_path):
    restore("version2.sql", path := tmp_path / "games.sqlite3")
    with Store(path) as store:
        guest = store.device("9TJmu6bou6fRzIRCBvZF5A").profile
        table = Table.open(store, 1, viewer=guest)
        assert table.setup.seat(Side.BLACK).profile == guest != LOCAL_PROFILE
        assert store.lent_seats(LOCAL_PROFILE) == []
        assert all(wishes.coach for wishes in store.wishes(1).values())
        assert str(to_record(table)) == str(read_record(RELEASED / "version2.txt"))
        table.act(Action("done", Side.WHITE))
        assert table.act(Action("throw", Side.BLACK))[0].event.dice == (1, 1)  # pair 2, by the derivation


def test_a_seat_that_the_owner_moved_in_version_2_can_be_taken_back(tmp_path):
    restore("version2.sql", path := tmp_path / "games.sqlite3")
    with closing(sqlite3.connect(path)) as db, db:
        holder = db.execute("INSERT INTO profiles (name) VALUES ('guest')").lastrowid
        db.execute("UPDATE seats SET profile = ? WHERE table_id = 1 AND side = 'w'", (holder,))
    with Store(path) as store:
        assert Table.open(store, 1, viewer=holder).setup.white.profile == holder
        assert store.lent_seats(LOCAL_PROFILE) == [(1, holder, None)]
        store.take_seat_back(LOCAL_PROFILE, 1)
        assert Table.open(store, 1).setup.white.profile == LOCAL_PROFILE


def test_a_sealed_record_is_still_verified(capsys):
    assert run(["verify", str(RELEASED / "version2.txt")]) == 3  # its second game is not over
    assert "Game 1: verified. 6 throws" in capsys.readouterr().out
