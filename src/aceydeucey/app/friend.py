"""A table at which two people sit apart: whose seat is whose, and what the two have agreed on."""

from dataclasses import dataclass
from typing import Self

from aceydeucey.rules import Side
from aceydeucey.store import Store, Wishes
from aceydeucey.table import Refused, Setup, Standing
from aceydeucey.text import say

Sides = tuple[Side, ...]


def sides_of(setup: Setup, profile: int) -> Sides:
    """Return the sides that a profile acts for. A table's owner whose seat has moved away has none."""
    return tuple(side for side in setup.people if setup.seat(side).profile == profile)


def side_and_friend(setup: Setup, profile: int) -> tuple[Side, int]:
    """Return a profile's side, and its friend's profile."""
    mine = sides_of(setup, profile)
    if not (setup.apart and mine and (friend := setup.seat(mine[0].other).profile)):
        raise Refused(say("app.no_friend"))
    return mine[0], friend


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
