"""The correction: a second, slower net that learns what the first gets wrong, for the few boards that matter.

It reads the checkers, both sides' prospects, the switches and the first net's layers, and scales that
net's odds. With weights of zero it changes nothing.
"""

import numpy as np

from aceydeucey.engine.kernels.bearoff import in_table
from aceydeucey.engine.kernels.board import AGAIN, OFF, PLACES, THEIRS, turn_round
from aceydeucey.engine.kernels.certainty import keep_possible
from aceydeucey.engine.kernels.jit import Array, Struct, inlined, inner, int64, kernel
from aceydeucey.engine.kernels.lanes import add_scaled, copy_board, load8, load64, relu, store
from aceydeucey.engine.kernels.net import BLOCKS, GRAIN, NARROW, OUTPUTS, evaluate, scale_odds, swap_sides
from aceydeucey.engine.kernels.prospects import PROSPECTS, describe_prospects

SWITCHES = 7
INPUTS = np.dtype(
    [
        ("checkers", np.float32, (PLACES, 4)),
        ("mine", PROSPECTS),
        ("theirs", PROSPECTS),
        ("first", np.float32, (BLOCKS, 64)),
        ("upper", np.float32, (2, 2, NARROW)),  # apart for contact and race, which have other weights
        ("switches", np.float32, SWITCHES),
        ("one", np.float32),
    ]
)
INPUT_COUNT = INPUTS.itemsize // 4
# Blocks of 64 units. A layer's last unit is always 1, for the next's biases.
FIRST_BLOCKS, SECOND_BLOCKS = 4, 2
FIRST, SECOND = 64 * FIRST_BLOCKS, 64 * SECOND_BLOCKS
CORRECTION = np.dtype(
    [
        ("first", np.float32, (INPUT_COUNT, FIRST_BLOCKS, 64)),
        ("second", np.float32, (FIRST, SECOND_BLOCKS, 64)),
        ("last", np.float32, (SECOND, OUTPUTS)),
    ]
)
# The last layer's sums are scaled by this, so that its weights can learn at the rate of the others.
STRENGTH = np.float32(0.25)
CORRECTOR = np.dtype(
    [
        ("weights", CORRECTION),
        ("first", np.float32, FIRST),
        ("second", np.float32, SECOND),
        ("zeros", np.float32, 64),
        ("scores", np.float32, OUTPUTS),
        ("outputs", np.float32, OUTPUTS),
        ("active", np.uint32, INPUT_COUNT),
        ("switches", np.float32, SWITCHES),
    ]
)


@inner
def write_inputs(board: Array, layers: Struct, rules: int, switches: Array, inputs: Struct) -> None:
    """`layers` are the first net's for this board, and `inputs` must start as zeros."""
    for place in range(PLACES):
        count, units = board[place], inputs.checkers[place]
        units[0], units[1], units[2], units[3] = count == 1, count > 1, count > 2, max(count - 3, 0) / 2
    describe_prospects(board, int64(0), rules, inputs.mine)
    describe_prospects(board, int64(THEIRS), rules, inputs.theirs)
    for block in range(BLOCKS):
        for unit in range(64):
            inputs.first[block, unit] = np.float32(max(layers.first[block, unit], 0)) * GRAIN
    for unit in range(NARROW):
        inputs.upper[layers.head, 0, unit] = layers.second[unit]
        inputs.upper[layers.head, 1, unit] = layers.third[unit]
    for switch in range(SWITCHES):
        inputs.switches[switch] = switches[switch]
    inputs.one = 1


@inner
def _layer(below: Array, weights: Array, corrector: Struct, units: Array) -> None:
    """Most units below are zero, so only the others' rows are read."""
    active, count = corrector.active, 0
    for unit in range(len(below)):
        active[count] = unit
        count += below[unit] != 0
    for block in range(weights.shape[1]):
        sums = load64(corrector.zeros)
        for n in range(count):
            sums = add_scaled(sums, load64(weights[active[n], block]), below[active[n]])
        store(units[64 * block :], relu(sums))
    units[-1] = 1


@inlined
def _scores(numbers: Array, corrector: Struct) -> None:
    weights = corrector.weights
    _layer(numbers, weights.first, corrector, corrector.first[:])
    _layer(corrector.first[:], weights.second, corrector, corrector.second[:])
    scores = load8(corrector.zeros)
    for unit in range(SECOND):
        scores = add_scaled(scores, load8(weights.last[unit]), corrector.second[unit] * STRENGTH)
    store(corrector.scores, scores)


@kernel
def correct(
    boards: Array,
    outputs: Array,
    states: Array,
    table: Array,
    correctors: Array,
    inputs: Array,
    numbers: Array,
) -> None:
    """Value some of the search's results again. `numbers` is the one row of `inputs`, as floats."""
    state, corrector = states[0], correctors[0]
    for n in range(len(boards)):
        turned = boards[n, AGAIN] != 0
        if turned:
            turn_round(boards[n], state.turned)
        else:
            copy_board(state.turned, boards[n])
        if boards[n, OFF] == 15 or in_table(state.turned):
            continue
        layers = state.turned_layers if turned else state.layers
        found = corrector.outputs
        evaluate(state.turned, state.weights, layers, found)
        for number in range(len(numbers)):
            numbers[number] = 0
        write_inputs(state.turned, layers, state.rules, corrector.switches, inputs[0])
        _scores(numbers, corrector)
        scale_odds(found, corrector.scores)
        keep_possible(state.turned, state.rules, table, found)
        if turned:
            swap_sides(found)
        store(outputs[n], load8(found))
