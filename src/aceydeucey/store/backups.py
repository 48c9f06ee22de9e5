"""What only a backup reads and writes. Restoring adds to the store, and takes nothing from it."""

from datetime import datetime
from typing import NamedTuple

from aceydeucey.store.database import Database
from aceydeucey.store.progress import PuzzleRow, RatingRow
from aceydeucey.store.schema import LOCAL_PROFILE
from aceydeucey.store.tables import VISIBLE


class Origin(NamedTuple):
    """`follows` is the table of which this one is the rematch."""

    id: int
    created: datetime
    follows: int | None


class Backups(Database):
    def origins(self, viewer: int) -> list[Origin]:
        """Return all of a profile's tables, the oldest first."""
        sql = f"SELECT id, created, follows FROM tables WHERE {VISIBLE} ORDER BY created, id"
        with self._reading() as db:
            rows = db.execute(sql, {"viewer": viewer})
            return [Origin(table, datetime.fromisoformat(at), follows) for table, at, follows in rows]

    def seat_owners(self, table: int) -> dict[str, int | None]:
        """Return whose each seat is. One that is lent is still its lender's."""
        sql = "SELECT side, coalesce(lender, profile) FROM seats WHERE table_id = ?"
        with self._reading() as db:
            return dict(db.execute(sql, (table,)))

    def is_shared(self, table: int, viewer: int) -> bool:
        """Say whether anybody but the viewer can come to this table."""
        sql = """SELECT 1 FROM seats WHERE table_id = ? AND profile != ?
            AND (profile = ? OR profile IN (SELECT profile FROM devices))"""
        with self._reading() as db:
            return bool(db.execute(sql, (table, viewer, LOCAL_PROFILE)).fetchall())

    def merge_rating(self, profile: int, rating: RatingRow) -> bool:
        """Return whether it was new, as the next does."""
        sql = "INSERT OR IGNORE INTO ratings (profile, table_id, game, level, decisions, loss)"
        with self._writing() as db:
            return bool(db.execute(f"{sql} VALUES (?, ?, ?, ?, ?, ?)", (profile, *rating)).rowcount)

    def merge_puzzle(self, profile: int, puzzle: PuzzleRow) -> bool:
        """Of two histories of one puzzle the longer counts, and solved anywhere is solved."""
        sql = """
            INSERT INTO puzzles (profile, position, played, tries, last_try, solved, run, tried_on)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (profile, position) DO UPDATE SET
                played = iif(played = '', excluded.played, played),
                last_try = iif(excluded.tries > tries, excluded.last_try, last_try),
                run = iif(excluded.tries > tries OR excluded.solved > solved, excluded.run, run),
                tried_on = iif(excluded.tries > tries, excluded.tried_on, tried_on),
                tries = max(tries, excluded.tries),
                solved = max(solved, excluded.solved)
            WHERE excluded.tries > tries OR excluded.solved > solved OR played = '' AND excluded.played != ''
        """
        *history, day = puzzle
        with self._writing() as db:
            return bool(db.execute(sql, (profile, *history, day and str(day))).rowcount)
