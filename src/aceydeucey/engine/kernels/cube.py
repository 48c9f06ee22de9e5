"""The worth of a game with the cube, from its cubeless chances, by Janowski's method.

A dead cube is worth nothing, and a fully live one is turned at exactly the other side's take point.
The truth lies between, by the cube's efficiency. The same model serves single games and matches.

Worths come for every state of the cube that a look-ahead can reach, as `worths[turns, owner]`,
where `turns` is how often the cube has been turned since now.
"""

import numpy as np

from aceydeucey.engine.kernels.jit import Array, Struct, inlined, inner, int64, kernel

MINE, CENTRED, THEIRS = 1, 0, -1
TURNS, OWNERS = 4, 3
# Each further redouble moves a take point a quarter as far as the one before, so these are plenty.
_REDOUBLES = 6
CUBES = TURNS + 1 + _REDOUBLES
PAYS = np.dtype(
    [
        ("outcomes", np.float64, (CUBES, 6)),  # the worth of winning 1, 2, 3 points and of losing them
        ("gains", np.int64, (CUBES, OWNERS)),  # whether a side needs more points than the cube gives
    ]
)


@inlined
def _first(side: int) -> int:
    return 0 if side == MINE else 3


@inlined
def _may_double(pays: Struct, side: int, turns: int, owner: int) -> bool:
    return owner != -side and bool(pays.gains[turns, side])


@inlined
def _better(side: int, one: float, other: float) -> float:
    return side * max(side * one, side * other)


@inlined
def _doubled(pays: Struct, side: int, turns: int, taken: float) -> float:
    """The worth of a double that gets the right answer."""
    return _better(-side, taken, pays.outcomes[turns, _first(side)])


@inlined
def _share(value: float, start: float, end: float) -> float:
    return min(max((value - start) / (end - start), 0.0), 1.0) if end != start else 1.0


@inner
def _certain(outcomes: Array, pays: Struct, side: int, turns: int) -> tuple[float, float]:
    """My chance to win and my worth where `side` is sure to win, with gammons in their present proportion."""
    total = worth = 0.0
    for outcome in range(_first(side), _first(side) + 3):
        total += outcomes[outcome]
        worth += outcomes[outcome] * pays.outcomes[turns, outcome]
    return (1 + side) / 2, worth / total if total > 0 else pays.outcomes[turns, _first(side)]


@inner
def _bound(outcomes: Array, pays: Struct, side: int, turns: int, owner: int) -> tuple[float, float]:
    """The same where `side` ends the game: by doubling the other out if it can, or by winning."""
    last = turns
    while last < turns + _REDOUBLES and _may_double(pays, side, last, owner):
        side, owner, last = -side, -side, last + 1
    chance, worth = _certain(outcomes, pays, side, last)
    while last > turns:
        far_chance, far_worth = _certain(outcomes, pays, -side, last)
        side, last = -side, last - 1
        cash = pays.outcomes[last, _first(side)]
        chance, worth = chance + (far_chance - chance) * _share(cash, worth, far_worth), cash
    return chance, worth


@inner
def _modelled(outcomes: Array, pays: Struct, efficiency: float, turns: int, owner: int) -> float:
    dead = 0.0
    for outcome in range(6):
        dead += outcomes[outcome] * pays.outcomes[turns, outcome]
    mine, theirs = int64(MINE), int64(THEIRS)
    low, high = _bound(outcomes, pays, theirs, turns, owner), _bound(outcomes, pays, mine, turns, owner)
    win = outcomes[0] + outcomes[1] + outcomes[2]
    if win < low[0]:
        low, high = _certain(outcomes, pays, theirs, turns), low
    elif win > high[0]:
        low, high = high, _certain(outcomes, pays, mine, turns)
    live = low[1] + (high[1] - low[1]) * _share(win, low[0], high[0])
    return dead + efficiency * (live - dead)


@kernel
def hold(outcomes: Array, efficiencies: Array, all_pays: Array, worths: Array) -> None:
    """Write each row's worths if play goes on without a double. An efficiency of 0 is a dead cube."""
    pays = all_pays[0]
    for row in range(len(outcomes)):
        chances, efficiency = outcomes[row], efficiencies[row]
        for turns in range(TURNS):
            for owner in range(THEIRS, MINE + 1):
                worth = _modelled(chances, pays, efficiency, turns, owner)
                for side in range(THEIRS, MINE + 1, 2):
                    # A side that loses the match with this game anyway will double at its first chance.
                    if efficiency and not pays.gains[turns, -side] and _may_double(pays, side, turns, owner):
                        taken = _modelled(chances, pays, efficiency, turns + 1, -side)
                        worth = _better(side, worth, _doubled(pays, side, turns, taken))
                worths[row, turns, owner] = worth


@kernel
def decide(throwers: Array, all_pays: Array, worths: Array) -> None:
    """Let each row's thrower double wherever it should. The thrower of a finished game is 0."""
    pays = all_pays[0]
    for row in range(len(worths)):
        side, worth = throwers[row], worths[row]
        for turns in range(TURNS - 1):
            for owner in range(THEIRS, MINE + 1):
                if side and _may_double(pays, side, turns, owner):
                    doubled = _doubled(pays, side, turns, worth[turns + 1, -side])
                    worth[turns, owner] = _better(side, worth[turns, owner], doubled)
