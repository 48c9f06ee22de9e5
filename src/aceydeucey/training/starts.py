"""Where games of self-play begin, and under which rules. People reach boards that the net never would."""

import random

import numpy as np

from aceydeucey.engine.boards import board_of
from aceydeucey.engine.kernels.jit import Array
from aceydeucey.engine.kernels.selfplay import START
from aceydeucey.rules import BAR, CHECKERS, OFF, RESERVE, Rules

# The shares of games that begin with weak play, in an ending, and on a random board. The rest are as usual.
WEAK_PLAY, ENDING, RANDOM_BOARD = 0.25, 0.2, 0.15
# Of each group at most one is drawn, with these chances.
_SWITCHES: dict[str, list[dict[str, float]]] = {
    "european": [
        {"doubles-again": 0.3},
        {"forfeit-complement": 0.3},
        {"forfeit-throw": 0.3},
        {"home-moves": 0.22, "standard-bearoff": 0.48},
        {"no-gammons": 0.04, "per-checker": 0.06},
    ],
    "american": [{"doubles-again": 0.7}, {"no-gammons": 0.4}],
    "backgammon": [{"no-gammons": 1.0}],
}


def draw_rules(preset: str, with_switches: float, chance: random.Random) -> Rules:
    switches: list[str] = []
    wanted = chance.random() < with_switches
    while wanted and not switches:
        for group in _SWITCHES[preset]:
            switches += filter(None, chance.choices([*group, ""], [*group.values(), 1 - sum(group.values())]))
    return Rules(preset, tuple(switches))


def draw_starts(rules: Rules, games: int, chance: random.Random) -> Array:
    starts = np.zeros(games, START)
    starts["board"] = board_of(rules.starting_checkers, rules.starting_checkers)
    for start in starts:
        kind = chance.random()
        if kind < WEAK_PLAY:
            start["weak_throws"] = chance.randint(10, 120)
            start["randomness"] = chance.choice((0.1, 0.4, 1.0)), chance.choice((0.0, 0.1, 0.4, 1.0))
            if chance.random() < 0.5:
                start["randomness"] = start["randomness"][::-1].copy()
        elif kind < WEAK_PLAY + ENDING + RANDOM_BOARD:
            sides = _ending(chance) if kind < WEAK_PLAY + ENDING else _random_board(rules, chance)
            start["board"] = board_of(*(tuple(side) for side in chance.sample(sides, 2)))
    return starts


def _side(
    other: list[int], rear: int, off: int, waiting: tuple[int, int], chance: random.Random
) -> list[int]:
    """A side with none beyond `rear` on the board, and `waiting` on the bar and in reserve."""
    side = [0] * (RESERVE + 1)
    side[OFF], side[BAR], side[RESERVE] = off, *waiting
    free = [point for point in range(1, BAR) if not other[BAR - point]]
    points = [point for point in free if point <= rear] or free[:1]
    home = [point for point in points if point <= 6] or points
    left = CHECKERS - sum(side)
    stragglers = min(left, chance.randint(0, 3)) if off else chance.randint(0, left)
    for count, choices in (stragglers, points), (left - stragglers, home):
        # Uneven weights give the tall stacks and the gaps that weak play leaves.
        weights = [chance.random() ** chance.choice((0, 1, 3)) + 0.01 for _ in choices]
        at_a_time = chance.choice((1, 3))
        while count:
            placed = min(count, chance.randint(1, at_a_time))
            side[chance.choices(choices, weights)[0]] += placed
            count -= placed
    return side


def _borne_off(chance: random.Random, share: float) -> int:
    return chance.randint(1, CHECKERS - 1) if chance.random() < share else 0


def _random_board(rules: Rules, chance: random.Random) -> list[list[int]]:
    sides = [[0] * (RESERVE + 1)]
    for _ in range(2):
        off = _borne_off(chance, 0.2)
        bar = min(chance.choice((0, 0, 0, 1, 1, 2, 4)), CHECKERS - off)
        waits = rules.acey_deucey and not off and chance.random() < 0.4
        reserve = min(chance.randint(1, 8), CHECKERS - bar) if waits else 0
        sides.append(_side(sides[-1], chance.choice((6, 12, 24, 24)), off, (bar, reserve), chance))
    return sides[1:]


def _ending(chance: random.Random) -> list[list[int]]:
    rear = chance.choice((6, 6, 8, 12))
    first = _side([0] * (RESERVE + 1), rear, _borne_off(chance, 0.4), (0, 0), chance)
    rear = chance.choice((7, 9, 12, BAR - rear))
    return [first, _side(first, rear, _borne_off(chance, 0.25), (0, 0), chance)]
