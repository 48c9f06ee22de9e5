"""Check close cube decisions in `european` by rollouts, since no other program can mark them.

python benchmarks/cube_rollouts.py [POSITIONS] [GAMES_EACH]

Each position comes from a game of its own, with the cube in the middle, and master finds a double within 0.08
of waiting. Both are played out with the same dice. A level that overrates the double doubles too early.
"""

import random
import sys
from dataclasses import replace

from aceydeucey import Position, play
from aceydeucey.engine import Engine, warm_up
from aceydeucey.rules import DOUBLE, TAKE
from aceydeucey.simulation.estimate import Estimate
from aceydeucey.simulation.playout import Start, play_out
from aceydeucey.simulation.workers import cores, workers

CLOSE = 0.08
ENGINES = {level: Engine(level) for level in ("expert", "master")}
START = Position.start(cube=True)


def gain(level, position):
    advice = ENGINES[level].cube_action(position)
    return advice.take - advice.no_double if advice and advice.take < advice.drop else float("inf")


def close_decision(chance):
    while True:
        lines = play(Engine("club"), Engine("club"), seed=chance.getrandbits(30)).games[0].lines
        for line in chance.sample(lines, len(lines)):
            position = replace(line.position, stage=START.stage, cube=START.cube)
            if abs(gain("expert", position)) < 2 * CLOSE and abs(gain("master", position)) < CLOSE:
                return position


def gains(seed, games):
    """What a double gains over waiting: by rollout, and by each level."""
    position = close_decision(random.Random(seed))
    starts = Start(position.apply(DOUBLE).apply(TAKE)), Start(position, waits=True)
    taken, waited = (
        sum(play_out(start, position.turn, f"{seed} {game}")[0] for game in range(games)) for start in starts
    )
    return (taken - waited) / games, {level: gain(level, position) for level in ENGINES}


def main(positions=100, games=24):
    warm_up()
    with workers(cores()) as pool:
        results = list(pool.map(gains, range(positions), [games] * positions))
    for level in ENGINES:
        print(
            f"{level} overrates the double by {Estimate.of([said[level] - real for real, said in results])}"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
