"""The gradient of the net's error on samples."""

import numpy as np

from aceydeucey.engine.kernels.board import chain_over
from aceydeucey.engine.kernels.features import FEATURES
from aceydeucey.engine.kernels.jit import Array, Struct, inlined, inner, kernel
from aceydeucey.engine.kernels.lanes import (
    add,
    add_scaled,
    dot,
    load8,
    load32,
    load64,
    lowest,
    store,
    without_lowest,
)
from aceydeucey.engine.kernels.net import (
    BIAS_ROW,
    BLOCKS,
    CHECKERS_WON,
    GRAIN,
    NARROW,
    OUTPUTS,
    PHASE_ROWS,
    WIDE,
    clear,
    evaluate,
    list_changes,
)

# Each side's whole and half-played boards have their own layers, so that little changes between samples.
VIEWS = 4
ERRORS = np.dtype(
    [
        ("first", np.float32, (BLOCKS, 64)),  # a running total
        ("fired", np.int32, WIDE),  # how many samples each unit of the first layer was active for
        ("second", np.float32, NARROW),
        ("third", np.float32, NARROW),
        ("last", np.float32, OUTPUTS),
        ("padding", np.float32, 8),
    ]
)
_EMPTY = np.zeros(64, np.int8)


@inlined
def _accumulate(row: Array, errors: Array, factor: np.float32) -> None:
    store(row, add_scaled(load32(row), load32(errors), factor))


@inner
def _propagate(
    weights: Struct, layers: Struct, errors: Struct, activity_cost: float, gradient: Struct
) -> None:
    """Carry `errors.last` back through the layers as they stand."""
    head, one = layers.head, np.float32(1)
    last = gradient.last[head]
    store(last[NARROW], add(load8(last[NARROW]), load8(errors.last)))
    for unit in range(NARROW):
        store(last[unit], add_scaled(load8(last[unit]), load8(errors.last), layers.third[unit]))
        error = dot(load8(weights.last[head, unit]), load8(errors.last))
        errors.third[unit] = error * np.float32(layers.third[unit] > 0)
    _accumulate(gradient.third[head, NARROW], errors.third, one)
    for unit in range(NARROW):
        _accumulate(gradient.third[head, unit], errors.third, layers.second[unit])
        error = dot(load32(weights.third[head, unit]), load32(errors.third))
        errors.second[unit] = error * np.float32(layers.second[unit] > 0)
    for feature in range(FEATURES):
        _accumulate(gradient.second[head, WIDE + feature], errors.second, layers.features[feature])
    for block in range(layers.blocks):
        active = layers.active[block]
        while active:
            unit = lowest(active)
            active = without_lowest(active)
            row = block * 64 + unit
            errors.fired[row] += 1
            _accumulate(
                gradient.second[head, row], errors.second, np.float32(layers.first[block, unit]) * GRAIN
            )
            error = dot(load32(weights.second[head, row]), load32(errors.second))
            errors.first[block, unit] += error + activity_cost


@inner
def _settle_rows(layers: Struct, errors: Struct, gradient: Struct) -> None:
    """A row's gradient is the running total of the errors as it leaves the board, less that as it came."""
    for n in range(layers.changes):
        rows, sign = gradient.first[layers.rows[n]], np.float32(-layers.signs[n])
        for block in range(layers.blocks):
            store(rows[block], add_scaled(load64(rows[block]), load64(errors.first[block]), sign))


@kernel
def add_gradient(
    samples: Array,
    weights: Struct,
    emphasis: Array,
    activity_cost: float,
    all_layers: Array,
    all_errors: Array,
    gradient: Struct,
) -> float:
    """Add the gradient of the loss, and return the squared error in the chance to win.

    The loss is each output's cross-entropy times its `emphasis` (alike for the six outcomes), plus
    `activity_cost` times the first layer's activity, which keeps that layer sparse and so the net fast.
    """
    squared = 0.0
    for view in range(VIEWS):
        clear(weights, all_layers[view])
    for index in range(len(samples)):
        sample = samples[index]
        view = sample.side + 2 * (not chain_over(sample.board))
        layers, errors = all_layers[view], all_errors[view]
        evaluate(sample.board, weights, layers, errors.last)
        _settle_rows(layers, errors, gradient)
        miss = 0.0
        for output in range(OUTPUTS):
            error = errors.last[output] - sample.target[output]
            miss += error * (output < CHECKERS_WON // 2)
            errors.last[output] = error * emphasis[output]
        squared += miss * miss
        _propagate(weights, layers, errors, activity_cost, gradient)
    for view in range(VIEWS):
        layers, errors = all_layers[view], all_errors[view]
        list_changes(_EMPTY, layers)
        for row in BIAS_ROW, PHASE_ROWS:
            layers.rows[layers.changes], layers.signs[layers.changes] = row, -1
            layers.changes += 1
        _settle_rows(layers, errors, gradient)
    return squared
