"""The match equity table, worked out from how this game's wins score and from the cube model.

Equity runs from -1 (the match is lost) to 1 (it is won), so that one side's is minus the other's.
"""

import math
from collections.abc import Callable
from functools import cache

import numpy as np

from aceydeucey.engine.cube import Terms, held
from aceydeucey.engine.kernels.cube import CENTRED
from aceydeucey.engine.kernels.jit import Array

LONGEST = 40  # beyond this many points to go, a normal curve stands in for the table


class MatchEquity:
    """`scores` are the shares of wins that score 1, 2, 3... `efficiency` is None where there is no cube.

    `leads` are a side's chances to win when it can first be doubled, and how often each comes up.
    """

    def __init__(
        self,
        scores: tuple[float, ...],
        efficiency: float | None,
        leads: tuple[Array, Array],
        crawford: bool = True,
    ) -> None:
        self._scores, self._efficiency, self._leads = scores, efficiency, leads
        self._crawford = crawford
        self.between_games = cache(self._between_games)

    def terms(self, mine: int, theirs: int) -> Terms:
        """The terms of a game that begins with the sides needing these points."""
        equity: Callable[[int, int, bool], float] = self.between_games
        if max(mine, theirs) > LONGEST:
            equity = self._far_off

        def pay(points: int) -> float:
            needs = mine - max(points, 0), theirs - max(-points, 0)
            if min(needs) <= 0:
                return math.copysign(1, points)
            return equity(*needs, self._crawford and min(needs) == 1 < min(mine, theirs))

        return Terms(pay, (mine, theirs))

    def _between_games(self, mine: int, theirs: int, crawford: bool) -> float:
        if mine >= theirs:
            return -self.between_games(theirs, mine, crawford) if mine > theirs else 0.0
        terms = self.terms(mine, theirs)
        if self._efficiency is None or crawford:
            return sum(share * (terms.pay(n) + terms.pay(-n)) / 2 for n, share in enumerate(self._scores, 1))
        if mine == 1:  # the trailer doubles at once, and after a poor start the leader has its free drop
            wins, chances = self._leads
            lost = sum(share * terms.pay(-2 * n) for n, share in enumerate(self._scores, 1))
            return float(chances @ np.maximum(wins + (1 - wins) * lost, terms.pay(-1)))
        even = np.array([self._scores * 2]) / 2
        return float(held(even, np.array([self._efficiency]), terms.pays(1))[0, 0, CENTRED])

    def _far_off(self, mine: int, theirs: int, crawford: bool) -> float:
        usual_stake = 1 if self._efficiency is None else 2
        points = usual_stake * sum(n * share for n, share in enumerate(self._scores, 1))
        return math.erf((theirs - mine) / math.sqrt(2 * points * (mine + theirs)))
