"""One game played out on the kernels' boards, with the cube, and with the luck of each throw taken out."""

import random
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np

from aceydeucey.engine import Engine
from aceydeucey.engine.boards import chain_board, throw_board, thrower_first
from aceydeucey.engine.evaluator import Evaluator
from aceydeucey.engine.kernels.board import AGAIN, OFF, PLACES, THROWS
from aceydeucey.engine.kernels.jit import Array
from aceydeucey.engine.kernels.selfplay import MOST_THROWS
from aceydeucey.engine.levels import Beam
from aceydeucey.engine.searcher import OPENING_CHANCES, THROW_CHANCES
from aceydeucey.engine.stakes import Stakes
from aceydeucey.rules import CHECKERS, Cube, Match, Position, Rules, Side
from aceydeucey.rules.stakes import OUR_CUBE_RULES, CubeRules
from aceydeucey.simulation.threads import per_thread

# The luck is judged with the first. What that misses of a long chain is most of a rollout's noise.
BEAM, LONG_CHAIN_BEAM = Beam(4, 0.1, 1), Beam(32, 0.25, 4, 4)
_DICE = [(high, low) for high, low, _ in THROWS]


class Start(NamedTuple):
    """A position that is at `roll`, or over. With `waits`, the side to throw does so without doubling."""

    position: Position
    waits: bool = False
    cube_rules: CubeRules = OUR_CUBE_RULES

    @property
    def gammons_count(self) -> bool:
        """Under the Jacoby rule they do not, until the cube is turned."""
        cube = self.position.cube
        return not (self.cube_rules.jacoby and cube and not cube.owner)


class Throws:
    """The 21 throws from a board, by one narrow search, at some stakes. An `opening` is no double."""

    def __init__(self, evaluator: Evaluator, board: Array, beam: Beam, opening: bool = False) -> None:
        stakes = evaluator.stakes
        self.boards, self.outputs = evaluator.each_throw(board, beam)
        self.chances = OPENING_CHANCES if opening else THROW_CHANCES
        self.wins = self.outputs[:, :3].sum(axis=1, dtype=float)
        self.worths_by_cube = stakes.decided(self.boards, stakes.held(self.boards, self.outputs))
        self.worths = self.worths_by_cube[:, 0, stakes.owner]

    def luck(self, dice: tuple[int, ...], figures: Array) -> float:
        """Return what these dice add to the mean of some figures, one for each throw."""
        return float(figures[_DICE.index((dice[0], dice[1]))] - self.chances @ figures)


def play_out(start: Start, side: Side, seed: str, most_throws: int = MOST_THROWS) -> tuple[float, float]:
    """Return the game's worth to `side` and whether it won, each less its luck.

    Each side has its own run of dice, so that two starts with one seed stay in step after an extra throw.
    A game that ends in a drop is won as often as the engine expected at that point. One that is still
    going after `most_throws` is worth what the engine expects of the next throw.
    """
    position, cube_rules = start.position, start.cube_rules
    turn, cube, rules = position.turn, position.cube, position.rules
    evaluator = expert_evaluator(rules, turn, cube, position.match, cube_rules)
    if position.winner:
        points = position.points if start.gammons_count else position.stake
        return (1 if turn is side else -1) * evaluator.stakes.terms.pay(points), float(turn is side)
    dice = {each: random.Random(f"{seed} {each}") for each in Side}
    opening = rules.opening_dice_played and position.white == position.black == rules.starting_checkers
    board, may_double = throw_board(position), position.can_double and not start.waits
    total = np.zeros(2)  # the worth and the lead over an even chance, for `side`
    for thrown in range(most_throws + 1):
        sign = 1 if turn is side else -1
        evaluator = expert_evaluator(rules, turn, cube, position.match, cube_rules)
        throws = Throws(evaluator, board, BEAM, opening and not thrown)
        if may_double and (answer := _answer_to_double(evaluator.stakes, throws)):
            if answer == "drop":
                worth, win = evaluator.stakes.terms.pay(evaluator.stakes.cube), throws.chances @ throws.wins
                break
            cube = Cube(2 * evaluator.stakes.cube, turn.other)
            evaluator = expert_evaluator(rules, turn, cube, position.match, cube_rules)
            throws = Throws(evaluator, board, BEAM)
        if thrown == most_throws:
            worth, win = throws.chances @ throws.worths, throws.chances @ throws.wins
            break
        (n,) = dice[turn].choices(range(len(_DICE)), throws.chances.tolist())
        total -= sign * np.array([throws.luck(_DICE[n], figures) for figures in (throws.worths, throws.wins)])
        board, outputs = _played(evaluator, board, throws, n)
        if board[OFF] == CHECKERS:
            worth, win = evaluator.stakes.held(board[None], outputs[None])[0, 0, 0], 1.0
            break
        turn, board, may_double = turn if board[AGAIN] else turn.other, thrower_first(board), True
    total += sign * np.array([worth, win - 0.5])
    return float(total[0]), float(total[1] + 0.5)


@per_thread(1)
def _expert() -> Engine:
    return Engine("expert")


@per_thread(256)
def expert_evaluator(
    rules: Rules,
    turn: Side = Side.WHITE,
    cube: Cube | None = None,
    match: Match | None = None,
    cube_rules: CubeRules = OUR_CUBE_RULES,
) -> Evaluator:
    engine = _expert()
    engine.cube_rules = cube_rules  # an evaluator keeps those that it was made with
    return engine.evaluator(replace(Position.start(rules, turn=turn), cube=cube, match=match))


def _answer_to_double(stakes: Stakes, throws: Throws) -> str | None:
    """Return `take` or `drop` if the thrower doubles."""
    if not stakes.may_gain_by_doubling:
        return None
    hold, take, drop = stakes.cube_worths((throws.worths_by_cube.T @ throws.chances).T)
    return None if stakes.cube_action(hold, take, drop) == "no-double" else "take" if take <= drop else "drop"


def _played(evaluator: Evaluator, board: Array, throws: Throws, n: int) -> tuple[Array, Array]:
    """Return the board and outputs after a throw. The narrow search lists only an ordinary throw in full."""
    high, low = _DICE[n]
    if high != low and (high, low) != (2, 1):
        return throws.boards[n], throws.outputs[n]
    chain = np.concatenate((board[:PLACES], _dice_bytes(evaluator.stakes.rules, high, low)))
    return evaluator.quick_best(chain, LONG_CHAIN_BEAM)


@cache
def _dice_bytes(rules: Rules, high: int, low: int) -> Array:
    return chain_board(Position.start(rules).throw(high, low))[PLACES:]
