"""Where expert loses most: master screens its decisions, and rollouts check the largest disagreements.

python benchmarks/errors.py [DECISIONS] [ROLLED_OUT] [GAMES_EACH]

A loss is in points, by master's own figures. Those include master's errors, so the rollouts say how much of
it is real. The cube is screened as if it stood in the centre before each of the same throws.
"""

import random
import sys
from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from aceydeucey import Position, play
from aceydeucey.coach.coach import coach_at
from aceydeucey.engine import warm_up
from aceydeucey.engine.boards import throw_board
from aceydeucey.engine.stakes import CONTACT, parts_of_game
from aceydeucey.rules import BAR, DOUBLE, DROP, RESERVE, TAKE
from aceydeucey.simulation.estimate import Estimate
from aceydeucey.simulation.playout import Start, play_out
from aceydeucey.simulation.workers import cores, workers

A_GAME = 10  # decisions screened from each game
CUBE_AT_START = Position.start(cube=True)


class Disagreement(NamedTuple):
    kind: str
    loss: float
    position: Position
    masters: Start
    experts: Start


def kind_of(position, masters, experts):
    """The first of these in which the two plays differ."""
    side = position.turn
    mine, theirs = ([each.end.checkers(whose) for each in (masters, experts)] for whose in (side, side.other))
    if masters.named != experts.named:
        return "naming"
    if parts_of_game(throw_board(position)[None]) != CONTACT:
        return "the race home"
    if theirs[0] != theirs[1]:
        return "hitting"
    if mine[0][RESERVE] != mine[1][RESERVE]:
        return "entering"
    points = [[count > 1 for count in checkers[1:BAR]] for checkers in mine]
    return "priming" if points[0] != points[1] else "spare checkers"


def about_the_play(position):
    verdict = coach_at("master").verdict(position, coach_at("expert").engine.rank(position, 1)[0].plays)
    made, best = verdict.made, verdict.best
    if made.loss:
        yield Disagreement(
            kind_of(position, best, made), made.loss, position, Start(best.end), Start(made.end)
        )


def about_the_cube(position):
    position = replace(position, stage=CUBE_AT_START.stage, cube=CUBE_AT_START.cube)
    advice, expert = coach_at("master").engine.cube_action(position), coach_at("expert").engine
    if advice is None or advice.no_double > 1.2:
        return
    doubled = position.apply(DOUBLE)
    starts = Start(position, waits=True), Start(doubled.apply(TAKE if advice.take <= advice.drop else DROP))
    doubles = advice.action == "double"
    if doubles != expert.doubles(position):
        loss = abs(advice.no_double - min(advice.take, advice.drop))
        yield Disagreement("the cube", loss, position, starts[doubles], starts[not doubles])


def screen(seed):
    """A game's number of throws, and the disagreements at a few of them."""
    expert = coach_at("expert").engine
    throws = [line.position for line in play(expert, expert, seed=seed).games[0].lines]
    chosen = random.Random(seed).sample(throws, A_GAME)
    return len(throws), [found for each in chosen for found in (*about_the_play(each), *about_the_cube(each))]


def roll_out(found, games):
    side = found.position.turn
    seeds = (f"{found.position} {game}" for game in range(games))
    return (
        sum(play_out(found.masters, side, seed)[0] - play_out(found.experts, side, seed)[0] for seed in seeds)
        / games
    )


def main(decisions=1000, rolled_out=100, games=300):
    warm_up()
    with workers(cores()) as pool:
        screened = list(pool.map(screen, range(decisions // A_GAME)))
        everything = [found for _, in_game in screened for found in in_game]
        largest = sorted(everything, key=lambda found: -found.loss)[:rolled_out]
        checked = defaultdict(list)
        for found, loss in zip(largest, pool.map(roll_out, largest, [games] * len(largest)), strict=True):
            checked[found.kind].append((found.loss, loss))
            checked["all"].append((found.loss, loss))

    print(
        f"{'':15}{'found':>6}{'a side loses a game':>22}{'rolled out':>12}{'by master':>11}{'by rollout':>18}"
    )
    for kind in *sorted({found.kind for found in everything}), "all":
        ours = [[found.loss for found in each if kind in (found.kind, "all")] for _, each in screened]
        a_game = [
            sum(losses) * throws / 2 / A_GAME for losses, (throws, _) in zip(ours, screened, strict=True)
        ]
        row = f"{kind:15}{sum(map(len, ours)):6}{Estimate.of(a_game)!s:>22}"
        if pairs := checked[kind]:
            said, real = map(Estimate.of, zip(*pairs, strict=True))
            row += f"{len(pairs):12}{said.mean:+11.3f}{real!s:>18}"
        print(row)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
