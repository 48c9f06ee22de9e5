"""What the coach remembers of a player: a rating for each reviewed game, and puzzles to solve."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

from aceydeucey.coach.advice import COACH_LEVELS, Verdict
from aceydeucey.coach.review import Review
from aceydeucey.rules import Side
from aceydeucey.store import PuzzleRow, RatingRow, ReviewRow, Store

COMES_BACK_AFTER = 3
"""How many other tries pass before a missed puzzle is set again."""


class Starter(NamedTuple):
    """A puzzle that ships. By rollout, `tempting` loses `loss` against `answer`, give or take `interval`."""

    position: str
    answer: str
    tempting: str
    loss: float
    interval: float


class Puzzles(NamedTuple):
    """The puzzle that is due, if any is left, and how many there are."""

    due: PuzzleRow | None
    solved: int
    total: int
    own_left: int


@cache
def starters() -> list[Starter]:
    lines = files(__package__).joinpath("starters.tsv").read_text("utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return [
        Starter(at, best, other, float(loss), float(interval)) for at, best, other, loss, interval in rows
    ]


def remember(store: Store, profile: int, row: ReviewRow, review: Review) -> int:
    """Keep a review and return its number, unless a deeper one of that game is kept: then return that one's.

    A player's blunders become puzzles, and a finished game in which they played one side alone is rated.
    """
    depth, table, sides = COACH_LEVELS.index, row.source.table, list(map(Side, row.sides))
    with store.together():
        earlier = store.reviews(profile, row.source, row.game)
        if earlier and earlier[0].digest == row.digest and depth(earlier[0].level) > depth(row.level):
            return earlier[0].id
        blunders = [decision.verdict.made for side in sides for decision in review.marked(side, "blunder")]
        # Older versions kept a rating without its review.
        rated_deeper = not earlier and any(
            (it.table, it.game) == (table, row.game) and depth(it.level) > depth(row.level)
            for it in store.ratings(profile)
        )
        rated = None
        if table and len(sides) == 1 and review.game.winner and not (row.set_position or rated_deeper):
            rating = review.rating(sides[0])
            rated = RatingRow(table, row.game, review.level, rating.decisions, rating.loss)
        store.save_review(profile, rated, {str(made.start): made.text for made in blunders})
        return store.put_review(profile, row)


def puzzles(store: Store, profile: int) -> Puzzles:
    """A missed puzzle comes back soon. Otherwise the player's own blunders go before the starters."""
    known = {row.position: row for row in store.puzzles(profile)}
    every = [
        *known.values(),
        *(PuzzleRow(each.position) for each in starters() if each.position not in known),
    ]
    unsolved, tries = [row for row in every if not row.solved], sum(row.tries for row in every)
    missed = sorted((row for row in unsolved if row.tries), key=lambda row: row.last_try)
    back = [row for row in missed if tries - row.last_try >= COMES_BACK_AFTER]
    queue = [*back, *(row for row in unsolved if not row.tries), *missed]
    own_left = sum(bool(row.played) for row in unsolved)
    return Puzzles(queue[0] if queue else None, len(every) - len(unsolved), len(every), own_left)


def record_try(store: Store, profile: int, verdict: Verdict) -> None:
    """Any play that earns no mark solves a puzzle. A try at one that is not due counts for nothing."""
    position, due = str(verdict.made.start), puzzles(store, profile).due
    if due and due.position == position:
        store.add_try(profile, position, solved=verdict.mark is None)
