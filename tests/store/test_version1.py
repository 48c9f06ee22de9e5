"""A database that the first version of the schema wrote opens whole."""

import sqlite3
from contextlib import closing
from pathlib import Path

from aceydeucey.rules import Side
from aceydeucey.store import LOCAL_PROFILE, RatingRow, Store, Wishes
from aceydeucey.table import Action, Table, saved_tables

DUMP = Path(__file__).with_name("version1.sql")


def test_everything_is_kept_and_a_game_goes_on(tmp_path):
    path = tmp_path / "games.sqlite3"
    with closing(sqlite3.connect(path)) as db:
        db.executescript(DUMP.read_text())
        before = list(db.iterdump())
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
