"""The tries at daily puzzles in a backup. A streak follows from them."""

from collections.abc import Iterable
from datetime import date
from typing import Annotated, Self

from msgspec import Meta, convert
from msgspec.structs import replace

from aceydeucey.app.backup.entries import Merging, Saving
from aceydeucey.app.backup.file import Entry
from aceydeucey.app.backup.progress import puzzle_position
from aceydeucey.app.protocol.base import PlayText, PositionText
from aceydeucey.coach.advice import Mark
from aceydeucey.coach.daily import TRIES
from aceydeucey.store import DailyRow, DailyTry


class Day(Entry, frozen=True):
    day: date
    position: PositionText
    tries: Annotated[list[tuple[PlayText, Mark | None]], Meta(min_length=1, max_length=TRIES)]

    def checked(self) -> Self:
        return replace(self, position=puzzle_position(self.position))


def save_days(saving: Saving) -> Iterable[Day]:
    yield from (convert(row._asdict(), Day) for row in saving.store.dailies(saving.profile))


def merge_day(merging: Merging, it: Day) -> bool:
    row = DailyRow(it.day, it.position, tuple(map(DailyTry._make, it.tries)))
    return merging.store.put_daily(merging.profile, row)
