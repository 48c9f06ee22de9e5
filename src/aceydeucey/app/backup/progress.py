"""Ratings and puzzles in a backup."""

from collections.abc import Iterable
from datetime import date
from typing import Annotated, Literal, Self

from msgspec import Meta, convert
from msgspec.structs import replace

from aceydeucey.app.backup.entries import GameNumber, Merging, Saving, Tally
from aceydeucey.app.backup.file import Entry
from aceydeucey.app.protocol.base import PositionText
from aceydeucey.rules import Position, RuleError
from aceydeucey.store import PuzzleRow, RatingRow
from aceydeucey.text import say


class Rating(Entry, frozen=True):
    table: Tally
    game: GameNumber
    level: Literal["beginner", "casual", "club", "expert", "master"]
    decisions: Tally
    loss: Annotated[float, Meta(ge=-1e9, le=1e9)]


def save_ratings(saving: Saving) -> Iterable[Rating]:
    for row in saving.store.ratings(saving.profile):
        if row.table in saving.places:  # a seat may have moved away
            yield convert(row._asdict() | {"table": saving.places[row.table]}, Rating)


def merge_rating(merging: Merging, it: Rating) -> bool:
    row = RatingRow(merging.table(it.table), it.game, it.level, it.decisions, it.loss)
    return merging.store.merge_rating(merging.profile, row)


def puzzle_position(text: str) -> str:
    if (position := Position.parse(text)).winner:
        raise RuleError(say("app.nothing_to_decide", awaiting=position.awaiting))
    return str(position)


class Puzzle(Entry, frozen=True):
    """Without a `run`, a puzzle that is solved has been solved once."""

    position: PositionText
    played: PositionText = ""
    tries: Tally = 0
    last_try: Tally = 0
    solved: bool = False
    run: Tally | None = None
    tried_on: date | None = None

    def checked(self) -> Self:
        return replace(self, position=puzzle_position(self.position))


def save_puzzles(saving: Saving) -> Iterable[Puzzle]:
    yield from (Puzzle(*row) for row in saving.store.puzzles(saving.profile))


def merge_puzzle(merging: Merging, it: Puzzle) -> bool:
    run = int(it.solved) if it.run is None else it.run
    row = PuzzleRow(it.position, it.played, it.tries, it.last_try, it.solved, run, it.tried_on)
    return merging.store.merge_puzzle(merging.profile, row)
