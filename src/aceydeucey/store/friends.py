"""What a table holds beside its log: who sits there, what each has agreed to, and how it came about."""

import json
from typing import NamedTuple

from aceydeucey.store.database import Database, Json
from aceydeucey.store.errors import NotFound
from aceydeucey.store.tables import REMOVED
from aceydeucey.text import Message

_EARLIER = """
    WITH RECURSIVE run (id) AS (
        SELECT follows FROM tables WHERE id = ? UNION SELECT follows FROM tables JOIN run USING (id)
    ) SELECT summary FROM tables JOIN run USING (id)
"""


_OPEN = """
    SELECT id FROM seats AS mine
    JOIN seats AS theirs ON theirs.table_id = mine.table_id AND theirs.profile != mine.profile
    JOIN tables ON id = mine.table_id
    WHERE mine.profile = :viewer AND (
        NOT json_extract(summary, '$.finished')
        OR json_array_length(summary, '$.results') IN (mine.again, theirs.again)
            AND NOT EXISTS (SELECT 1 FROM tables AS rematch WHERE rematch.follows = tables.id)
    )
"""


class Wishes(NamedTuple):
    """`again` is the number of the game after which the player last asked for another."""

    coach: bool = False
    again: int = 0


class LentSeat(NamedTuple):
    """A seat that has moved to the profile `holder`, by a link that was made on the device `lent_on`."""

    table: int
    holder: int
    lent_on: int | None


class Friends(Database):
    def wishes(self, table: int) -> dict[str, Wishes]:
        with self._reading() as db:
            rows = db.execute("SELECT side, coach, again FROM seats WHERE table_id = ?", (table,))
            return {side: Wishes(bool(coach), again) for side, coach, again in rows}

    def save_wishes(self, table: int, side: str, wishes: Wishes) -> None:
        sql = "UPDATE seats SET coach = ?, again = ? WHERE table_id = ? AND side = ?"
        with self._writing() as db:
            db.execute(sql, (*wishes, table, side))

    def open_with_friends(self, viewer: int, most: int) -> list[int]:
        """Return the latest of a profile's listed tables at which a game goes on, or another is asked for."""
        sql = f"{_OPEN} AND NOT {REMOVED} ORDER BY updated DESC LIMIT :most"
        with self._reading() as db:
            return [table for (table,) in db.execute(sql, {"viewer": viewer, "most": most})]

    def seats_opposite(self, profile: int, other: int, taker: int) -> dict[int, str]:
        """Return a profile's side at each of its tables with another, unless `taker` sits there too."""
        sql = """SELECT mine.table_id, mine.side FROM seats AS mine JOIN seats AS theirs USING (table_id)
            WHERE mine.profile = ? AND theirs.side != mine.side
            AND coalesce(theirs.lender, theirs.profile) = ? AND theirs.profile != ?"""
        with self._reading() as db:
            return dict(db.execute(sql, (profile, other, taker)))

    def move_seat(self, table: int, side: str, profile: int) -> None:
        """The unused links to it go, and a seat that is back with its lender is lent no more."""
        seat = "table_id = :table AND side = :side"
        with self._writing() as db:
            for sql in (
                "DELETE FROM links WHERE table_id = :table AND taker IS NULL"
                f" AND maker = (SELECT profile FROM seats WHERE {seat})",
                f"UPDATE seats SET profile = :profile, lender = nullif(lender, :profile) WHERE {seat}",
            ):
                db.execute(sql, {"table": table, "side": side, "profile": profile})

    def mark_lent(self, table: int, side: str, device: int | None) -> None:
        """Note that whoever has this seat may take it back. One that moves on keeps its first lender."""
        sql = "UPDATE seats SET lender = profile, lent_on = ? WHERE table_id = ? AND side = ?"
        with self._writing() as db:
            db.execute(f"{sql} AND lender IS NULL", (device, table, side))

    def lent_seats(self, lender: int) -> list[LentSeat]:
        sql = "SELECT table_id, profile, lent_on FROM seats WHERE lender = ? ORDER BY table_id DESC"
        with self._reading() as db:
            return [LentSeat(*row) for row in db.execute(sql, (lender,))]

    def take_seat_back(self, lender: int, table: int) -> LentSeat:
        sql = "SELECT side, profile, lent_on FROM seats WHERE lender = ? AND table_id = ?"
        with self._writing() as db:
            if not (found := db.execute(sql, (lender, str(table))).fetchall()):
                raise NotFound(Message("store.seat_not_lent"))
            side, holder, lent_on = found[0]
            self.move_seat(table, side, lender)
        return LentSeat(table, holder, lent_on)

    def save_rematch(self, table: int, rematch: int) -> None:
        with self._writing() as db:
            db.execute("UPDATE tables SET follows = ? WHERE id = ?", (table, rematch))
            db.execute(
                "UPDATE seats SET (lender, lent_on) = (SELECT lender, lent_on FROM seats AS earlier"
                " WHERE earlier.table_id = ? AND earlier.side = seats.side) WHERE table_id = ?",
                (table, rematch),
            )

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
