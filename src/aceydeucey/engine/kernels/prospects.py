"""What each side's next throw may do, point by point: the shots, the points to make and the blocks ahead.

A net learns these slowly from where the checkers stand, since it must learn them again at every point.
They are read off bit masks, as if a checker could use each die without giving up another's move.
"""

import numpy as np

from aceydeucey.engine.kernels.board import (
    ACEY_DEUCEY,
    BAR,
    COMPLEMENTS,
    POINTS,
    RESERVE,
    THEIRS,
    THROWS,
    facing,
)
from aceydeucey.engine.kernels.jit import Array, Struct, inner, int64
from aceydeucey.engine.kernels.lanes import above, count_bits, highest, lowest, reverse_bits

# All is in the side's own numbering, and scaled to about 1. The order is part of the file format.
PROSPECTS = np.dtype(
    [
        ("hits", np.float32, 24),  # the chance to hit on each point
        ("makes", np.float32, 24),  # the chance to make it
        ("blocked", np.float32, 24),  # the share of throws that a checker there cannot run with
        ("blocked_doubles", np.float32, 6),
        *(
            (name, np.float32)
            for name in (
                *("any_hit", "pips_hit", "two_hits", "hit_and_make", "hit_outside", "hit_by_double"),
                *("makes_home", "hits_or_makes", "stuck", "names"),
                *("pips", "spare_pips", "mobility", "in_zone", "at_back", "rear", "anchor"),
                *("rear_blocked", "bar_blocked", "most_blocked", "closed", "closed_on_bar", "targets"),
            )
        ),
    ]
)
_ENTRY, _OUTSIDE_HOME, _BEST_POINTS, _ZONE = 1 << BAR, POINTS >> 7 << 7, 0b11111000, 0b111111111100


def _blocked_shares() -> Array:
    """For each pattern of blocks on the twelve points ahead, the nearest in the highest bit."""
    blocked = np.arange(1 << 12) >> 12 - np.arange(13)[:, None] & 1
    shares = [ways * (blocked[high + low] | blocked[high] & blocked[low]) for high, low, ways in THROWS]
    return np.asarray(np.sum(shares, axis=0) / 36, np.float32)


_BLOCKED = _blocked_shares()


@inner
def _note_throw(hits: int, makes: int, two_hits: bool, chance: float, prospects: Struct) -> None:
    if hits:
        prospects.any_hit += chance
        prospects.pips_hit += chance * highest(hits) / 16
        prospects.two_hits += chance * two_hits
        prospects.hit_and_make += chance * (hits & makes != 0)
        prospects.hit_outside += chance * (hits & _OUTSIDE_HOME != 0)
    prospects.makes_home += chance * (makes & _BEST_POINTS != 0)
    prospects.hits_or_makes += chance * (hits | makes & _ZONE != 0)
    while hits:
        prospects.hits[lowest(hits) - 1] += 2 * chance
        hits &= hits - 1
    while makes:
        prospects.makes[lowest(makes) - 1] += 2 * chance
        makes &= makes - 1


@inner
def _double(die: int, halves: int, on_bar: int, mine: int, made: int, free: int) -> tuple[int, int, int]:
    """Where a double and its complement can land, the points that they can make, and how blocked they are."""
    landings = makes = blocked = int64(0)
    for half in range(halves):
        step, moves = 7 - die if half else die, 4
        if on_bar:
            entry = _ENTRY >> step & free
            if not entry:
                blocked += 2 - half
                continue
            landings |= entry
            makes |= entry if on_bar > 1 else entry & mine
            moves, on_bar = max(4 - on_bar, 0), max(on_bar - 4, 0)
        reach = mine | landings
        blocked += (2 - half) * (reach >> step & free == 0)
        for move in range(moves):
            reach = reach >> step & free
            landings |= reach
            makes |= reach & mine if move < 2 else 0
        makes |= made >> step & free if moves > 1 else 0
    return landings, makes & ~made, blocked


@inner
def _note_throws(board: Array, side: int, free: int, blots: int, rules: int, prospects: Struct) -> None:
    on_bar, waiting = int64(board[side + BAR]), board[side + RESERVE]
    mine = above(board, 0) >> side & POINTS | _ENTRY * (waiting > 0)
    made = above(board, 1) >> side & POINTS | _ENTRY * (waiting > 1)
    lone = mine & ~made & POINTS
    spare = mine & ~made | above(board, 2) >> side & POINTS | mine & _ENTRY
    by_doubles = int64(0)
    for die in range(1, 7):
        landings, makes, blocked = _double(die, 1 + (rules & COMPLEMENTS != 0), on_bar, mine, made, free)
        hits = landings & blots
        _note_throw(hits, makes, count_bits(hits) > 1, 1 / 36, prospects)
        prospects.hit_by_double += (hits != 0) / 12
        prospects.blocked_doubles[die - 1] = blocked / 3
        by_doubles |= hits
    for high in range(2, 7):
        for low in range(1, high):
            firsts = _ENTRY if on_bar else mine
            by_high, by_low = firsts >> high & free, firsts >> low & free
            by_both = (by_high >> low | by_low >> high) & free if on_bar < 2 else 0
            spare_high, spare_low = spare >> high & free, spare >> low & free
            if not on_bar:
                covers = spare_high | spare_low | spare_high >> low | spare_low >> high
                makes = spare_high & spare_low | covers & lone
            else:
                makes = (by_high | by_low | by_both) & lone
            if on_bar == 1:  # either die enters, and the other is free
                makes |= (spare_high & (lone | by_low) if by_low else 0) | (
                    spare_low & (lone | by_high) if by_high else 0
                )
                by_high, by_low = (
                    by_high | (mine >> high & free if by_low else 0),
                    by_low | (mine >> low & free if by_high else 0),
                )
            hits, stuck = (by_high | by_low | by_both) & blots, (by_high == 0) + (by_low == 0)
            two = by_high & blots != 0 and by_low & blots != 0 and count_bits((by_high | by_low) & blots) > 1
            if high == 2 and rules & ACEY_DEUCEY != 0 and not stuck:
                prospects.names, hits = 1, hits | by_doubles
            _note_throw(hits, makes & ~made, two, 2 / 36, prospects)
            prospects.stuck += stuck / 36


@inner
def describe_prospects(board: Array, side: int, rules: int, prospects: Struct) -> None:
    """Write the prospects of a side (0 or THEIRS), which must start as zeros."""
    held, made = above(board, 0), above(board, 1)
    blocks = reverse_bits(made) >> 38 & POINTS if side == THEIRS else facing(made)
    blots = reverse_bits(held & ~made) >> 38 & POINTS if side == THEIRS else facing(held & ~made)
    _note_throws(board, side, POINTS & ~blocks, blots, rules, prospects)

    on_bar, rear, pips = board[side + BAR], 0, 0
    for point in range(1, BAR + 1):
        count = board[side + point] + (board[side + RESERVE] if point == BAR else 0)
        blocked, to_go = _BLOCKED[blocks << 12 >> point & 4095], count * max(point - 6, 0)
        if point > 14:
            prospects.most_blocked = max(prospects.most_blocked, blocked)
        if count:
            rear, pips, prospects.rear_blocked = point, pips + count * point, blocked
            prospects.mobility += to_go * (1 - blocked) / 100
            prospects.spare_pips += to_go / 50 * (point < 19)
            prospects.in_zone += count / 10 * (point < 12)
            if point < BAR:
                prospects.blocked[point - 1] = blocked
                prospects.at_back += count / 3 * (point >= 19)
    closed = count_bits(blocks >> 19) ** 2 / 36
    prospects.pips, prospects.rear = pips / 100 - 1.2, rear / 24
    prospects.anchor = highest(made >> side & POINTS | 1) / 24
    prospects.bar_blocked = _BLOCKED[blocks >> BAR - 12 & 4095]
    prospects.closed, prospects.closed_on_bar = closed, closed * min(on_bar, 3)
    prospects.targets = count_bits(blots) / 3
