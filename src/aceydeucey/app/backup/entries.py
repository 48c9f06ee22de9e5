"""What the sections of a backup are made of."""

from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from typing import Annotated, Any, NamedTuple

from msgspec import Meta

from aceydeucey.app.backup.file import Entry
from aceydeucey.app.ports import Policy
from aceydeucey.rules import RuleError
from aceydeucey.store import Store
from aceydeucey.text import say

GameNumber = Annotated[int, Meta(ge=1, le=10**9)]
Tally = Annotated[int, Meta(ge=0, le=10**9)]


class Saving(NamedTuple):
    """`places` has each table's place in the backup, by which entries refer to it."""

    store: Store
    profile: int
    places: Mapping[int, int]


class Merging(NamedTuple):
    """`tables` are those that the backup's have become, in its order, and `added` the new ones."""

    store: Store
    profile: int
    policy: Policy
    tables: Sequence[int]
    added: Set[int]

    def table(self, place: int) -> int:
        if place >= len(self.tables):
            raise RuleError(say("backup.no_table"))
        return self.tables[place]


class Section(NamedTuple):
    """`save` is a generator. `merge` adds one entry, removes nothing, and says whether anything changed."""

    name: str
    entry: type[Entry]
    save: Callable[[Saving], Iterable[Entry]]
    merge: Callable[[Merging, Any], bool]
