"""A table at which two people sit apart: whose seat is whose, and what the two have agreed on."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

from aceydeucey.rules import Side
from aceydeucey.store import Store, Wishes
from aceydeucey.table import Seat, Setup, Standing

Sides = tuple[Side, ...]
NOT_AGREED = "the engine helps in a game with a friend only if both of you agree"


def sides_of(setup: Setup, profile: int) -> Sides:
    """Return the sides that a profile acts for. A table's owner whose seat has moved away has none."""
    return tuple(side for side in setup.people if setup.seat(side).profile == profile)


@lru_cache(1024)
def as_seen_by(setup: Setup, mine: Sides) -> Setup:
    """Return the setup to word things by. A friend is told of as a bot is: by name, and from across."""
    if not (setup.apart and mine):
        return setup
    friend = Seat.bot(setup.seat(mine[0].other).name, "")
    return replace(setup, black=friend) if mine[0] is Side.WHITE else replace(setup, white=friend)


def agreed(wishes: dict[str, Wishes]) -> bool:
    """Say whether the engine may help."""
    return all(each.coach for each in wishes.values())


@dataclass(frozen=True)
class Friendship:
    """`winners` are those of the earlier matches, and `rematch` is the next one's table."""

    wishes: dict[str, Wishes]
    winners: list[Side | None]
    rematch: int | None

    @classmethod
    def at(cls, store: Store, table: int) -> Self:
        winners = [Standing.from_json(summary).winner for summary in store.earlier_matches(table)]
        return cls(store.wishes(table), winners, store.rematch_of(table))
