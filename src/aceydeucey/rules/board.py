"""The sides, and the places where a checker can be."""

from collections.abc import Mapping
from enum import StrEnum
from operator import mul

from .wording import phrase

OFF = 0
BAR = 25
RESERVE = 26
CHECKERS = 15
HOME = range(1, 7)
PLACE_NAMES = ("off", *map(str, range(1, 25)), "bar", "res")

Checkers = tuple[int, ...]
"""How many of one side's checkers are at each of the 27 places, in that side's own numbering."""


class Side(StrEnum):
    WHITE = "w"
    BLACK = "b"

    @property
    def other(self) -> "Side":
        return Side.BLACK if self is Side.WHITE else Side.WHITE

    @property
    def label(self) -> str:
        """`White` or `Black`."""
        return self.name.title()


def arrange(counts: Mapping[int, int]) -> Checkers:
    return tuple(counts.get(place, 0) for place in range(RESERVE + 1))


ALL_IN_RESERVE = arrange({RESERVE: CHECKERS})
BACKGAMMON_START = arrange({24: 2, 13: 5, 8: 3, 6: 5})


def opposite(point: int) -> int:
    """Return the other side's number for a point."""
    return 25 - point


def pips_from(place: int) -> int:
    """Return how far a checker has to go. The reserve is as far out as the bar."""
    return min(place, BAR)


_PIPS = tuple(map(pips_from, range(RESERVE + 1)))


def pips(checkers: Checkers) -> int:
    return sum(map(mul, checkers, _PIPS))


def all_home(checkers: Checkers) -> bool:
    return not any(checkers[HOME.stop :])


def describe_place(place: int) -> str:
    """Return where a place is, to end a sentence: `on the bar`, `on the 13 point`."""
    return (
        phrase("common.on_point", point=place) if OFF < place < BAR else phrase(f"place.{PLACE_NAMES[place]}")
    )
