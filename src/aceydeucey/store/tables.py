"""Tables and their logs."""

import json
import sqlite3
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from aceydeucey.store.database import Database, Json, insert, timestamp
from aceydeucey.store.errors import Conflict, NotFound
from aceydeucey.text import Message

VISIBLE = "(owner = :viewer OR id IN (SELECT table_id FROM seats WHERE profile = :viewer))"
# A table comes back as soon as anybody plays on at it.
REMOVED = "EXISTS (SELECT 1 FROM removed WHERE profile = :viewer AND table_id = id AND at = updated)"
_AGAINST_COMPUTERS = f"""
    SELECT summary, computer.player, person.side, json_extract(setup, '$.set_position'), count(*), max(id)
    FROM tables
    JOIN seats AS person ON person.table_id = id AND person.kind = 'person'
    JOIN seats AS computer ON computer.table_id = id AND computer.kind = 'computer'
    WHERE {VISIBLE} GROUP BY 1, 2, 3, 4 ORDER BY max(updated) DESC
"""


class SeatRow(NamedTuple):
    side: str
    name: str
    kind: str
    player: str
    profile: int | None


class TableRow(NamedTuple):
    id: int
    owner: int
    created: datetime
    updated: datetime
    setup: Json
    summary: Json
    seats: list[SeatRow]


class AlikeTables(NamedTuple):
    """`side` is the person's, `tables` how many are alike, and `example` the number of one of them."""

    summary: Json
    level: str
    side: str
    set_position: bool
    tables: int
    example: int


class LogRow(NamedTuple):
    seq: int
    action_id: str
    at: datetime
    action: Json
    outcome: list[Json]


class Tables(Database):
    def add_table(
        self, owner: int, setup: Json, summary: Json, seats: Sequence[SeatRow], first: LogRow
    ) -> int:
        """Save a new table with the first row of its log, and return its number."""
        at = timestamp(first.at)
        with self._writing() as db:
            sql = "INSERT INTO tables (owner, created, updated, setup, summary) VALUES (?, ?, ?, ?, ?)"
            table = insert(db, sql, owner, at, at, json.dumps(setup), json.dumps(summary))
            db.executemany(
                "INSERT INTO seats (table_id, side, name, kind, player, profile) VALUES (?, ?, ?, ?, ?, ?)",
                [(table, *seat) for seat in seats],
            )
            self.extend(table, [first], summary)
        return table

    def table(self, viewer: int, table: int) -> TableRow:
        found = self._tables(viewer, "id = :id", id=str(table))  # as text, so that no number is too large
        if not found:
            raise NotFound(Message("store.no_game", table=table))
        return found[0]

    def tables(
        self,
        viewer: int,
        *,
        limit: int | None = None,
        skip: int = 0,
        since: datetime | None = None,
        removed: bool | None = None,
    ) -> list[TableRow]:
        """The tables that this profile owns or sits at, the one played last first."""
        condition = {None: "TRUE", True: REMOVED, False: f"NOT {REMOVED}"}[removed]
        return self._tables(
            viewer, f"updated > :since AND {condition}", limit, skip, since=timestamp(since) if since else ""
        )

    def set_removed(self, viewer: int, table: int, removed: bool) -> None:
        """Take a table off a profile's list, or put it back. Nothing of it is deleted."""
        with self._writing() as db:
            updated = timestamp(self.table(viewer, table).updated)
            db.execute("DELETE FROM removed WHERE profile = ? AND table_id = ?", (viewer, table))
            if removed:
                db.execute("INSERT INTO removed VALUES (?, ?, ?)", (viewer, table, updated))

    def is_removed(self, viewer: int, table: int) -> bool:
        return bool(self._tables(viewer, f"id = :id AND {REMOVED}", id=str(table)))

    def against_computers(self, viewer: int) -> list[AlikeTables]:
        """The tables at which a person plays a computer, with like ones counted together."""
        with self._reading() as db:
            rows = db.execute(_AGAINST_COMPUTERS, {"viewer": viewer}).fetchall()
            return [AlikeTables._make((json.loads(summary), *rest)) for summary, *rest in rows]

    def _tables(
        self, viewer: int, condition: str, limit: int | None = None, skip: int = 0, **values: str
    ) -> list[TableRow]:
        with self._reading() as db:
            rows = db.execute(
                "SELECT id, owner, created, updated, setup, summary FROM tables"
                f" WHERE {condition} AND {VISIBLE} ORDER BY updated DESC, id DESC LIMIT :limit OFFSET :skip",
                {"viewer": viewer, "limit": -1 if limit is None else limit, "skip": skip, **values},
            ).fetchall()
            return [
                TableRow(
                    table,
                    owner,
                    datetime.fromisoformat(created),
                    datetime.fromisoformat(updated),
                    json.loads(setup),
                    json.loads(summary),
                    _seats(db, table),
                )
                for table, owner, created, updated, setup, summary in rows
            ]

    def append(self, table: int, row: LogRow, summary: Json) -> None:
        """Add a row to a table's log. It is on the disk when this returns, or when `together` ends."""
        try:
            self.extend(table, [row], summary)
        except sqlite3.IntegrityError as error:
            raise Conflict(Message("store.conflict", table=table)) from error

    def extend(self, table: int, rows: Sequence[LogRow], summary: Json) -> None:
        values = [
            (table, it.seq, it.action_id, timestamp(it.at), json.dumps(it.action), json.dumps(it.outcome))
            for it in rows
        ]
        with self._writing() as db:
            db.executemany("INSERT INTO log VALUES (?, ?, ?, ?, ?, ?)", values)
            db.execute(
                "UPDATE tables SET updated = coalesce(?, updated), summary = ? WHERE id = ?",
                (timestamp(rows[-1].at) if rows else None, json.dumps(summary), table),
            )

    def log(self, table: int, after: int = 0, most: int | None = None) -> list[LogRow]:
        with self._reading() as db:
            rows = db.execute(
                "SELECT seq, action_id, at, action, outcome FROM log"
                " WHERE table_id = ? AND seq > ? ORDER BY seq LIMIT ?",
                (table, after, -1 if most is None else most),
            ).fetchall()
            return [
                LogRow(seq, action_id, datetime.fromisoformat(at), json.loads(action), json.loads(outcome))
                for seq, action_id, at, action, outcome in rows
            ]

    def tables_that_reached(self, tables: Sequence[int], board: str, mirrored: str) -> list[int]:
        """Return those of these tables whose log has a position that begins with either text."""
        sql = (
            "SELECT DISTINCT table_id FROM log WHERE table_id IN (SELECT value FROM json_each(?))"
            " AND (instr(outcome, ?) OR instr(outcome, ?))"
        )
        with self._reading() as db:
            return [table for (table,) in db.execute(sql, (json.dumps(tables), f'"{board}', f'"{mirrored}'))]

    def latest_start(self, table: int) -> int:
        """Return the row of the log at which a table's latest game began."""
        sql = """SELECT seq FROM log WHERE table_id = ?
            AND (seq = 1 OR json_extract(action, '$.kind') = 'next-game') ORDER BY seq DESC LIMIT 1"""
        with self._reading() as db:
            return next((seq for (seq,) in db.execute(sql, (table,))), 1)

    def last_seqs(self, tables: Sequence[int]) -> dict[int, int]:
        """Return how far the logs of these tables have got, in one query."""
        sql = "SELECT value, (SELECT coalesce(max(seq), 0) FROM log WHERE table_id = value) FROM json_each(?)"
        with self._reading() as db:
            return dict(db.execute(sql, (json.dumps(tables),)))


def _seats(db: sqlite3.Connection, table: int) -> list[SeatRow]:
    sql = "SELECT side, name, kind, player, profile FROM seats WHERE table_id = ?"
    return [SeatRow(*seat) for seat in db.execute(sql, (table,))]
