"""All that a backup holds beside tables. To add a section, write its entry, `save` and `merge`, and list it.

The file is untrusted, so an entry has narrow types and a `check`. `merge` adds one entry, takes nothing
away, and returns whether anything changed.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, ValidationError, convert, to_builtins

from aceydeucey.app.backup.file import Entry
from aceydeucey.app.joining import named_seat
from aceydeucey.app.protocol.base import PositionText
from aceydeucey.app.protocol.settings import Settings
from aceydeucey.app.settings import NAME_SETTING, PREFIX, setup_of
from aceydeucey.rules import Position, RuleError
from aceydeucey.store import PuzzleRow, RatingRow, Store
from aceydeucey.text import say

Tally = Annotated[int, Meta(ge=0, le=10**9)]


class Saving(NamedTuple):
    """`places` has each table's place in the backup, by which entries refer to it."""

    store: Store
    profile: int
    places: Mapping[int, int]


class Merging(NamedTuple):
    """`tables` are those that the backup's have become, in its order."""

    store: Store
    profile: int
    tables: Sequence[int]

    def table(self, place: int) -> int:
        if place >= len(self.tables):
            raise RuleError(say("backup.no_table"))
        return self.tables[place]


class Section(NamedTuple):
    name: str
    entry: type[Entry]
    save: Callable[[Saving], Iterable[Entry]]
    merge: Callable[[Merging, Any], bool]


class Setting(Entry, frozen=True):
    key: str
    value: Any


def _usable(key: str, value: object) -> object:
    """Return a player's setting as it is stored. One of the server's, or of another version, gives None."""
    name = key.removeprefix(PREFIX)
    with suppress(ValidationError, RuleError):
        if key == NAME_SETTING:
            return named_seat(convert(value, str), 0).name
        if key != name:
            settings = convert({name: value}, Settings)
            setup_of(settings.setup, 0)
            return to_builtins(settings)[name]
    return None


def save_settings(saving: Saving) -> Iterable[Setting]:
    stored = saving.store.settings(saving.profile)
    return (Setting(key, value) for key, value in stored.items() if _usable(key, value) is not None)


def merge_setting(merging: Merging, setting: Setting) -> bool:
    """What has been chosen here stays, and a list gains what it lacks."""
    key, stored = setting.key, merging.store.settings(merging.profile)
    here, value = _usable(key, stored[key]) if key in stored else None, _usable(key, setting.value)
    if isinstance(here, list | tuple) and isinstance(value, list | tuple):
        value = _usable(key, [*here, *(each for each in value if each not in here)])
    elif here is not None:
        return False
    if changed := value not in (None, here):
        merging.store.save_settings(merging.profile, {key: value})
    return changed


class Rating(Entry, frozen=True):
    table: Tally
    game: Annotated[int, Meta(ge=1, le=10**9)]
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


class Puzzle(Entry, frozen=True):
    position: PositionText
    played: PositionText = ""
    tries: Tally = 0
    last_try: Tally = 0
    solved: bool = False

    def check(self) -> None:
        if (position := Position.parse(self.position)).winner:
            raise RuleError(say("app.nothing_to_decide", awaiting=position.awaiting))


def save_puzzles(saving: Saving) -> Iterable[Puzzle]:
    return (Puzzle(*row) for row in saving.store.puzzles(saving.profile))


def merge_puzzle(merging: Merging, it: Puzzle) -> bool:
    row = PuzzleRow(str(Position.parse(it.position)), it.played, it.tries, it.last_try, it.solved)
    return merging.store.merge_puzzle(merging.profile, row)


SECTIONS = [
    Section("settings", Setting, save_settings, merge_setting),
    Section("ratings", Rating, save_ratings, merge_rating),
    Section("puzzles", Puzzle, save_puzzles, merge_puzzle),
]
