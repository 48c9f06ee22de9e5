"""What the coach keeps of a player: ratings and puzzles."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from aceydeucey.store.database import Database


class RatingRow(NamedTuple):
    table: int
    game: int
    level: str
    decisions: int
    loss: float


class PuzzleRow(NamedTuple):
    """`played` is the blunder that made it a puzzle. `last_try` counts among all of a profile's tries.

    It is `solved` if it ever was, and `run` says how many times since it was last missed.
    """

    position: str
    played: str = ""
    tries: int = 0
    last_try: int = 0
    solved: bool = False
    run: int = 0
    tried_on: date | None = None

    @property
    def missed(self) -> bool:
        return bool(self.tries) and not self.run


class Progress(Database):
    def save_review(self, profile: int, rating: RatingRow | None, blunders: Mapping[str, str]) -> None:
        """Keep a game's rating, in place of any earlier one, and a puzzle for each position that is new."""
        with self._writing() as db:
            if rating:
                db.execute("INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?)", (profile, *rating))
            db.executemany(
                "INSERT OR IGNORE INTO puzzles (profile, position, played) VALUES (?, ?, ?)",
                [(profile, *blunder) for blunder in blunders.items()],
            )

    def ratings(self, profile: int) -> list[RatingRow]:
        sql = """SELECT table_id, game, level, decisions, loss FROM ratings JOIN tables ON id = table_id
            WHERE profile = ? ORDER BY created, id, game"""
        with self._reading() as db:
            return [RatingRow(*row) for row in db.execute(sql, (profile,))]

    def puzzles(self, profile: int) -> list[PuzzleRow]:
        sql = """SELECT position, played, tries, last_try, solved, run, tried_on FROM puzzles
            WHERE profile = ? ORDER BY rowid"""
        with self._reading() as db:
            return [
                PuzzleRow._make((*row, bool(solved), run, day and date.fromisoformat(day)))
                for *row, solved, run, day in db.execute(sql, (profile,))
            ]

    def add_try(self, profile: int, position: str, solved: bool, day: date) -> None:
        with self._writing() as db:
            db.execute("INSERT OR IGNORE INTO puzzles (profile, position) VALUES (?, ?)", (profile, position))
            db.execute(
                "UPDATE puzzles SET tries = tries + 1, solved = max(solved, :solved),"
                " run = iif(:solved, run + 1, 0), tried_on = :day,"
                " last_try = 1 + (SELECT sum(tries) FROM puzzles WHERE profile = :profile)"
                " WHERE profile = :profile AND position = :position",
                {"profile": profile, "position": position, "solved": solved, "day": day.isoformat()},
            )
