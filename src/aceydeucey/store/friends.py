"""What a table holds beside its log: who sits there, what each has agreed to, and how it came about."""

import json
from typing import NamedTuple

from aceydeucey.store.database import Database, Json

_EARLIER = """
    WITH RECURSIVE run (id) AS (
        SELECT follows FROM tables WHERE id = ? UNION SELECT follows FROM tables JOIN run USING (id)
    ) SELECT summary FROM tables JOIN run USING (id)
"""


class Wishes(NamedTuple):
    """`again` is the number of the game after which the player last asked for another."""

    coach: bool = False
    again: int = 0


class Friends(Database):
    def wishes(self, table: int) -> dict[str, Wishes]:
        with self._reading() as db:
            rows = db.execute("SELECT side, coach, again FROM seats WHERE table_id = ?", (table,))
            return {side: Wishes(bool(coach), again) for side, coach, again in rows}

    def save_wishes(self, table: int, side: str, wishes: Wishes) -> None:
        sql = "UPDATE seats SET coach = ?, again = ? WHERE table_id = ? AND side = ?"
        with self._writing() as db:
            db.execute(sql, (*wishes, table, side))

    def move_seat(self, table: int, side: str, profile: int) -> None:
        with self._writing() as db:
            db.execute("UPDATE seats SET profile = ? WHERE table_id = ? AND side = ?", (profile, table, side))

    def save_rematch(self, table: int, rematch: int) -> None:
        with self._writing() as db:
            db.execute("UPDATE tables SET follows = ? WHERE id = ?", (table, rematch))

    def rematch_of(self, table: int) -> int | None:
        return self._table_where("follows = ?", table)

    def earlier_matches(self, table: int) -> list[Json]:
        """Return the summaries of the tables that have led to this one by rematches."""
        with self._reading() as db:
            return [json.loads(summary) for (summary,) in db.execute(_EARLIER, (table,))]

    def save_request(self, table: int, request: str) -> None:
        """Note which message made a table, so that its repeat makes no other."""
        with self._writing() as db:
            db.execute("UPDATE tables SET request = ? WHERE id = ?", (request, table))

    def requested(self, owner: int, request: str) -> int | None:
        return self._table_where("owner = ? AND request = ?", owner, request)

    def _table_where(self, condition: str, *values: object) -> int | None:
        with self._reading() as db:
            rows = db.execute(f"SELECT id FROM tables WHERE {condition}", values)
            return next((table for (table,) in rows), None)
