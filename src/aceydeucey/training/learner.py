"""Weights, and how samples change them."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from aceydeucey.engine.kernels.jit import Array, structs
from aceydeucey.engine.kernels.learning import ERRORS, VIEWS, add_gradient
from aceydeucey.engine.kernels.net import (
    BIAS_ROW,
    CHECKERS_WON,
    LAYERS,
    OUTPUTS,
    PHASE_ROWS,
    ROUNDED_WEIGHTS,
    WEIGHTS,
    round_weights,
)
from aceydeucey.engine.switches import NET_WEIGHTS, TENSOR_NAMES, add_under, keep_apart, weights_under
from aceydeucey.rules import Rules
from aceydeucey.training.optimiser import Optimiser

ACTIVITY_COST = 2.5e-7
DECAY = 0.04
RARELY = 0.015  # a unit of the first layer that is active less often than this has its bias raised


def new_weights(random: np.random.Generator) -> Array:
    weights = structs(NET_WEIGHTS)
    for name, spread in ("first", 0.08), ("second", 0.08), ("third", 0.2), ("last", 0.05):
        weights[name] = random.normal(0, spread, weights[name].shape)
    weights["first"][0, PHASE_ROWS:] = 0
    weights["first"][0, BIAS_ROW] = -0.4
    return weights


class Gradient(NamedTuple):
    weights: Array  # of the summed loss
    squared_error: float  # in the chance to win, summed
    idle: Array  # for each bias, the number of samples under rule sets that left its unit idle


def gradient_of(weights: Array, samples: Mapping[Rules, Array]) -> Gradient:
    total, idle, squared_error = structs(NET_WEIGHTS), structs(NET_WEIGHTS), 0.0
    rounded, emphasis = structs(ROUNDED_WEIGHTS)[0], np.ones(OUTPUTS, np.float32)
    for rules, group in samples.items():
        emphasis[CHECKERS_WON:] = 4 if rules.scoring == "per-checker" else 0.25
        round_weights(weights_under(weights, rules), rounded)
        layers, errors, gradient = structs(LAYERS, VIEWS), structs(ERRORS, VIEWS), structs(WEIGHTS)
        squared_error += add_gradient(group, rounded, emphasis, ACTIVITY_COST, layers, errors, gradient[0])
        add_under(total, gradient, rules)
        add_under(idle, _idle_units(gradient, errors["fired"].sum(axis=0), len(group)), rules)
    return Gradient(total, squared_error, idle)


def _idle_units(gradient: Array, fired: Array, samples: int) -> Array:
    """They get no gradient, and unless their biases are raised half the net falls idle for good."""
    marks = structs(WEIGHTS)
    marks["first"][0, BIAS_ROW] = samples * (fired < RARELY * samples).reshape(-1, 64)
    for name in "second", "third":
        idle = gradient[name][0, :, -1] == 0
        marks[name][0, :, -1] = samples * (idle & ~idle.all(axis=1, keepdims=True))
    return marks


def centre(last: Array) -> None:
    """Shift a last layer's scores for the outcomes to a mean of zero, which changes no chance.

    Along that shift the gradient is mere rounding, which the optimiser would follow until `exp` overflows.
    """
    outcomes = last[..., :CHECKERS_WON]
    outcomes -= outcomes.mean(axis=-1, keepdims=True)


def _matrices(weights: Array, name: str) -> Array:
    """A layer as a stack of matrices, one for each head."""
    layer: Array = weights[name][0]
    return layer.reshape(1, len(layer), -1) if name.endswith(("first", "switches")) else layer


def learn(
    weights: Array, optimiser: Optimiser, samples: Mapping[Rules, Array], rate: float, size: int
) -> float:
    """Learn in batches of about `size`. Returns the root mean squared error in the chance to win."""
    squared, count = 0.0, sum(map(len, samples.values()))
    batches, before = max(1, round(count / size)), weights.copy()
    for batch in zip(*(np.array_split(group, batches) for group in samples.values()), strict=True):
        gradient = gradient_of(weights, dict(zip(samples, batch, strict=True)))
        taught = (name for name in TENSOR_NAMES if gradient.weights[name].any())  # by games under its rules
        layers = ((name, _matrices(weights, name), _matrices(gradient.weights, name)) for name in taught)
        optimiser.step(layers, rate, DECAY)
        weights.view(np.float32)[:] += np.float32(rate / sum(map(len, batch))) * gradient.idle.view(
            np.float32
        )
        for name in TENSOR_NAMES:
            if name.endswith("last") and gradient.weights[name].any():
                centre(weights[name])
        squared += gradient.squared_error
    keep_apart(weights, before)
    return float(np.sqrt(squared / count))
