"""What a game is played for, and the cube's model on those terms."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from aceydeucey.engine.kernels.cube import CUBES, MINE, OWNERS, PAYS, THEIRS, TURNS, hold
from aceydeucey.engine.kernels.jit import Array

GAMMONS = (1, 2, 3)


class Terms(NamedTuple):
    """What winning (or, if negative, losing) some points is worth, and how many each side still needs."""

    pay: Callable[[int], float] = float
    needs: tuple[float, float] = (math.inf, math.inf)

    def pays(self, cube: int, scores: tuple[int, ...] = GAMMONS) -> Array:
        """These terms as the kernels take them, from this value of the cube up."""
        pays, cubes = np.zeros(1, PAYS), [cube << turns for turns in range(CUBES)]
        pays["outcomes"] = [[self.pay(sign * n * each) for sign in (1, -1) for n in scores] for each in cubes]
        for side, needs in zip((MINE, THEIRS), self.needs, strict=True):
            pays["gains"][0, :, side] = [needs > each for each in cubes]
        return pays


def held(outcomes: Array, efficiencies: Array, pays: Array) -> Array:
    """For each row of chances, the `worths[turns, owner]` if play goes on without a double."""
    worths = np.empty((len(outcomes), TURNS, OWNERS))
    hold(np.ascontiguousarray(outcomes), efficiencies, pays, worths)
    return worths
