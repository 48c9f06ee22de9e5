"""A sequence that grows and is cut at its end, and shares all the rest with what it came from."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, TypeVar, overload

Item = TypeVar("Item")
_Link = tuple[Item, Any]
"""An item, and the link before it."""


class History(Sequence[Item]):
    """Immutable. Adding an item takes constant time, and reaching one takes as long as it is old."""

    __slots__ = ("_last", "_length")

    def __init__(self, last: _Link[Item] | None = None, length: int = 0) -> None:
        self._last, self._length = last, length

    def plus(self, items: Iterable[Item]) -> "History[Item]":
        last, length = self._last, self._length
        for item in items:
            last, length = (item, last), length + 1
        return History(last, length)

    def until(self, count: int) -> "History[Item]":
        """Return the first `count` items."""
        last, length = self._last, self._length
        while last and length > count:
            last, length = last[1], length - 1
        return History(last, length)

    def __len__(self) -> int:
        return self._length

    def __reversed__(self) -> Iterator[Item]:
        link = self._last
        while link:
            item, link = link
            yield item

    def __iter__(self) -> Iterator[Item]:
        return reversed(list(reversed(self)))

    @overload
    def __getitem__(self, index: int) -> Item: ...

    @overload
    def __getitem__(self, index: slice) -> tuple[Item, ...]: ...

    def __getitem__(self, index: int | slice) -> Item | tuple[Item, ...]:
        if index == -1 and self._last:
            return self._last[0]
        if isinstance(index, slice):
            wanted = range(self._length)[index]
            if wanted == range(self._length):
                return tuple(self)
            latest = list(islice(reversed(self), self._length - min(wanted, default=self._length)))
            return tuple(latest[self._length - 1 - each] for each in wanted)
        return next(islice(reversed(self), self._length - 1 - range(self._length)[index], None))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, History) or len(other) != self._length:
            return False
        return other._last is self._last or all(
            a == b for a, b in zip(reversed(self), reversed(other), strict=True)
        )

    def __repr__(self) -> str:
        return f"History({list(self)!r})"
