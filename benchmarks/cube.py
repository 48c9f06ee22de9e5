"""Fit the cube's efficiency to a preset, and print the start of its match equity table.

python benchmarks/cube.py [european|backgammon] [GAMES]

Before each throw of self-played games, and for each place of the cube, the model's worth is set against
its own average over the 21 throws, less the same gap without a cube. Summed along the rest of the game as
the cube is turned, these gaps are the model's error with the luck taken out. Least squares moves each
efficiency to remove it.
"""

import random
import sys

import numpy as np

from aceydeucey.engine import Engine
from aceydeucey.engine.boards import throw_board, thrower_first
from aceydeucey.engine.kernels.board import AGAIN, OFF
from aceydeucey.engine.kernels.cube import CENTRED, MINE, THEIRS
from aceydeucey.engine.levels import Beam
from aceydeucey.engine.searcher import THROW_CHANCES
from aceydeucey.engine.stakes import EFFICIENCY, match_equity, parts_of_game
from aceydeucey.rules import CHECKERS, Position

BEAM = Beam(4, 0.1)
OWNERS = MINE, CENTRED, THEIRS


def play_game(evaluator, start, dice):
    """For each throw: the board and its outputs, those after all 21 throws, and which was thrown."""
    board, throws = throw_board(start), []
    while board[OFF] < CHECKERS:
        board = thrower_first(board).copy()
        board[AGAIN] = 1
        outputs = evaluator.rank(board, 1)[0].outputs
        ends = evaluator.each_throw(board, BEAM)
        (thrown,) = dice.choices(range(len(THROW_CHANCES)), THROW_CHANCES)
        throws.append((board[None], outputs[None], ends, thrown))
        board = ends[0][thrown]
    return throws


def sums_for_fit(stakes, game):
    """By part of the game: the sums of error times slope, and of slope squared."""
    sums, later = np.zeros((2, 3)), dict.fromkeys(OWNERS, 0.0)
    for board, outputs, (boards, after), thrown in reversed(game):
        now, held = stakes.held(board, outputs)[0, 0], stakes.held(boards, after)
        ahead, dead = THROW_CHANCES @ stakes.decided(boards, held)[:, 0], outputs[0] @ stakes.points
        net_error, (part,) = THROW_CHANCES @ after @ stakes.points - dead, parts_of_game(board)
        side, errors = MINE if boards[thrown, AGAIN] else THEIRS, {}
        taken = side * held[thrown, 1, -side]
        for owner in OWNERS:
            error = side * later[side * owner]
            if owner != -side and min(taken, 1) > side * held[thrown, 0, owner]:
                error = 2 * side * later[THEIRS] if taken < 1 else 0
            errors[owner] = error + ahead[owner] - now[owner] - net_error
            slope = (now[owner] - dead) / EFFICIENCY[stakes.rules.preset][part]
            sums[:, part] += errors[owner] * slope, slope * slope
        later = errors
    return sums


def main(preset, count):
    start, dice = (
        Position.start(preset, cube=True),
        random.Random(1),
    )
    evaluator = Engine().evaluator(start)
    games = [play_game(evaluator, start, dice) for _ in range(count)]
    for _ in range(2):
        sums = np.array([sums_for_fit(evaluator.stakes, game) for game in games])
        steps = sums[:, 0].sum(axis=0) / sums[:, 1].sum(axis=0)
        spreads = 1.96 * np.linalg.norm(sums[:, 0] - steps * sums[:, 1], axis=0) / sums[:, 1].sum(axis=0)
        EFFICIENCY[preset] = tuple((EFFICIENCY[preset] + steps).tolist())
    for part, efficiency, spread in zip(
        ("contact", "race", "bear-off"), EFFICIENCY[preset], spreads, strict=True
    ):
        print(f"{part:9} {efficiency:.2f} ± {spread:.2f}")

    table = match_equity(start.rules, True)
    print("\nThe chance to win the match, needing the row's points against the column's")
    for mine in range(1, 8):
        equities = (table.between_games(mine, theirs, 1 in (mine, theirs)) for theirs in range(1, 8))
        print(mine, *(f"{(1 + equity) / 2:6.1%}" for equity in equities))


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else "european", int(sys.argv[2]) if len(sys.argv) > 2 else 100)
