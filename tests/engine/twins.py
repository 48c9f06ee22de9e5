"""Slow, plain versions of the kernels."""

import numpy as np

from aceydeucey.engine.kernels.board import AGAIN, COMPLEMENT, DIE, LEFT, NAMING, THEN
from aceydeucey.engine.kernels.net import BIAS_ROW, GRAIN, PHASE_ROWS, STACK
from aceydeucey.engine.switches import SWITCH_ROWS
from aceydeucey.rules import BAR, RESERVE, StageKind


def chain_ends(position):
    """Every position in which a chain can end, by the rules."""
    ends, waiting = set(), {position}
    while waiting:
        after = {each.apply(play) for each in waiting for play in each.plays()}
        waiting = {each for each in after if each.stage.kind not in (StageKind.ROLL, StageKind.WON)}
        ends |= after - waiting
    return ends


def _places(side):
    return {min(place, BAR) for place in range(1, RESERVE + 1) if side[place]}


def _threats(mine, theirs):
    blots = {25 - point for point in range(1, 25) if theirs[point] == 1}
    blocks = {25 - point for point in range(1, 25) if theirs[point] > 1}
    landings = [{place - die for place in _places(mine)} - blocks for die in range(1, 7)]
    hits, reach = [landing & blots for landing in landings], set().union(*landings)
    further = {place - die for place in reach for die in range(1, 7)} & blots
    dice = sum(map(bool, hits))
    stuck = sum(max(_places(mine), default=0) - die in blocks for die in range(1, 7))
    return [
        1 - (1 - dice / 6) ** 2,
        sum(max(hit, default=0) for hit in hits) / 64,
        len(reach & blots) / 4,
        max(further, default=0) / 24,
        stuck**2 / 24,
    ]


def features(board):
    board = board.tolist()
    mine, theirs, die = board[:27], board[27:54], board[DIE]
    now, later = [die] if die else [], [7 - die] if board[THEN] == COMPLEMENT else []
    blots = {point for point in range(1, 25) if mine[point] == 1}
    targets = {25 - point for point in range(1, 25) if theirs[point] == 1}
    free = {25 - point for point in range(1, 25) if theirs[point] < 2}
    spare = _places([count if count != 2 or place == RESERVE else 0 for place, count in enumerate(mine)])

    def reached(places, dice):
        return {place - each for place in places for each in dice}

    return [
        *_threats(mine, theirs),
        *_threats(theirs, mine),
        len(reached(spare, now + later) & blots) / 2,
        len(reached(_places(mine), now) & targets) / 2,
        len(reached(_places(mine), later) & targets) / 2,
        len(reached(_places(mine), now) & free) / 6,
        len(blots) / 4,
        1,
    ]


def _phase(board):
    die, left, then, again = (int(board[index]) for index in (DIE, LEFT, THEN, AGAIN))
    if then == NAMING:
        return 1 + die
    return 4 + np.ravel_multi_index((die - 1, left - 1, then, again), (6, 4, 2, 2)) if left else 0


def exact_weights(weights):
    """The weights as the kernels see them, in double precision."""
    layers = {name: weights[name][0].astype(float) for name in weights.dtype.names}
    layers["first"] = np.rint(layers["first"] / GRAIN) * float(GRAIN)
    return layers


def with_switches(layers, rules):
    summed = {name: layers[name].copy() for name in ("first", "second", "third", "last")}
    for switch in rules.switches:
        summed["first"][BIAS_ROW] += layers["switches"][SWITCH_ROWS.index(switch)]
        for name in summed:
            summed[name] += layers.get(f"{switch}/{name}", 0)
    return summed


def forward(layers, board):
    """The outputs, and the first layer's activity."""
    rows = [place * STACK + min(n, STACK - 1) for place in range(54) for n in range(board[place])]
    first = np.maximum(layers["first"][[*rows, BIAS_ROW, PHASE_ROWS + _phase(board)]].sum(axis=0).ravel(), 0)
    if _phase(board):
        first[len(first) // 2 :] = 0
    passed = max(_places(board[:27])) + max(_places(board[27:54])) <= 25
    head = passed + 2 * bool(_phase(board))
    second = np.maximum(np.append(first, features(board)) @ layers["second"][head], 0)
    third = np.maximum(np.append(second, 1) @ layers["third"][head], 0)
    odds = np.exp(np.append(third, 1) @ layers["last"][head])
    odds[1:3] *= not board[27]
    odds[4:6] *= not board[0]
    return np.append(odds[:6] / odds[:6].sum(), odds[6:] / (1 + odds[6:])), first.sum()
