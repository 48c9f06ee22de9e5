"""What an agent can see and do, as Gymnasium's spaces."""

from typing import Any

import numpy as np
from gymnasium import spaces

from aceydeucey.engine.kernels.board import PLACES
from aceydeucey.rl.kernel import ACTIONS
from aceydeucey.rules import CHECKERS


class Discrete(spaces.Discrete):
    """Gymnasium's, but for its sampling under a mask, which takes several times as long as a step.

    It keeps the name, by which some libraries tell spaces apart.
    """

    def sample(self, mask: Any = None, *others: Any, **named: Any) -> Any:
        if isinstance(mask, np.ndarray) and mask.shape == (ACTIONS,) and not (others or named):
            (legal,) = mask.nonzero()
            if len(legal):
                return legal[int(len(legal) * self.np_random.random())]
        return super().sample(mask, *others, **named)


def action_space() -> Discrete:
    return Discrete(ACTIONS)


def observation_space() -> spaces.Dict:
    highest = np.array([CHECKERS] * PLACES + [4] * 6 + [1] * 4, np.int8)
    return spaces.Dict(
        observation=spaces.Box(0, highest, dtype=np.int8), action_mask=spaces.Box(0, 1, (ACTIONS,), np.int8)
    )
