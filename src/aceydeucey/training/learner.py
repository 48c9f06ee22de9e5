"""Weights, and how lessons change them."""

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
from aceydeucey.rules import Rules
from aceydeucey.training.optimiser import Optimiser

THRIFT = 2.5e-7
DECAY = 0.04
RARELY = 0.015  # a unit of the first layer that is active less often than this is woken


def new_weights(random: np.random.Generator) -> Array:
    weights = structs(WEIGHTS)
    for name, spread in ("first", 0.08), ("second", 0.08), ("third", 0.2), ("last", 0.05):
        weights[name] = random.normal(0, spread, weights[name].shape)
    weights["first"][0, PHASE_ROWS:] = 0
    weights["first"][0, BIAS_ROW] = -0.4
    return weights


class Slope(NamedTuple):
    gradient: Array  # of the summed loss
    squared_error: float  # in the chance to win, summed
    fired: Array


def slope_of(weights: Array, lessons: Array, rules: Rules) -> Slope:
    emphasis = np.ones(OUTPUTS, np.float32)
    emphasis[CHECKERS_WON:] = 4 if rules.scoring == "per-checker" else 0.25
    rounded, gradient = structs(ROUNDED_WEIGHTS)[0], structs(WEIGHTS)
    round_weights(weights, rounded)
    layers, errors = structs(LAYERS, VIEWS), structs(ERRORS, VIEWS)
    squared_error = add_gradient(lessons, rounded, emphasis, THRIFT, layers, errors, gradient[0])
    return Slope(gradient, squared_error, errors["fired"].sum(axis=0))


def _wake(weights: Array, slope: Slope, lessons: int, nudge: float) -> None:
    """Raise the bias of idle units. They get no gradient, and left alone half the net falls idle for good."""
    weights["first"][0, BIAS_ROW] += nudge * (slope.fired < RARELY * lessons).reshape(-1, 64)
    for name in "second", "third":
        idle = slope.gradient[name][0, :, -1] == 0
        weights[name][0, :, -1] += nudge * (idle & ~idle.all(axis=1, keepdims=True))


def _centre(weights: Array) -> None:
    """Shift the outcomes' scores to a mean of zero, which changes no chance.

    Along that shift the gradient is mere rounding, which the optimiser would follow until `exp` overflows.
    """
    outcomes = weights["last"][..., :CHECKERS_WON]
    outcomes -= outcomes.mean(axis=-1, keepdims=True)


def learn(
    weights: Array, optimiser: Optimiser, lessons: Array, rules: Rules, rate: float, size: int
) -> float:
    """Learn in batches of about `size`. Returns the root mean squared error in the chance to win."""
    squared = 0.0
    for batch in np.array_split(lessons, max(1, round(len(lessons) / size))):
        slope = slope_of(weights, batch, rules)
        optimiser.step(weights, slope.gradient, rate, DECAY)
        _wake(weights, slope, len(batch), rate)
        _centre(weights)
        squared += slope.squared_error
    return float(np.sqrt(squared / len(lessons)))
