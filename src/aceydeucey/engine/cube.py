"""The worth of a game with the cube, from its cubeless chances, by Janowski's method.

A dead cube is worth nothing, and a fully live one is turned at exactly the other side's take point.
The truth lies between, by the cube's efficiency. The same model serves single games and matches.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

MINE, CENTRED, THEIRS = 1, 0, -1
# Each further redouble moves a take point a quarter as far as the one before, so these are plenty.
_REDOUBLES = 6


class Terms(NamedTuple):
    """What winning (or, if negative, losing) some points is worth, and how many each side still needs."""

    pay: Callable[[int], float] = float
    needs: tuple[float, float] = (math.inf, math.inf)

    def may_gain_by_doubling(self, side: int, cube: int, owner: int) -> bool:
        return owner != -side and self.needs[side == THEIRS] > cube


class _Knot(NamedTuple):
    chance: float
    worth: float


@dataclass(frozen=True, slots=True)
class Prospect:
    """One side's chances to win 1, 2 and 3 points and to lose them, on some terms."""

    outcomes: Sequence[float]
    terms: Terms
    efficiency: float

    def dead(self, cube: int) -> float:
        scores = (1, 2, 3, -1, -2, -3)
        return sum(chance * self.terms.pay(n * cube) for chance, n in zip(self.outcomes, scores, strict=True))

    def held(self, cube: int, owner: int) -> float:
        """The worth if play goes on with the cube as it is."""
        worth = self.efficiency * self._live(cube, owner) + (1 - self.efficiency) * self.dead(cube)
        for side in MINE, THEIRS:
            # A side that loses the match with this game anyway will double at its first chance.
            if self.terms.needs[side == MINE] <= cube and self.terms.may_gain_by_doubling(side, cube, owner):
                worth = side * max(side * worth, side * self.doubled(side, cube))
        return worth

    def doubled(self, side: int, cube: int) -> float:
        """The worth if `side` doubles now, and gets the right answer."""
        return side * min(side * self.held(2 * cube, -side), side * self.terms.pay(side * cube))

    def before_throw(self, side: int, cube: int, owner: int) -> float:
        """The worth when `side` is to throw, and doubles first if it should."""
        worth = self.held(cube, owner)
        if self.terms.may_gain_by_doubling(side, cube, owner):
            worth = side * max(side * worth, side * self.doubled(side, cube))
        return worth

    def _live(self, cube: int, owner: int) -> float:
        win = sum(self.outcomes[:3])
        low, high = (self._bound(side, cube, owner, _REDOUBLES) for side in (THEIRS, MINE))
        if win < low.chance:
            low, high = self._certain(THEIRS, cube), low
        elif win > high.chance:
            low, high = high, self._certain(MINE, cube)
        return low.worth + (high.worth - low.worth) * _share(win, low.chance, high.chance)

    def _certain(self, side: int, cube: int) -> _Knot:
        """The point at which `side` is sure to win, with gammons in their present proportion."""
        chances = self.outcomes[:3] if side == MINE else self.outcomes[3:]
        pay, total = self.terms.pay, sum(chances)
        worth = sum(chance * pay(side * n * cube) for n, chance in enumerate(chances, 1))
        return _Knot(side == MINE, worth / total if total > 0 else pay(side * cube))

    def _bound(self, side: int, cube: int, owner: int, redoubles: int) -> _Knot:
        """The point at which `side` ends the game: by doubling the other out if it can, or by winning."""
        if not redoubles or not self.terms.may_gain_by_doubling(side, cube, owner):
            return self._certain(side, cube)
        near, far = self._bound(-side, 2 * cube, -side, redoubles - 1), self._certain(side, 2 * cube)
        cash = self.terms.pay(side * cube)
        return _Knot(near.chance + (far.chance - near.chance) * _share(cash, near.worth, far.worth), cash)


def _share(value: float, start: float, end: float) -> float:
    return min(max((value - start) / (end - start), 0.0), 1.0) if end != start else 1.0
