"""The daily puzzle. The date alone chooses it, so everybody has the same one."""

from datetime import date
from typing import NamedTuple

from aceydeucey.coach.advice import Verdict
from aceydeucey.coach.shipped import Difficulty, Shipped, dailies
from aceydeucey.rules import Position
from aceydeucey.store import DailyRow, DailyTry, Store

TRIES = 3


class Streak(NamedTuple):
    """Days in a row with a try. The `current` one lasts until a whole day has passed without any."""

    current: int
    longest: int


class Daily(NamedTuple):
    """A day's puzzle and the tries at it. There is no `difficulty` if a later version has dropped it."""

    row: DailyRow
    difficulty: Difficulty | None
    streak: Streak
    played: int
    solved: int

    @property
    def tries_left(self) -> int:
        """A cube action has two answers, and so one try."""
        allowed = TRIES if Position.parse(self.row.position).stage.in_chain else 1
        return 0 if _is_solved(self.row) else max(allowed - len(self.row.tries), 0)


def puzzle_of(day: date) -> Shipped:
    return dailies()[day.toordinal() % len(dailies())]


def earlier_puzzles(day: date) -> list[Shipped]:
    """Return those of the days before, latest first. The half whose days come sooner are kept back."""
    every = dailies()
    return [every[(day.toordinal() - back) % len(every)] for back in range(1, len(every) // 2)]


def daily(store: Store, profile: int, day: date) -> Daily:
    rows = store.dailies(profile)
    row = next((row for row in rows if row.day == day), DailyRow(day, puzzle_of(day).position))
    difficulty = next((it.difficulty for it in dailies() if it.position == row.position), None)
    return Daily(
        row, difficulty, streak([row.day for row in rows], day), len(rows), sum(map(_is_solved, rows))
    )


def streak(days: list[date], today: date) -> Streak:
    lengths: dict[int, int] = {}
    for day in sorted(map(date.toordinal, days)):
        lengths[day] = lengths.get(day - 1, 0) + 1
    current = lengths.get(today.toordinal()) or lengths.get(today.toordinal() - 1, 0)
    return Streak(current, max(lengths.values(), default=0))


def record_try(store: Store, profile: int, day: date, verdict: Verdict) -> Daily:
    """A play that was tried already costs no second try, and none counts once the puzzle is over."""
    tried = DailyTry(verdict.made.text, verdict.mark)
    with store.together():
        before = daily(store, profile, day)
        if before.tries_left and tried not in before.row.tries:
            store.put_daily(profile, before.row._replace(tries=(*before.row.tries, tried)))
        return daily(store, profile, day)


def _is_solved(row: DailyRow) -> bool:
    return any(tried.mark is None for tried in row.tries)
