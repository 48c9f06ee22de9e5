"""Duel expert's cube against one that never doubles, and against the same model with backgammon's constant.

python benchmarks/cube_duel.py [GAMES]

The checkers are played once, without the cube, and each rival then handles the cube along that game from both
seats. So only the cube makes a difference. The luck of each throw is taken out at the cube's present value.
"""

import sys
from dataclasses import replace
from unittest.mock import patch

from aceydeucey import Position, Side, play
from aceydeucey.engine import Engine, warm_up
from aceydeucey.engine.boards import throw_board
from aceydeucey.engine.kernels.cube import CENTRED, MINE, THEIRS
from aceydeucey.engine.stakes import EFFICIENCY
from aceydeucey.rules import DOUBLE, EUROPEAN, Cube
from aceydeucey.simulation.estimate import Estimate
from aceydeucey.simulation.playout import BEAM, Throws, expert_evaluator
from aceydeucey.simulation.workers import cores, workers

EXPERT = Engine("expert")
ROLL, CENTRED_CUBE = Position.start().stage, Position.start(cube=True).cube


class NeverDoubles:
    name = "never doubling"
    takes = EXPERT.takes

    def doubles(self, position):
        return False


class BackgammonCube:
    name = "backgammon's 0.68"

    def doubles(self, position):
        with patch.dict(EFFICIENCY, european=(0.68,) * 3):
            return EXPERT.doubles(position)

    def takes(self, position):
        with patch.dict(EFFICIENCY, european=(0.68,) * 3):
            return EXPERT.takes(position)


RIVALS = NeverDoubles(), BackgammonCube()


def whites_points(game, luck, handlers):
    cube, points = CENTRED_CUBE, 0.0
    for number, line in enumerate(game.lines):
        side, sign = line.side, 1 if line.side is Side.WHITE else -1
        position = replace(line.position, stage=ROLL, cube=cube)
        if position.can_double and handlers[side].doubles(position):
            if not handlers[side.other].takes(position.apply(DOUBLE)):
                return points + sign * cube.value
            cube = Cube(2 * cube.value, side.other)
        owner = CENTRED if cube.owner is None else MINE if cube.owner is side else THEIRS
        points -= sign * cube.value * luck(number, owner)
    return points + game.points * cube.value * (1 if game.winner is Side.WHITE else -1)


def leads(seed):
    """What expert's cube wins from each rival in one game, averaged over the two seats."""
    game, evaluator = play(EXPERT, EXPERT, seed=seed).games[0], expert_evaluator(EUROPEAN, cube=CENTRED_CUBE)
    throws = [Throws(evaluator, throw_board(line.position), BEAM) for line in game.lines]

    def luck(number, owner):
        return throws[number].luck(
            game.lines[number].position.stage.dice, throws[number].worths_by_cube[:, 0, owner]
        )

    seats = {Side.WHITE: 1, Side.BLACK: -1}
    return [
        sum(
            sign * whites_points(game, luck, {side: EXPERT, side.other: rival})
            for side, sign in seats.items()
        )
        / 2
        for rival in RIVALS
    ]


if __name__ == "__main__":
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    warm_up()
    with workers(cores()) as pool:
        results = list(pool.map(leads, range(games)))
    for rival, lead in zip(RIVALS, zip(*results, strict=True), strict=True):
        print(f"against {rival.name}: {Estimate.of(lead)} points a game, over {games:,} games")
