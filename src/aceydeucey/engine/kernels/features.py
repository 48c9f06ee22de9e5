"""What the net is told besides where the checkers stand: shots, blocks and covers, from bit masks."""

import numpy as np

from aceydeucey.engine.kernels.board import (
    BAR,
    COMPLEMENT,
    DIE,
    IN_PLAY,
    POINTS,
    RESERVE,
    THEIRS,
    THEN,
    facing,
)
from aceydeucey.engine.kernels.jit import Array, inlined, inner, int64
from aceydeucey.engine.kernels.lanes import above, count_bits, highest, reverse_bits

FEATURES = 16


@inlined
def _with_entry(places: int) -> int:
    """A side's places, with the reserve counted as the bar: both enter alike."""
    return (places | places >> 1 & 1 << BAR) & (POINTS | 1 << BAR)


@inlined
def _threats(shooters: int, blots: int, blocks: int, features: Array, first: int) -> None:
    """Five features of one side's prospects, all in its own numbering."""
    rear = 1 << max(highest(shooters), 0)
    reach = dice = damage = stuck = 0
    for die in range(1, 7):
        landings = shooters >> die & ~blocks
        hits = landings & blots
        reach |= landings
        dice += hits != 0
        damage += highest(hits | 1)  # a checker hit on the shooter's point p loses p pips
        stuck += rear >> die & blocks != 0
    pairs = reach >> 1 | reach >> 2
    further = pairs | pairs >> 2 | pairs >> 4
    features[first] = np.float32(dice * (12 - dice)) * np.float32(1 / 36)
    features[first + 1] = np.float32(damage) * np.float32(1 / 64)
    features[first + 2] = np.float32(count_bits(reach & blots)) * np.float32(1 / 4)
    features[first + 3] = np.float32(highest(further & blots | 1)) * np.float32(1 / 24)
    features[first + 4] = np.float32(stuck * stuck) * np.float32(1 / 24)


@inner
def describe(board: Array, features: Array) -> bool:
    """Write the features, and tell whether the sides have passed each other."""
    held, made = above(board, 0), above(board, 1)
    blots = held & ~made
    mine, theirs = _with_entry(held & IN_PLAY), _with_entry(held >> THEIRS & IN_PLAY)
    my_blots, their_blots, blocks = blots & POINTS, facing(blots), facing(made)
    _threats(mine, their_blots, blocks, features, int64(0))
    _threats(
        theirs, reverse_bits(blots) >> 38 & POINTS, reverse_bits(made) >> 38 & POINTS, features, int64(5)
    )

    die = int64(board[DIE])
    now = mine >> die if die else 0
    later = mine >> (7 - die) if board[THEN] == COMPLEMENT else 0
    spare = _with_entry(blots & IN_PLAY | above(board, 2) & IN_PLAY | held & 1 << RESERVE)
    covered = (spare >> die if die else 0) | (spare >> (7 - die) if later else 0)
    features[10] = np.float32(count_bits(covered & my_blots)) * np.float32(1 / 2)
    features[11] = np.float32(count_bits(now & their_blots)) * np.float32(1 / 2)
    features[12] = np.float32(count_bits(later & their_blots)) * np.float32(1 / 2)
    features[13] = np.float32(count_bits(now & POINTS & ~blocks)) * np.float32(1 / 6)
    features[14] = np.float32(count_bits(my_blots)) * np.float32(1 / 4)
    features[15] = 1
    return bool(highest(mine) + highest(theirs) <= BAR)
