"""The bear-off table: how every home board comes off, turn by turn, and a few checkers from further back.

For a board and a number of turns it holds three figures, as fractions of SCALE: the chance that
checkers are still left, the chance that none is off yet, and the expected checkers left (in fifteenths).
Each throw is played so as to need the fewest turns on average.
"""

from itertools import accumulate
from math import comb

import numpy as np

from aceydeucey.engine.kernels.board import (
    ACEY_DEUCEY,
    AGAIN,
    COMPLEMENT,
    COMPLEMENTS,
    DIE,
    LEFT,
    NAMING,
    OFF,
    OTHER_DIE,
    THEIRS,
    THEN,
    THROWS,
    chain_over,
    end_chain,
    is_race,
    phase,
    rearmost,
)
from aceydeucey.engine.kernels.jit import Array, Struct, inner, int64, kernel
from aceydeucey.engine.kernels.moves import branch, playable, throw
from aceydeucey.engine.kernels.net import CHECKERS_LOST, CHECKERS_WON

# The table holds every board with at most so many checkers, none of them beyond such a point.
FAMILIES = ((15, 6), (5, 12), (3, 24))
FIRST_ROWS = tuple(accumulate((comb(checkers + points, points) for checkers, points in FAMILIES), initial=0))
ROWS = FIRST_ROWS[-1]
UNFINISHED, UNTOUCHED, CHECKERS = range(3)
SCALE = 65535
_RANKS = np.array([[comb(count + depth, depth + 1) for count in range(16)] for depth in range(24)])


@kernel
def table_row(board: Array, side: int) -> int:
    """The row of a side's checkers (`side` is 0 or THEIRS), or -1 if they have none. Any move lowers it."""
    rear, left = rearmost(board, side), 15 - board[side + OFF]
    for family in range(len(FAMILIES)):
        most, points = FAMILIES[family]
        if left <= most and rear <= points:
            row, checkers = FIRST_ROWS[family], 0
            for depth in range(points):
                checkers += board[side + points - depth]
                row += _RANKS[depth, checkers]
            return row
    return -1


@kernel
def in_table(board: Array) -> bool:
    return is_race(board) and table_row(board, int64(0)) >= 0 and table_row(board, int64(THEIRS)) >= 0


@inner
def race(board: Array, table: Array, outputs: Array) -> None:
    """Write the mover's outputs for a board in the table, when the opponent is to throw."""
    mine, theirs = table[table_row(board, int64(0))], table[table_row(board, int64(THEIRS))]
    win = loss = gammon_won = gammon_lost = checkers_won = checkers_lost = 0
    for turn in range(1, table.shape[2]):
        they_finish = int64(theirs[UNFINISHED, turn - 1]) - int64(theirs[UNFINISHED, turn])
        loss += they_finish * int64(mine[UNFINISHED, turn - 1])
        gammon_lost += they_finish * int64(mine[UNTOUCHED, turn - 1])
        checkers_lost += they_finish * int64(mine[CHECKERS, turn - 1])
        i_finish = int64(mine[UNFINISHED, turn - 1]) - int64(mine[UNFINISHED, turn])
        win += i_finish * int64(theirs[UNFINISHED, turn])
        gammon_won += i_finish * int64(theirs[UNTOUCHED, turn])
        checkers_won += i_finish * int64(theirs[CHECKERS, turn])
    share = 1 / (win + loss)
    outputs[0], outputs[1], outputs[2] = (win - gammon_won) * share, gammon_won * share, 0
    outputs[3], outputs[4], outputs[5] = (loss - gammon_lost) * share, gammon_lost * share, 0
    outputs[CHECKERS_WON], outputs[CHECKERS_LOST] = checkers_won * share, checkers_lost * share


# The end of a chain is a board's row, doubled, plus one if a new throw follows.


@inner
def _end(board: Array, ends: Array) -> int:
    index = table_row(board, int64(0))
    return int(2 * index + board[AGAIN] if chain_over(board) else ends[index, phase(board)])


@inner
def _best_end(board: Array, rules: int, branches: Struct, ends: Array, turns: Array) -> int:
    best, fewest = 0, np.inf
    for n in range(branch(board, rules, branches)):
        end = _end(branches.boards[n], ends)
        needed = turns[end >> 1] + 1 - (end & 1)
        if needed < fewest:
            best, fewest = end, needed
    return best


@kernel
def choose_plays(
    boards: Array, rules: int, branches: Struct, ends: Array, turns: Array, throws: Array, first: int
) -> None:
    """Find where each throw takes each board from `first` on. `boards` are in the order of their rows."""
    for index in range(first, len(boards)):
        board = boards[index]
        if table_row(board, int64(0)) < index:  # an earlier family has it
            continue
        for die in range(1, 7):
            for left in range(1, playable(board, die, int64(4), rules, branches) + 1):
                for then in range(NAMING + 1):
                    for again in range(2 if rules & ACEY_DEUCEY else 1):
                        if then == COMPLEMENT and not rules & COMPLEMENTS:
                            continue
                        if then == NAMING and (die > 2 or left > 1 or again or not rules & ACEY_DEUCEY):
                            continue
                        board[DIE], board[LEFT], board[THEN], board[AGAIN] = die, left, then, again
                        ends[index, phase(board)] = _best_end(board, rules, branches, ends, turns)
        total = moving = 0.0
        for n in range(len(THROWS)):
            high, low, ways = THROWS[n]
            throw(board, high, low, rules, branches)
            end = _best_end(board, rules, branches, ends, turns) if board[OTHER_DIE] else _end(board, ends)
            throws[index, n] = end
            total += ways * (turns[end >> 1] + 1 - (end & 1))
            moving += ways * (end >> 1 != index)
        turns[index] = total / moving
        end_chain(board)
        board[THEN] = NAMING
        ends[index, phase(board)] = _best_end(board, rules, branches, ends, turns)


@kernel
def follow_plays(boards: Array, throws: Array, figure: int, curves: Array, first: int) -> None:
    """Fill in one of the three figures for every number of turns, and each board from `first` on."""
    for index in range(first, len(boards)):
        curve, staying, off = curves[index], 0.0, boards[index, OFF]
        for turn in range(len(curve)):
            curve[turn] = 0
        curve[0] = 1 if figure == UNFINISHED else off == 0 if figure == UNTOUCHED else 1 - off / 15
        for n in range(len(THROWS)):
            end, chance = throws[index, n], np.float32(THROWS[n][2] / 36)
            if end >> 1 == index:
                staying += float(chance)
                continue
            after, again = curves[end >> 1], end & 1
            for turn in range(1, len(curve)):
                curve[turn] += chance * after[turn - 1 + again]
        for turn in range(1, len(curve)):
            curve[turn] += staying * curve[turn - 1]
