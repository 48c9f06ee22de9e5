"""Games of self-play for the correction, and their samples as its inputs.

The correction learns differences that the dice would drown, so here every throw's luck is searched for
among all 21. That makes a sample ten times as costly as one for the first net, and far less noisy.
"""

import numpy as np

from aceydeucey.engine.kernels.bearoff import in_table
from aceydeucey.engine.kernels.board import AGAIN, OFF, THROWS, turn_round
from aceydeucey.engine.kernels.correction import correct, write_inputs
from aceydeucey.engine.kernels.jit import Array, Struct, inner, int64, kernel
from aceydeucey.engine.kernels.lanes import add_scaled, copy_board, dot, load8, store
from aceydeucey.engine.kernels.moves import throw
from aceydeucey.engine.kernels.net import OUTPUTS, evaluate
from aceydeucey.engine.kernels.search import Tree, search, search_throws
from aceydeucey.engine.kernels.selfplay import (
    MOST_THROWS,
    add_game,
    draw_dice,
    pass_the_dice,
    play_at_random,
    uniform,
)
from aceydeucey.engine.kernels.variations import take_best

RIVALS = 4  # the best results of a throw, which are corrected before one is chosen
_LUCK_BEAM = (2, 0.05, 1)  # any beam's luck averages zero


@inner
def _search_luck(states: Array, tree: Tree, table: Array, thrown: int, best: Array, luck: Array) -> None:
    search_throws(states, tree, table, *_LUCK_BEAM, best)
    total = load8(best[thrown].outputs)
    for n in range(len(THROWS)):
        total = add_scaled(total, load8(best[n].outputs), np.float32(-THROWS[n][2] / 36))
    store(luck, total)


@inner
def _list_rivals(state: Struct, tree: Tree, boards: Array, outputs: Array) -> int:
    count = min(RIVALS, state.ends)
    for n in range(count):
        node = tree.nodes[take_best(state, tree, int64(0))]
        copy_board(boards[n], node.board)
        store(outputs[n], load8(node.outputs))
    return count


@kernel
def play_quiet_games(
    starts: Array,
    method: Struct,
    states: Array,
    tree: Tree,
    table: Array,
    corrector: tuple[Array, Array, Array],
    room: tuple[Array, Array, Array, Array],
    samples: Array,
) -> int:
    """As `play_games`. `room` holds a game's throws, a node for each of the 21, and the rivals' figures."""
    state, count = states[0], 0
    game, best_of_throws, boards, outputs = room
    for number in range(len(starts)):
        start = starts[number]
        copy_board(state.start, start.board)
        throws, side, decided = 0, 0, False
        while not decided and throws < MOST_THROWS:
            this = game[throws]
            throws += 1
            turn_round(state.start, this.board)
            high, low = draw_dice(method)
            _search_luck(states, tree, table, high * (high - 1) // 2 + low - 1, best_of_throws, this.luck)
            throw(state.start, high, low, state.rules, state.branches)
            search(states, tree, table, method.width, method.margin, method.share)
            rivals, best = _list_rivals(state, tree, boards, outputs), 0
            correct(boards[:rivals], outputs, states, table, *corrector)
            for n in range(rivals):
                if dot(load8(outputs[n]), load8(state.stakes)) > dot(
                    load8(outputs[best]), load8(state.stakes)
                ):
                    best = n

            # What playing a rival gives away counts as bad luck, so that the target stays the best play's.
            played = int(rivals * uniform(method)) if uniform(method) < method.exploring else best
            for output in range(OUTPUTS):
                this.outputs[output] = outputs[played, output]
                this.luck[output] += outputs[played, output] - outputs[best, output]
            this.explored = throws <= start.weak_throws and uniform(method) < start.randomness[side]
            if this.explored:
                play_at_random(tree.nodes[0].board, state, method)
                copy_board(boards[played], tree.nodes[0].board)
            this.again = boards[played, AGAIN]
            decided = boards[played, OFF] == 15 or in_table(boards[played])
            side ^= 1 - this.again
            pass_the_dice(boards[played], state.start)
        method.throws += throws
        method.stopped += not decided
        count = add_game(game, throws, method.trace, samples, count)
    return count


@kernel
def list_inputs(samples: Array, state: Struct, switches: Array, inputs: Array, outputs: Array) -> None:
    """Write each sample's inputs, which must start as zeros, and the first net's outputs."""
    for n in range(len(samples)):
        evaluate(samples[n].board, state.weights, state.layers, outputs[n])
        write_inputs(samples[n].board, state.layers, state.rules, switches, inputs[n])
