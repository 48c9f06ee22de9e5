"""A throw's rival results, each played on with the same dice, so that the net learns how they differ.

A play is chosen by differences, and under the same dice most of the luck drops out of them. The throws are
played by a teacher that stays as it is: a net that taught itself would drift to agree with itself, and lose.
"""

import numpy as np

from aceydeucey.engine.kernels.bearoff import in_table
from aceydeucey.engine.kernels.board import AGAIN, OFF, THROWS, turn_round
from aceydeucey.engine.kernels.jit import Array, Struct, inner
from aceydeucey.engine.kernels.lanes import add_scaled, copy_board, load8, store
from aceydeucey.engine.kernels.moves import throw
from aceydeucey.engine.kernels.net import OUTPUTS, swap_sides
from aceydeucey.engine.kernels.search import Tree, search

MOST_RIVALS = 4
MARGIN = 0.07  # a result that trails the best by more is no rival
TRIES = 2  # throws after each
_WAYS = np.array([(high, low) for high, low, ways in THROWS for _ in range(ways)], np.int64)


@inner
def pick_rivals(state: Struct, tree: Tree, boards: Array) -> int:
    """Write the last search's best results, as the side that is not to throw sees them. Returns how many."""
    best, count = tree.nodes[state.best_ends[0]], 0
    while count < MOST_RIVALS:
        pick, most = -1, best.value - MARGIN
        for end in range(state.ends):
            if tree.end_values[end] > most:
                pick, most = end, tree.end_values[end]
        if pick < 0:
            break
        tree.end_values[pick] = -np.inf
        board = tree.nodes[tree.ends[pick]].board
        if board[AGAIN] == best.board[AGAIN] and board[OFF] < 15 and not in_table(board):
            if board[AGAIN]:
                turn_round(board, boards[count])
            else:
                copy_board(boards[count], board)
            count += 1
    return count


@inner
def play_on(
    board: Array, dice: float, states: Array, tree: Tree, table: Array, method: Struct, outputs: Array
) -> None:
    """Write a rival's mean outputs after some throws. `dice`, from 0 to 1, picks them evenly from the 36."""
    state = states[0]
    for output in range(OUTPUTS):
        outputs[output] = 0
    for attempt in range(TRIES):
        way = int(len(_WAYS) * (dice + attempt) / TRIES) % len(_WAYS)
        turn_round(board, state.start)
        throw(state.start, _WAYS[way, 0], _WAYS[way, 1], state.rules, state.branches)
        end = tree.nodes[search(states, tree, table, method.width, method.margin, method.share)]
        store(outputs, add_scaled(load8(outputs), load8(end.outputs), np.float32(1 / TRIES)))
    swap_sides(outputs)
