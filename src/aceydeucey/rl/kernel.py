"""One step of a game, compiled: the move, the next legal actions, and what each side sees.

Numba's cache notices a change in this file, and the cache's folder one in `engine.kernels`. So a kernel here
must use nothing from anywhere else.
"""

import numpy as np

from aceydeucey.engine.kernels.board import (
    AGAIN,
    COMPLEMENT,
    DIE,
    LEFT,
    NAMING,
    OFF,
    OTHER_DIE,
    PLACES,
    THEIRS,
    THEN,
    chain_over,
    end_chain,
    turn_round,
)
from aceydeucey.engine.kernels.jit import Array, Struct, inner, int64, kernel
from aceydeucey.engine.kernels.lanes import copy_board
from aceydeucey.engine.kernels.moves import BRANCHES, branch, settle, throw

# An action is 6 * place + die - 1. Nothing moves from place 0, which is off, so there it names a double.
ACTIONS = 6 * THEIRS
# An observation is both sides' places, the moves left with each of the six dice, and these four flags.
COMPLEMENT_FOLLOWS, NAMING_FOLLOWS, THROW_FOLLOWS, MY_TURN, OBSERVED = range(PLACES + 6, PLACES + 11)

GAME = np.dtype(
    [
        ("branches", BRANCHES),
        ("board", np.int8, 64),
        ("turned", np.int8, 64),
        ("rules", np.int64),
        ("mover", np.int64),  # 0 for White and 1 for Black
        ("branch_of", np.int8, ACTIONS),
    ],
    align=True,
)
# A kernel answers with the mover, plus one of these.
TO_ACT, TO_THROW, WON, ILLEGAL = 0, 2, 4, 6


@inner
def _show(game: Struct, seen: Array) -> None:
    """Write each side's observation, with its mask after it."""
    board, mine, theirs = game.board, seen[game.mover], seen[1 - game.mover]
    for index in range(PLACES, OBSERVED + ACTIONS):
        mine[index] = theirs[index] = 0
    for place in range(THEIRS):
        mine[place] = theirs[THEIRS + place] = board[place]
        theirs[place] = mine[THEIRS + place] = board[THEIRS + place]
    if board[OTHER_DIE]:
        mine[PLACES + board[DIE] - 1] = mine[PLACES + board[OTHER_DIE] - 1] = 1
    elif board[LEFT]:
        mine[PLACES + board[DIE] - 1] = board[LEFT]
    mine[COMPLEMENT_FOLLOWS], mine[NAMING_FOLLOWS] = board[THEN] == COMPLEMENT, board[THEN] == NAMING
    mine[THROW_FOLLOWS] = board[AGAIN]
    for index in range(PLACES, MY_TURN):
        theirs[index] = mine[index]
    mine[MY_TURN] = not chain_over(board)


@inner
def _go_on(game: Struct, seen: Array) -> int:
    """Offer the next actions, or else hand the board to the side that throws next."""
    board, branches = game.board, game.branches
    if chain_over(board):
        won = board[OFF] == 15
        if not (won or board[AGAIN]):
            turn_round(board, game.turned)
            copy_board(board, game.turned)
            game.mover ^= 1
        end_chain(board)
        _show(game, seen)
        return int(game.mover + (WON if won else TO_THROW))
    _show(game, seen)
    for index in range(branch(board, game.rules, branches)):
        action = 6 * max(int64(branches.sources[index]), OFF) + branches.dice[index] - 1
        seen[game.mover, OBSERVED + action], game.branch_of[action] = 1, index
    return int(game.mover + TO_ACT)


@kernel
def begin(games: Array, seen: Array, high: int, low: int) -> int:
    """Put a throw on the board, or with dice of 0, take up the chain that is on it."""
    game = games[0]
    if high:
        throw(game.board, high, low, game.rules, game.branches)
    else:
        settle(game.board, game.rules, game.branches)
    return _go_on(game, seen)


@kernel
def act(games: Array, seen: Array, action: int) -> int:
    """Take an action, from 0 to ACTIONS - 1. One that is not in the mask changes nothing."""
    game = games[0]
    if not seen[game.mover, OBSERVED + action]:
        return ILLEGAL
    copy_board(game.board, game.branches.boards[game.branch_of[action]])
    return _go_on(game, seen)
