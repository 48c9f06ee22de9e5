"""A player's tries at each day's puzzle."""

import json
from datetime import date
from typing import Literal, NamedTuple

from aceydeucey.store.database import Database


class DailyTry(NamedTuple):
    """The play that solves the puzzle has no `mark`."""

    play: str
    mark: Literal["doubtful", "mistake", "blunder"] | None


class DailyRow(NamedTuple):
    day: date
    position: str
    tries: tuple[DailyTry, ...] = ()


class Dailies(Database):
    def dailies(self, profile: int) -> list[DailyRow]:
        """The earliest first."""
        sql = "SELECT day, position, tries FROM daily WHERE profile = ? ORDER BY day"
        with self._reading() as db:
            return [
                DailyRow(date.fromisoformat(day), position, tuple(map(DailyTry._make, json.loads(tries))))
                for day, position, tries in db.execute(sql, (profile,))
            ]

    def put_daily(self, profile: int, row: DailyRow) -> bool:
        """Keep a day's tries if they are the first, or go on from those kept. Return whether they were."""
        with self._writing() as db:
            key = profile, row.day.isoformat()
            kept = db.execute("SELECT tries FROM daily WHERE profile = ? AND day = ?", key).fetchone()
            before = tuple(map(DailyTry._make, json.loads(kept[0]))) if kept else ()
            if before == row.tries or before != row.tries[: len(before)]:
                return False
            db.execute(
                "INSERT OR REPLACE INTO daily VALUES (?, ?, ?, ?)",
                (*key, row.position, json.dumps(row.tries)),
            )
            return True
