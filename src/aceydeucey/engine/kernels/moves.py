"""Legal moves, one die at a time. Every board that comes out can be played on to a legal end."""

import numpy as np

from aceydeucey.engine.kernels.board import (
    ACEY_DEUCEY,
    AGAIN,
    BAR,
    COMPLEMENT,
    COMPLEMENTS,
    DIE,
    DOUBLES_AGAIN,
    EXACT_BEAROFF,
    FACING,
    FORFEIT_COMPLEMENT,
    FORFEIT_THROW,
    FROZEN_HOME,
    IN_PLAY,
    LEFT,
    NAMING,
    NOTHING,
    OFF,
    OTHER_DIE,
    OUTSIDE,
    POINTS,
    RESERVE,
    THEIRS,
    THEN,
    end_chain,
    facing,
)
from aceydeucey.engine.kernels.jit import Array, Struct, inlined, inner, int64
from aceydeucey.engine.kernels.lanes import above, copy_board, count_bits, highest

MOST_BRANCHES = 32
NAMED = -1  # stands for the source in a branch that names a double

BRANCHES = np.dtype(
    [
        ("boards", np.int8, (MOST_BRANCHES, 64)),
        ("sources", np.int8, MOST_BRANCHES),
        ("dice", np.int8, MOST_BRANCHES),
        ("trial", np.int8, (5, 64)),
        ("untried", np.int64, 8),
    ]
)


@inner
def movable(board: Array, die: int, rules: int) -> int:
    """The places from which a die can be played."""
    mine: int = above(board, 0) & IN_PLAY
    free = POINTS & ~facing(above(board, 1))
    enters = free >> (BAR - die) & 1
    if board[BAR]:
        return enters << BAR
    forward = mine & (free << die & POINTS | enters << RESERVE)
    if mine & OUTSIDE:
        return forward
    off = mine & 1 << die
    if not rules & EXACT_BEAROFF and 0 < mine < 1 << die:
        off = 1 << highest(mine)
    return off if rules & FROZEN_HOME else off | forward


@inlined
def move(board: Array, source: int, die: int, after: Array) -> None:
    copy_board(after, board)
    target = max(min(source, BAR) - die, OFF)
    after[source] -= 1
    after[target] += 1
    if target != OFF and board[FACING - target]:
        after[FACING - target] = 0
        after[THEIRS + BAR] += 1


@inner
def playable(board: Array, die: int, wanted: int, rules: int, branches: Struct) -> int:
    """How many of `wanted` equal dice can be played. Winning counts as playing them all."""
    trial, untried = branches.trial, branches.untried
    copy_board(trial[0], board)
    untried[0] = movable(board, die, rules)
    depth = deepest = 0
    while depth >= 0:
        if not untried[depth]:
            depth -= 1
            continue
        source = highest(untried[depth])
        untried[depth] ^= 1 << source
        move(trial[depth], source, die, trial[depth + 1])
        depth += 1
        if depth == wanted or trial[depth, OFF] == 15:
            return wanted
        deepest = max(deepest, depth)
        untried[depth] = movable(trial[depth], die, rules)
    return deepest


@inner
def settle(board: Array, rules: int, branches: Struct) -> None:
    """Cut the stage to what can be played, apply the forfeits, and pass over stages with no move."""
    if board[OTHER_DIE]:
        if not movable(board, int64(board[DIE]), rules) | movable(board, int64(board[OTHER_DIE]), rules):
            end_chain(board)
        return
    while board[LEFT] or board[THEN] == COMPLEMENT:
        if not board[LEFT]:
            board[DIE], board[LEFT], board[THEN] = 7 - board[DIE], 4, NOTHING
        count = playable(board, int64(board[DIE]), int64(board[LEFT]), rules, branches)
        if count < board[LEFT]:
            in_complement = board[THEN] == NOTHING and rules & COMPLEMENTS != 0
            if rules & FORFEIT_THROW or not in_complement:
                board[AGAIN] = 0
            if rules & FORFEIT_COMPLEMENT or board[THEN] == NAMING:
                board[THEN] = NOTHING
            board[LEFT] = count
        if count:
            return
    board[DIE] = 0


@inlined
def _start_double(board: Array, die: int, again: bool, rules: int, branches: Struct) -> None:
    board[DIE], board[OTHER_DIE], board[LEFT], board[AGAIN] = die, 0, 4, again
    board[THEN] = COMPLEMENT if rules & COMPLEMENTS else NOTHING
    settle(board, rules, branches)


@inner
def throw(board: Array, high: int, low: int, rules: int, branches: Struct) -> None:
    """Put a throw on the board."""
    if high == low:
        _start_double(board, high, rules & DOUBLES_AGAIN != 0, rules, branches)
        return
    board[DIE], board[OTHER_DIE], board[LEFT], board[AGAIN] = high, low, 2, 0
    board[THEN] = NAMING if high == 2 and rules & ACEY_DEUCEY else NOTHING
    settle(board, rules, branches)


@inlined
def _may_freeze(board: Array, rules: int) -> bool:
    """Whether the order of equal dice matters: only the last checker's coming home can make it (R11)."""
    return bool(rules & FROZEN_HOME) and bool(0 < count_bits(above(board, 0) & OUTSIDE) <= board[LEFT])


@inner
def _play_die(
    board: Array, places: int, die: int, then_die: int, left: int, rules: int, branches: Struct, n: int
) -> int:
    """Add each move of `die` from `places` that `left` moves of `then_die` can follow. Returns the count."""
    doubtful = left > 0 and (die != then_die or _may_freeze(board, rules))
    sources = movable(board, die, rules) & places
    while sources:
        source = highest(sources)
        sources ^= 1 << source
        after = branches.boards[n]
        move(board, source, die, after)
        after[DIE], after[OTHER_DIE], after[LEFT] = then_die, 0, left
        if after[OFF] == 15:
            end_chain(after)
        elif not left:
            settle(after, rules, branches)
        elif doubtful and playable(after, then_die, left, rules, branches) < left:
            continue
        branches.sources[n], branches.dice[n] = source, die
        n += 1
    return n


@inlined
def _name(board: Array, die: int, rules: int, branches: Struct, n: int) -> None:
    copy_board(branches.boards[n], board)
    _start_double(branches.boards[n], die, True, rules, branches)
    branches.sources[n], branches.dice[n] = NAMED, die


@inner
def branch(board: Array, rules: int, branches: Struct) -> int:
    """Fill `branches` with every legal next move or naming, and return how many there are."""
    die, other, left = int64(board[DIE]), int64(board[OTHER_DIE]), int64(board[LEFT])
    none, anywhere = int64(0), int64(IN_PLAY)
    if not left:
        # Blocked doubles come last: where two names reach one result, the search keeps the first.
        first, last = 0, 5
        for named in range(1, 7):
            n = first if movable(board, named, rules) else last
            first, last = first + (n == first), last - (n != first)
            _name(board, named, rules, branches, n)
        return 6
    if not other:
        return _play_die(board, anywhere, die, die, left - 1, rules, branches, none)
    n = _play_die(board, anywhere, die, other, left - 1, rules, branches, none)
    n = _play_die(board, anywhere, other, die, left - 1, rules, branches, n)
    if not n:  # only one of the two can be played: the higher if possible (R6), and nothing is earned (R10)
        alone = die if movable(board, die, rules) else other
        n = _play_die(board, anywhere, alone, alone, none, rules, branches, none)
        for index in range(n):
            end_chain(branches.boards[index])
    return n


@inlined
def branch_by(board: Array, source: int, die: int, rules: int, branches: Struct) -> bool:
    """Make just one move or naming the first of `branches`, if it is legal and the other die can follow."""
    first, other, left, none = int64(board[DIE]), int64(board[OTHER_DIE]), int64(board[LEFT]), int64(0)
    if source == NAMED and not left:
        _name(board, die, rules, branches, none)
        return True
    if source == NAMED or not left or die not in (first, other):
        return False
    then_die = other if other and die == first else first
    return _play_die(board, 1 << source, die, then_die, left - 1, rules, branches, none) > 0
