"""The rule switches as inputs of the net.

Each switch adds a row to the first layer, as a checker does. Those that change the game most also add to the
weights of whole layers. A game keeps its rules, so both are added once, and cost the search nothing.
"""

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
LAYER_NAMES = ("first", "second", "third", "last")
_LAYERS_CHANGED = {
    "forfeit-complement": LAYER_NAMES[1:],
    "home-moves": LAYER_NAMES[1:],
    "standard-bearoff": LAYER_NAMES,
}
NET_WEIGHTS = np.dtype(
    [
        *((name, WEIGHTS[name]) for name in LAYER_NAMES),
        ("switches", np.float32, (len(SWITCH_ROWS), BLOCKS, 64)),
        *((f"{switch}/{name}", WEIGHTS[name]) for switch, names in _LAYERS_CHANGED.items() for name in names),
    ]
)
TENSOR_NAMES: tuple[str, ...] = tuple(NET_WEIGHTS.names or ())

# A part of a net, with the layer and the rows that it adds to.
_Term = tuple[Array, str, Any]


def _preset_terms(weights: Array) -> list[_Term]:
    return [(weights[name][0], name, ...) for name in LAYER_NAMES]


def _switch_terms(weights: Array, rules: Rules) -> list[_Term]:
    terms: list[_Term] = []
    for switch in rules.switches:
        terms.append((weights["switches"][0, SWITCH_ROWS.index(switch)], "first", BIAS_ROW))
        terms += [(weights[f"{switch}/{name}"][0], name, ...) for name in _LAYERS_CHANGED.get(switch, ())]
    return terms


def weights_under(weights: Array, rules: Rules) -> Array:
    """The WEIGHTS that NET_WEIGHTS come to under a rule set."""
    summed = structs(WEIGHTS)
    for part, name, rows in *_preset_terms(weights), *_switch_terms(weights, rules):
        summed[name][0][rows] += part
    return summed


def keep_apart(weights: Array, before: Array) -> None:
    """Shield a switch that has learned every layer itself from what the preset has learned since `before`."""
    for switch, names in _LAYERS_CHANGED.items():
        if names == LAYER_NAMES and before[f"{switch}/first"].any():
            for name in names:
                weights[f"{switch}/{name}"] -= weights[name] - before[name]


def add_under(total: Array, change: Array, rules: Rules) -> None:
    """Add WEIGHTS to the parts of NET_WEIGHTS that learn under a rule set.

    Under switches only theirs do. Else each would blur the preset's own game, which most people play.
    """
    for part, name, rows in _switch_terms(total, rules) or _preset_terms(total):
        part += change[name][0][rows]
