"""The luck of a throw at a glance: from the net's values of half-played boards, with no search.

However rough the guess, it averages zero over the 36 throws. So taking it out of a sample's target
leaves what is taught as it was, with less noise. That matters most where doubles are long, as in `european`.
"""

import numpy as np

from aceydeucey.engine.kernels.board import ACEY_DEUCEY, DIE, LEFT, NAMING, THEN
from aceydeucey.engine.kernels.jit import Array, Struct, boolean, inlined, int64, kernel
from aceydeucey.engine.kernels.lanes import add_scaled, copy_board, load8, store
from aceydeucey.engine.kernels.moves import movable, settle, throw
from aceydeucey.engine.kernels.search import appraise


@inlined
def _add(node: Struct, state: Struct, table: Array, share: float, luck: Array) -> None:
    appraise(node.board, state, table, boolean(False), node.outputs)
    store(luck, add_scaled(load8(luck), load8(node.outputs), np.float32(share)))


@kernel
def guess_luck(state: Struct, table: Array, high: int, low: int, node: Struct, luck: Array) -> None:
    """Write what a throw adds to the outputs of `state.start`. `node` is room to work in.

    A double is valued with all of it to play, a playable 1-2 as the naming, and any other throw as the mean
    of its dice, each alone. Each value counts for its share in this throw, less its share in all throws.
    """
    start, board, rules = state.start, node.board, state.rules
    one, two = movable(start, int64(1), rules), movable(start, int64(2), rules)
    naming = rules & ACEY_DEUCEY != 0 and one != 0 and two != 0
    named = naming and high == 2 and low == 1
    for output in range(len(luck)):
        luck[output] = 0
    for die in range(1, 7):
        copy_board(board, start)
        throw(board, die, die, rules, state.branches)
        _add(node, state, table, (high == die == low) - 1 / 36, luck)
        copy_board(board, start)
        board[DIE], board[LEFT] = die, 1
        settle(board, rules, state.branches)
        thrown = high != low and not named and (die in (high, low))
        _add(node, state, table, thrown / 2 - (5 - (naming and die <= 2)) / 36, luck)
    if naming:
        copy_board(board, start)
        board[THEN] = NAMING
        _add(node, state, table, named - 2 / 36, luck)
