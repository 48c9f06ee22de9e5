"""The rule switches as inputs of the net.

Each switch adds a row to the first layer, as a checker does. Those that change the game most also add to the
weights of the upper layers. A game keeps its rules, so both are added once, and cost the search nothing.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from aceydeucey.engine.kernels.jit import Array, structs
from aceydeucey.engine.kernels.net import BIAS_ROW, BLOCKS, WEIGHTS
from aceydeucey.rules import Rules

# The order of the rows is part of the file format.
SWITCH_ROWS = (
    "doubles-again",
    "forfeit-complement",
    "forfeit-throw",
    "home-moves",
    "standard-bearoff",
    "no-gammons",
    "per-checker",
)
_FAR_REACHING = ("forfeit-complement", "home-moves", "standard-bearoff")
UPPER_LAYERS = ("second", "third", "last")
LAYER_NAMES = ("first", *UPPER_LAYERS)
NET_WEIGHTS = np.dtype(
    [
        *((name, WEIGHTS[name]) for name in LAYER_NAMES),
        ("switches", np.float32, (len(SWITCH_ROWS), BLOCKS, 64)),
        *((f"{switch}/{name}", WEIGHTS[name]) for switch in _FAR_REACHING for name in UPPER_LAYERS),
    ]
)
TENSOR_NAMES: tuple[str, ...] = tuple(NET_WEIGHTS.names or ())


def _terms(weights: Array, rules: Rules) -> Iterator[tuple[Array, str, Any]]:
    """Each part of a net that counts under these rules, with the layer and the rows that it adds to."""
    for name in LAYER_NAMES:
        yield weights[name][0], name, ...
    for switch in rules.switches:
        if switch == "per-checker" and rules.preset == "american":  # it changes nothing there
            continue
        yield weights["switches"][0, SWITCH_ROWS.index(switch)], "first", BIAS_ROW
        if switch in _FAR_REACHING:
            for name in UPPER_LAYERS:
                yield weights[f"{switch}/{name}"][0], name, ...


def weights_under(weights: Array, rules: Rules) -> Array:
    """The WEIGHTS that NET_WEIGHTS come to under a rule set."""
    summed = structs(WEIGHTS)
    for part, name, rows in _terms(weights, rules):
        summed[name][0][rows] += part
    return summed


def add_gradient_under(total: Array, gradient: Array, rules: Rules) -> None:
    """Add the gradient of `weights_under` a rule set to that of the whole net."""
    for part, name, rows in _terms(total, rules):
        part += gradient[name][0][rows]
