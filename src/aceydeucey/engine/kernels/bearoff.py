"""The bear-off table: how each of the 54,264 home boards comes off, turn by turn.

For a board and a number of turns it holds three figures, as fractions of SCALE: the chance that
checkers are still left, the chance that none is off yet, and the expected checkers left (in fifteenths).
Each throw is played so as to need the fewest turns on average.
"""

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
    phase,
)
from aceydeucey.engine.kernels.jit import Array, Struct, inner, int64, kernel
from aceydeucey.engine.kernels.moves import branch, playable, throw
from aceydeucey.engine.kernels.net import CHECKERS_LOST, CHECKERS_WON

HOMES = comb(21, 6)
UNFINISHED, UNTOUCHED, CHECKERS = range(3)
SCALE = 65535
_RANKS = np.array([[comb(count + depth, depth + 1) for count in range(16)] for depth in range(6)])


@inner
def home_index(board: Array, side: int) -> int:
    """Number a side's home board (`side` is 0 or THEIRS). Any move lowers the number."""
    index = checkers = 0
    for depth in range(6):
        checkers += board[side + 6 - depth]
        index += _RANKS[depth, checkers]
    return index


@inner
def race(board: Array, table: Array, outputs: Array) -> None:
    """Write the mover's outputs when both sides are home and the opponent is to throw."""
    mine, theirs = table[home_index(board, int64(0))], table[home_index(board, int64(THEIRS))]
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


# The end of a chain is a home board's number, doubled, plus one if a new throw follows.


@inner
def _end(board: Array, ends: Array) -> int:
    index = home_index(board, int64(0))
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
    boards: Array, rules: int, branches: Struct, ends: Array, turns: Array, throws: Array
) -> None:
    """Find where each throw takes each home board. `boards` are in the order of their numbers."""
    for index in range(1, HOMES):
        board = boards[index]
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
def follow_plays(boards: Array, throws: Array, curves: Array) -> None:
    """Fill in each board's three figures for every number of turns."""
    for index in range(1, HOMES):
        for figure in range(3):
            curve, staying, off = curves[index, figure], 0.0, boards[index, OFF]
            curve[0] = 1 if figure == UNFINISHED else off == 0 if figure == UNTOUCHED else 1 - off / 15
            for n in range(len(THROWS)):
                end, chance = throws[index, n], np.float32(THROWS[n][2] / 36)
                if end >> 1 == index:
                    staying += float(chance)
                    continue
                after, again = curves[end >> 1, figure], end & 1
                for turn in range(1, len(curve)):
                    curve[turn] += chance * after[turn - 1 + again]
            for turn in range(1, len(curve)):
                curve[turn] += staying * curve[turn - 1]
