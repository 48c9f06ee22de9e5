"""The kernels of training: games of self-play, and the gradient of the net's error on them."""

import numpy as np

from aceydeucey.engine.kernels.board import AGAIN, OFF, OTHER_DIE, both_home, end_chain, turn_round
from aceydeucey.engine.kernels.features import FEATURES
from aceydeucey.engine.kernels.jit import Array, Struct, inlined, inner, kernel
from aceydeucey.engine.kernels.lanes import (
    add,
    add_scaled,
    copy_board,
    dot,
    load8,
    load32,
    load64,
    lowest,
    store,
)
from aceydeucey.engine.kernels.moves import throw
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
    swap_sides,
)
from aceydeucey.engine.kernels.search import Tree, search

MOST_THROWS = 2000
# A board, and the outputs that the net should give for it.
LESSON = np.dtype([("board", np.int8, 64), ("target", np.float32, OUTPUTS)])
# A throw of a game: the board before it as the other side sees it, and what the thrower made of it.
THROW = np.dtype(
    [("board", np.int8, 64), ("outputs", np.float32, OUTPUTS), ("again", np.int32), ("explored", np.int32)]
)
METHOD = np.dtype(
    [
        ("width", np.int64),
        ("margin", np.float64),
        ("trace", np.float64),  # the λ of TD(λ)
        ("exploring", np.float64),  # the share of throws played at random among the results found
        ("half_played", np.float64),  # the share of half-played boards that become lessons
        ("random", np.int64),
        ("throws", np.int64),
        ("stopped", np.int64),
    ]
)
ERRORS = np.dtype(
    [
        ("first", np.float32, (BLOCKS, 64)),
        ("fired", np.int32, WIDE),  # how many lessons each unit of the first layer was active for
        ("second", np.float32, NARROW),
        ("third", np.float32, NARROW),
        ("last", np.float32, OUTPUTS),
    ]
)


@inlined
def _random(method: Struct) -> float:
    """Uniform on [0, 1), by SplitMix64."""
    method.random += -0x61C8864680B583EB
    bits = method.random
    bits = (bits ^ bits >> 30 & (1 << 34) - 1) * -0x40A7B892E31B1A47
    bits = (bits ^ bits >> 27 & (1 << 37) - 1) * -0x6B2FB644ECCEEE15
    return float((bits >> 11 & (1 << 53) - 1) / (1 << 53))


@inlined
def _teach(lessons: Array, count: int, board: Array, target: Array) -> int:
    if count == len(lessons):
        return count
    copy_board(lessons[count].board, board)
    store(lessons[count].target, load8(target))
    return count + 1


@inner
def _teach_game(game: Array, throws: int, trace: float, lessons: Array, count: int) -> int:
    """Work back from the end: each board's target blends what its throw led to with the later targets."""
    for index in range(throws - 1, -1, -1):
        this = game[index]
        if index + 1 < throws and not this.explored:
            later = game[index + 1].outputs  # by now from the side that is not to throw there
            if this.again:
                swap_sides(later)
            for output in range(OUTPUTS):
                this.outputs[output] += trace * (later[output] - this.outputs[output])
        swap_sides(this.outputs)
        count = _teach(lessons, count, this.board, this.outputs)
    return count


@kernel
def play_games(
    start: Array,
    games: int,
    method: Struct,
    minds: Array,
    tree: Tree,
    table: Array,
    game: Array,
    lessons: Array,
) -> int:
    """Play until a win or the bear-off table decides each game. Returns the number of lessons written."""
    mind, count = minds[0], 0
    for _ in range(games):
        copy_board(mind.start, start)
        throws, decided = 0, False
        while not decided and throws < MOST_THROWS:
            this = game[throws]
            throws += 1
            turn_round(mind.start, this.board)
            one, other = 1 + int(6 * _random(method)), 1 + int(6 * _random(method))
            throw(mind.start, max(one, other), min(one, other), mind.rules, mind.branches)
            end = tree.nodes[search(minds, tree, table, method.width, method.margin)]
            store(this.outputs, load8(end.outputs))

            index = end.parent if mind.ends > 1 else 0
            while index:
                node = tree.nodes[index]
                index = node.parent
                if (index or not mind.start[OTHER_DIE]) and _random(method) < method.half_played:
                    count = _teach(lessons, count, node.board, end.outputs)

            this.explored = _random(method) < method.exploring
            if this.explored:
                end = tree.nodes[tree.ends[int(mind.ends * _random(method))]]
            this.again = end.board[AGAIN]
            if this.again:
                copy_board(mind.start, end.board)
                end_chain(mind.start)
            else:
                turn_round(end.board, mind.start)
            decided = end.board[OFF] == 15 or both_home(end.board)
        method.throws += throws
        method.stopped += not decided
        count = _teach_game(game, throws, method.trace, lessons, count)
    return count


@inlined
def _accumulate(row: Array, errors: Array, factor: np.float32) -> None:
    store(row, add_scaled(load32(row), load32(errors), factor))


@inner
def _propagate(weights: Struct, layers: Struct, errors: Struct, thrift: float, gradient: Struct) -> None:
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
        for unit in range(64):
            errors.first[block, unit] = 0
        active = layers.active[block]
        while active:
            unit = lowest(active)
            active &= active - 1
            row = block * 64 + unit
            errors.fired[row] += 1
            _accumulate(
                gradient.second[head, row], errors.second, np.float32(layers.first[block, unit]) * GRAIN
            )
            errors.first[block, unit] = dot(load32(weights.second[head, row]), load32(errors.second)) + thrift

    # The layers were built up from an empty board, so the changes are the board's rows.
    changes = layers.changes
    layers.rows[changes], layers.rows[changes + 1] = BIAS_ROW, PHASE_ROWS
    layers.signs[changes] = layers.signs[changes + 1] = 1
    for n in range(changes + 2):
        rows, sign = gradient.first[layers.rows[n]], np.float32(layers.signs[n])
        for block in range(layers.blocks):
            store(rows[block], add_scaled(load64(rows[block]), load64(errors.first[block]), sign))


@kernel
def add_gradient(
    lessons: Array,
    weights: Struct,
    emphasis: Array,
    thrift: float,
    layers: Struct,
    errors: Struct,
    gradient: Struct,
) -> float:
    """Add the gradient of the loss, and return the squared error in the chance to win.

    The loss is each output's cross-entropy times its `emphasis` (alike for the six outcomes), plus `thrift`
    times the first layer's activity, which keeps that layer sparse and so the net fast.
    """
    squared = 0.0
    for index in range(len(lessons)):
        lesson = lessons[index]
        clear(weights, layers)
        evaluate(lesson.board, weights, layers, errors.last)
        miss = 0.0
        for output in range(OUTPUTS):
            error = errors.last[output] - lesson.target[output]
            miss += error * (output < CHECKERS_WON // 2)
            errors.last[output] = error * emphasis[output]
        squared += miss * miss
        _propagate(weights, layers, errors, thrift, gradient)
    return squared
