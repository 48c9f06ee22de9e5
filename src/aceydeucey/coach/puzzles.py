"""Which puzzle comes next: a player's own blunders at growing intervals, the starters, and drills."""

from datetime import date
from typing import NamedTuple

from aceydeucey.coach.advice import Verdict
from aceydeucey.coach.daily import earlier_puzzles
from aceydeucey.coach.shipped import starters
from aceydeucey.coach.themes import Theme
from aceydeucey.coach.weaknesses import RECENT_GAMES, own_decisions, own_games, theme_of_error
from aceydeucey.store import PuzzleRow, Store

COMES_BACK_AFTER = 3
"""How many other tries pass before a missed puzzle is set again."""
INTERVALS = (1, 3, 7, 21, 60)
"""The days until an own blunder is set again, after it is solved once, twice running, and so on."""
DRILL_LENGTH = 5
OWN_IN_A_DRILL = 3


class Puzzles(NamedTuple):
    """The puzzle that is due, if any is, and how many there are."""

    due: PuzzleRow | None
    solved: int
    total: int
    own_left: int


def days_to_wait(row: PuzzleRow, today: date) -> int | None:
    """Return 0 for a puzzle that may be set, and None for one that is done with."""
    if not row.run:
        return 0
    if not row.played or row.run > len(INTERVALS):
        return None
    return max(INTERVALS[row.run - 1] - (today - row.tried_on).days, 0) if row.tried_on else 0


def puzzles(store: Store, profile: int, today: date) -> Puzzles:
    """A missed puzzle comes back soon. Otherwise the player's own blunders go before the starters."""
    known = {row.position: row for row in store.puzzles(profile)}
    every = [*known.values(), *(PuzzleRow(it.position) for it in starters() if it.position not in known)]
    waiting, tries = [row for row in every if days_to_wait(row, today) == 0], sum(row.tries for row in every)
    missed = sorted((row for row in waiting if row.missed), key=lambda row: row.last_try)
    back = [row for row in missed if tries - row.last_try >= COMES_BACK_AFTER]
    queue = [*back, *(row for row in waiting if not row.missed), *missed]
    solved, own_left = sum(row.solved for row in every), sum(bool(row.played) for row in waiting)
    return Puzzles(queue[0] if queue else None, solved, len(every), own_left)


def drill(store: Store, profile: int, theme: Theme, today: date) -> list[PuzzleRow]:
    """Return a few puzzles of one theme that are not yet tried today, led by the latest own blunders."""
    known = {row.position: row for row in store.puzzles(profile)}

    def usable(positions: list[str]) -> list[PuzzleRow]:
        rows = (known.get(position, PuzzleRow(position)) for position in dict.fromkeys(positions))
        return [row for row in rows if days_to_wait(row, today) == 0 and row.tried_on != today]

    own = [
        it.position
        for game in reversed(own_games(store, profile)[-2 * RECENT_GAMES :])
        for it in own_decisions(game)
        if it.loss and it.position in known and theme_of_error(it) == theme
    ]
    shipped = [it.position for it in (*starters(), *earlier_puzzles(today)) if it.theme == theme]
    first = [row.position for row in usable(own)[:OWN_IN_A_DRILL]]
    return usable([*first, *shipped, *own])[:DRILL_LENGTH]


def record_try(store: Store, profile: int, verdict: Verdict, today: date) -> int | None:
    """Return the days until the puzzle comes back. Any play that earns no mark solves it.

    A try counts if the puzzle is the next one, or may be set and has not been tried today.
    """
    position = str(verdict.made.start)

    def row() -> PuzzleRow:
        return next((it for it in store.puzzles(profile) if it.position == position), PuzzleRow(position))

    with store.together():
        before = row()
        if before == puzzles(store, profile, today).due or (
            days_to_wait(before, today) == 0 and before.tried_on != today
        ):
            store.add_try(profile, position, verdict.mark is None, today)
        return days_to_wait(row(), today)
