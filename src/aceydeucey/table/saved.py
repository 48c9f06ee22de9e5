"""Where games are saved, and what can be told of them without opening each one."""

import os
import stat
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, Self

import platformdirs

from aceydeucey.rules import Side
from aceydeucey.rules.stakes import add_points
from aceydeucey.store import LOCAL_PROFILE, Damaged, Json, Store, TableRow, make_private
from aceydeucey.table.game import GameResult, TableGame
from aceydeucey.table.setup import Setup
from aceydeucey.text import Message

_OUR_FILES = ("games.sqlite3", "server.lock", "server.json", "aceydeucey-link.html", "aceydeucey.lock")


def data_folder() -> Path:
    home = os.environ.get("ACEYDEUCEY_HOME")
    return Path(home).expanduser() if home else platformdirs.user_data_path("aceydeucey", appauthor=False)


def open_store() -> Store:
    folder = data_folder()
    with suppress(OSError, RuntimeError):  # the store makes a missing folder, and explains any other failure
        if _is_ours(folder):
            make_private(folder)
    return Store(folder / "games.sqlite3")


def _is_ours(folder: Path) -> bool:
    """A folder that the user has named may have other uses. Then only our files in it are made private."""
    if not os.environ.get("ACEYDEUCEY_HOME"):
        return True
    has_a_use = folder.resolve() in (Path.home().resolve(), Path.cwd())
    is_shared = folder.stat().st_mode & stat.S_ISVTX
    return not (has_a_use or is_shared) and all(it.name.startswith(_OUR_FILES) for it in folder.iterdir())


class Standing(NamedTuple):
    """The games that are over, and the running score. `winner` is a match's."""

    results: tuple[GameResult, ...]
    score: tuple[int, int]
    winner: Side | None
    finished: bool

    @classmethod
    def of(cls, setup: Setup, games: list[TableGame]) -> Self:
        match = setup.start.match
        results = tuple(game.result for game in games if game.result)
        score = match.score if match else (0, 0)
        for result in results:
            score = add_points(score, result.winner, result.points)
        winner = match._replace(score=score).winner if match else None
        return cls(results, score, winner, bool(winner if match else games[-1].result))

    def after(self, earlier: Iterable["Standing"]) -> Self:
        """Return this standing with the points of earlier tables added."""
        white, black = map(sum, zip(self.score, *(each.score for each in earlier), strict=True))
        return self._replace(score=(white, black))

    def to_json(self) -> Json:
        return self._asdict() | {"results": [result._asdict() for result in self.results]}

    @classmethod
    def from_json(cls, data: Json) -> Self:
        results = tuple(GameResult(**each | {"winner": Side(each["winner"])}) for each in data["results"])
        return cls(results, tuple(data["score"]), data["winner"] and Side(data["winner"]), data["finished"])


def earlier_standings(store: Store, table: int, setup: Setup) -> list[Standing]:
    """Return those of the games that led to a table by rematches, if their score runs on.

    A match has its own score, and each try at a set position starts afresh.
    """
    if setup.start.match or setup.set_position:
        return []
    with readable(store, table):
        return list(map(Standing.from_json, store.earlier_matches(table)))


class SavedTable(NamedTuple):
    id: int
    created: datetime
    updated: datetime
    setup: Setup
    standing: Standing


def saved_tables(
    store: Store,
    viewer: int = LOCAL_PROFILE,
    *,
    limit: int | None = None,
    skip: int = 0,
    since: datetime | None = None,
    removed: bool | None = None,
) -> list[SavedTable]:
    """Return a profile's tables, the one played last first: all, or by whether it has `removed` them."""
    rows = store.tables(viewer, limit=limit, skip=skip, since=since, removed=removed)
    return [_saved(store, row) for row in rows]


def saved_table(store: Store, viewer: int, number: int) -> SavedTable:
    return _saved(store, store.table(viewer, number))


def _saved(store: Store, row: TableRow) -> SavedTable:
    with readable(store, row.id):
        return SavedTable(
            row.id, row.created, row.updated, Setup.from_row(row), Standing.from_json(row.summary)
        )


@dataclass(slots=True)
class Tally:
    """A person's games against one level. A helped game counts as neither won nor lost."""

    won: int = 0
    lost: int = 0
    helped: int = 0


def results_by_level(store: Store, viewer: int = LOCAL_PROFILE) -> dict[str, Tally]:
    """Count the games against the computer, but not one from a set position."""
    tallies: dict[str, Tally] = defaultdict(Tally)
    for alike in store.against_computers(viewer):
        with readable(store, alike.example):
            results = Standing.from_json(alike.summary).results[int(alike.set_position) :]
        for result in results:
            tally = tallies[alike.level]
            if result.helped:
                tally.helped += alike.tables
            elif result.winner == alike.side:
                tally.won += alike.tables
            else:
                tally.lost += alike.tables
    return dict(tallies)


@contextmanager
def readable(store: Store, table: int) -> Iterator[None]:
    """Report stored text that makes no sense as damage. SQLite cannot see that kind."""
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise Damaged(store.path, Message("store.unreadable", table=table)) from error
