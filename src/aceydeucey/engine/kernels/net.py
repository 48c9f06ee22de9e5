"""The net: a board, with what is left of its chain, to the chances of each outcome for the mover.

The first layer is a sum of rows, one for each checker, so it is kept from board to board and only
the difference is added. Few of its units are active, and the second layer visits only those.
"""

import numpy as np

from aceydeucey.engine.kernels.board import OFF, PHASES, PLACES, THEIRS, phase
from aceydeucey.engine.kernels.features import FEATURES, describe
from aceydeucey.engine.kernels.jit import Array, Struct, inlined, inner
from aceydeucey.engine.kernels.lanes import (
    add,
    add_scaled,
    copy_board,
    differing,
    divide,
    dot,
    exp,
    load8,
    load32,
    load_shorts,
    lowest,
    multiply,
    positive,
    relu,
    store,
    without_lowest,
)

STACK = 7  # a place has a row for each of its first six checkers, and one that all further checkers share
PHASE_ROWS = PLACES * STACK
BIAS_ROW = PHASE_ROWS + PHASES
BLOCKS = 8  # of 64 units each
HALF_PLAYED_BLOCKS = 4  # a half-played board is valued only to prune, and gets half of them
WIDE, NARROW = BLOCKS * 64, 32
HEADS = 4  # the upper layers exist four times: contact or race, and chain over or half played

# The outputs: chances to win 1, 2, 3 points and to lose them, then the loser's expected checkers
# left (in fifteenths), counted when the mover wins and when the mover loses.
OUTPUTS = 8
CHECKERS_WON, CHECKERS_LOST = 6, 7
OPPOSITE = (3, 4, 5, 0, 1, 2, 7, 6)

# The first layer is summed in whole numbers of this size. That halves the memory it reads, and the
# sums are exact, so a value never depends on the boards that were valued before it.
GRAIN = np.float32(2**-10)
_UPPER = [
    ("second", np.float32, (HEADS, WIDE + FEATURES, NARROW)),
    ("third", np.float32, (HEADS, NARROW + 1, NARROW)),
    ("last", np.float32, (HEADS, NARROW + 1, OUTPUTS)),
]
WEIGHTS = np.dtype([("first", np.float32, (BIAS_ROW + 1, BLOCKS, 64)), *_UPPER])
ROUNDED_WEIGHTS = np.dtype([("first", np.int16, (BIAS_ROW + 1, BLOCKS, 64)), *_UPPER])
# The layers as they stood for the last board. Whole and half-played boards must not share one.
LAYERS = np.dtype(
    [
        ("first", np.int16, (BLOCKS, 64)),
        ("features", np.float32, FEATURES),
        ("second", np.float32, NARROW),
        ("third", np.float32, NARROW),
        ("board", np.int8, 64),
        ("active", np.int64, BLOCKS),
        ("rows", np.uint32, 64),  # at most 30 checkers and a phase go, and as many come
        ("signs", np.int16, 64),
        ("changes", np.int64),
        ("blocks", np.int64),
        ("head", np.uint64),
        ("padding", np.int64, 5),
    ]
)
_KINDS = np.array([[1, 1, 1, 1, 1, 1, 0, 0], [0, 0, 0, 0, 0, 0, 1, 1]], np.float32)
# A side that has borne off a checker can no longer lose a gammon.
_POSSIBLE = np.array([[1, won, won, 1, lost, lost, 1, 1] for lost in (1, 0) for won in (1, 0)], np.float32)
_ZEROS = np.zeros(NARROW, np.float32)


def round_weights(weights: Array, rounded: Struct) -> None:
    for name, *_ in _UPPER:
        rounded[name] = weights[name][0]
    rounded["first"] = np.rint(weights["first"][0] / GRAIN)


@inner
def clear(weights: Struct, layers: Struct) -> None:
    """Set the layers to those of an empty board."""
    bias, chain_over = weights.first[BIAS_ROW], weights.first[PHASE_ROWS]
    for block in range(BLOCKS):
        store(layers.first[block], add(load_shorts(bias[block]), load_shorts(chain_over[block])))
    for place in range(64):
        layers.board[place] = 0


@inlined
def list_changes(board: Array, layers: Struct) -> int:
    """Note the rows that come and go between the last board and this one, and return how many."""
    rows, signs, n = layers.rows, layers.signs, 0
    places = differing(board, layers.board) & (1 << PLACES) - 1
    while places:  # a checker at a time, since a loop within this one would often be mispredicted
        place = lowest(places)
        had, has = layers.board[place], board[place]
        sign = 2 * (has > had) - 1
        rows[n], signs[n] = place * STACK + min(had - (has < had), STACK - 1), sign
        layers.board[place] = had + sign
        places &= places - (had + sign == has)
        n += 1
    before, after = phase(layers.board), phase(board)
    if before != after:
        rows[n], signs[n], rows[n + 1], signs[n + 1] = PHASE_ROWS + before, -1, PHASE_ROWS + after, 1
        n += 2
    copy_board(layers.board, board)
    layers.changes = n
    return n


@inner
def evaluate(board: Array, weights: Struct, layers: Struct, outputs: Array) -> None:
    """Write the mover's outputs. Once the chain is over, the opponent is to throw."""
    half_played = phase(board) != 0
    blocks = layers.blocks = HALF_PLAYED_BLOCKS if half_played else BLOCKS
    changes = list_changes(board, layers)
    for block in range(blocks):
        sums = load_shorts(layers.first[block])
        for n in range(changes):
            sums = add_scaled(sums, load_shorts(weights.first[layers.rows[n], block]), layers.signs[n])
        store(layers.first[block], sums)
        layers.active[block] = positive(sums)

    head = layers.head = np.uint64(describe(board, layers.features) + 2 * half_played)
    second, third, last = weights.second[head], weights.third[head], weights.last[head]
    total, grains = load32(second[WIDE + FEATURES - 1]), load32(_ZEROS)
    for feature in range(FEATURES - 1):
        total = add_scaled(total, load32(second[WIDE + feature]), layers.features[feature])
    for block in range(blocks):
        active = layers.active[block]
        while active:
            unit = lowest(active)
            active = without_lowest(active)
            grains = add_scaled(
                grains, load32(second[block * 64 + unit]), np.float32(layers.first[block, unit])
            )
    store(layers.second, relu(add_scaled(total, grains, GRAIN)))

    # Two sums at a time, since each addition has to wait for the one before it.
    even, odd = load32(third[NARROW]), load32(_ZEROS)
    for unit in range(0, NARROW, 2):
        even = add_scaled(even, load32(third[unit]), layers.second[unit])
        odd = add_scaled(odd, load32(third[unit + 1]), layers.second[unit + 1])
    store(layers.third, relu(add(even, odd)))

    even8, odd8 = load8(last[NARROW]), load8(_ZEROS)
    for unit in range(0, NARROW, 2):
        even8 = add_scaled(even8, load8(last[unit]), layers.third[unit])
        odd8 = add_scaled(odd8, load8(last[unit + 1]), layers.third[unit + 1])

    # A softmax over the outcomes that are still possible, and a sigmoid for each count of checkers.
    odds = multiply(exp(add(even8, odd8)), load8(_POSSIBLE[2 * (board[OFF] > 0) + (board[THEIRS + OFF] > 0)]))
    outcomes, counts = load8(_KINDS[0]), load8(_KINDS[1])
    totals = add_scaled(add(counts, multiply(odds, counts)), outcomes, dot(odds, outcomes))
    store(outputs, divide(odds, totals))


@inlined
def scale_odds(outputs: Array, scores: Array) -> None:
    """Change the outputs as if these scores had been added to the last layer's."""
    before, outcomes, counts = load8(outputs), load8(_KINDS[0]), load8(_KINDS[1])
    odds = multiply(before, exp(load8(scores)))
    grown = multiply(add_scaled(odds, before, np.float32(-1)), counts)
    store(outputs, divide(odds, add_scaled(add(counts, grown), outcomes, dot(odds, outcomes))))


@inlined
def swap_sides(outputs: Array) -> None:
    for outcome in range(3):
        outputs[outcome], outputs[outcome + 3] = outputs[outcome + 3], outputs[outcome]
    outputs[CHECKERS_WON], outputs[CHECKERS_LOST] = outputs[CHECKERS_LOST], outputs[CHECKERS_WON]
