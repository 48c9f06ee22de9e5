"""Every distinct result of a stage."""

import math
from functools import cache

from .board import BAR, HOME, OFF, RESERVE, Checkers, opposite, pips_from
from .movement import Mover
from .play import Step

Way = tuple[Step, ...]


def ways(mover: Mover) -> list[Way]:
    """Return one way to play the dice for each distinct legal result."""
    return ways_far_from_home(mover) if far_from_home(mover) else ways_anywhere(mover)


def ways_anywhere(mover: Mover) -> list[Way]:
    """Try every step from every board, a die at a time, and keep the boards that use the most dice."""
    reached: dict[Mover, Way] = {mover: ()}
    wins: dict[Mover, Way] = {}
    while further := _one_step_further(reached):
        reached = further
        wins |= {end: way for end, way in reached.items() if end.has_won}
    results: dict[tuple[Checkers, Checkers], Way] = {}
    for end, way in (wins | reached).items():
        if len(way) != 1 or not mover.shuns_higher_die(way[0]):
            results.setdefault((end.mine, end.theirs), way)
    return list(results.values())


def _one_step_further(reached: dict[Mover, Way]) -> dict[Mover, Way]:
    further: dict[Mover, Way] = {}
    for mover, way in reached.items():
        for step in mover.steps():
            further.setdefault(mover.after(step), (*way, step))
    return further


def far_from_home(mover: Mover) -> bool:
    """Say whether a checker is sure to be outside home before each of the dice is played."""
    if not mover.dice:
        return False
    outside = enumerate(mover.mine[HOME.stop :], HOME.stop)
    die = mover.dice[0]
    steps = sum(count * math.ceil((pips_from(place) - HOME[-1]) / die) for place, count in outside if count)
    return steps >= len(mover.dice)


# Source, target, the step without and with a hit, and the change to a key. A plain tuple unpacks fastest.
_Move = tuple[int, int, Step, Step, int]


@cache
def _moves(die: int) -> list[_Move]:
    """Return every move of a die that stays on the board: from the bar first, then the farthest first."""
    pairs = [(source, pips_from(source) - die) for source in (BAR, RESERVE, *range(24, OFF + die, -1))]
    return [(a, b, Step(a, b, die), Step(a, b, die, True), _weight(b) - _weight(a)) for a, b in pairs]


def _weight(place: int) -> int:
    return 1 << (BAR + 4 * place)


def ways_far_from_home(mover: Mover) -> list[Way]:
    """Do what `ways_anywhere` does several times as fast, for the stages in which home plays no part.

    No board is copied. One integer tells results apart: its low bits are the points where a checker can
    still be hit, and the rest add up the moves. A double's moves are tried in one order only.
    """
    mine, dice = list(mover.mine), mover.dice
    theirs = [mover.theirs[opposite(point)] for point in range(BAR)]
    moves = {die: [move for move in _moves(die) if theirs[move[1]] < 2] for die in set(dice)}
    by_length: list[dict[int, Way]] = [{} for _ in range(len(dice) + 1)]
    one_order = len(moves) == 1

    def extend(way: Way, key: int, dice: tuple[int, ...], options: list[_Move]) -> None:
        found, rest = by_length[len(way) + 1], dice[1:]
        for index, (source, target, quiet, hitting, change) in enumerate(options):
            if not mine[source] or (mine[BAR] and source != BAR):
                continue
            hit = key & (1 << target)
            longer, new_key = (*way, hitting if hit else quiet), key + change - hit
            found.setdefault(new_key, longer)
            if rest:
                mine[source] -= 1
                mine[target] += 1
                extend(longer, new_key, rest, options[index:] if one_order else moves[rest[0]])
                mine[source] += 1
                mine[target] -= 1

    blots = sum(1 << point for point in range(1, BAR) if theirs[point] == 1)
    for order in [dice] if one_order else [dice, dice[::-1]]:
        extend((), blots, order, moves[order[0]])
    longest = next((list(found.values()) for found in reversed(by_length) if found), [()])
    return [way for way in longest if len(way) != 1 or way[0].die == longest[0][0].die]
