"""One game played out on the kernels' boards, with the cube, and with the luck of each throw taken out."""

import random
from dataclasses import replace
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from aceydeucey.engine import Engine
from aceydeucey.engine.boards import chain_board, throw_board, thrower_first
from aceydeucey.engine.cube import MINE, THEIRS
from aceydeucey.engine.judge import Judge
from aceydeucey.engine.kernels.board import AGAIN, OFF, PLACES, THROWS
from aceydeucey.engine.kernels.jit import Array
from aceydeucey.engine.kernels.selfplay import MOST_THROWS
from aceydeucey.engine.levels import Beam
from aceydeucey.engine.searcher import THROW_CHANCES
from aceydeucey.engine.stakes import BEAR_OFF, part_of_game
from aceydeucey.rules import CHECKERS, Cube, Match, Position, Rules, Side
from aceydeucey.simulation.threads import per_thread

BEAM = Beam(2, 0.04)
_DICE = [(high, low) for high, low, _ in THROWS]
_OPENING_CHANCES = np.array([(high != low) / 15 for high, low in _DICE])
# A double that looks this much worse than holding, in single wins, is not looked at throw by throw.
_NO_DOUBLE = 0.15


class Start(NamedTuple):
    """A position that is at `roll`, or over. With `waits`, the side to throw does so without doubling."""

    position: Position
    waits: bool = False


class Throws:
    """The 21 throws from a board, by one narrow search, at the judge's stakes. An `opening` is no double.

    The cube model is slower than the search. With `quick`, it values six throws, and the rest lie between.
    """

    def __init__(
        self, judge: Judge, board: Array, beam: Beam, opening: bool = False, quick: bool = False
    ) -> None:
        self.stakes = judge.stakes
        self.boards, self.outputs = judge.each_throw(board, 0, beam)
        self.chances = _OPENING_CHANCES if opening else THROW_CHANCES
        self.wins = self.outputs[:, :3].sum(axis=1, dtype=float)
        self._quick = quick and not self.stakes.plain and part_of_game(board) != BEAR_OFF

    @cached_property
    def worths(self) -> Array:
        return self.worths_with(self.stakes.cube, self.stakes.owner)

    def worths_with(self, cube: int, owner: int | None) -> Array:
        stakes = self.stakes
        if stakes.plain:
            points: Array = self.outputs @ stakes.points
            return points
        dead = self.outputs @ stakes.weights()
        valued = np.argsort(dead)[::4] if self._quick else np.arange(len(dead))
        worths = np.array([stakes.worth_with(cube, owner, self.boards[n], self.outputs[n]) for n in valued])
        return np.interp(dead, dead[valued], worths) if self._quick else worths

    def luck(self, dice: tuple[int, ...], figures: Array) -> float:
        """Return what these dice add to the mean of some figures, one for each throw."""
        return float(figures[_DICE.index((dice[0], dice[1]))] - self.chances @ figures)


def play_out(start: Start, side: Side, seed: str, most_throws: int = MOST_THROWS) -> tuple[float, float]:
    """Return the game's worth to `side` and whether it won, each less its luck.

    Each side has its own run of dice, so that two starts with one seed stay in step after an extra throw.
    A game that ends in a drop is won as often as the engine expected at that point. One that is still
    going after `most_throws` is worth what the engine expects of the next throw.
    """
    position = start.position
    turn, cube, rules = position.turn, position.cube, position.rules
    judge = expert_judge(rules, turn, cube, position.match)
    if position.winner:
        return (1 if turn is side else -1) * judge.stakes.terms.pay(position.points), float(turn is side)
    dice = {each: random.Random(f"{seed} {each}") for each in Side}
    opening = rules.opening_dice_played and position.white == position.black == rules.starting_checkers
    board, may_double = throw_board(position), position.can_double and not start.waits
    total = np.zeros(2)  # the worth and the lead over an even chance, for `side`
    for thrown in range(most_throws + 1):
        sign = 1 if turn is side else -1
        judge = expert_judge(rules, turn, cube, position.match)
        throws = Throws(judge, board, BEAM, opening and not thrown, quick=True)
        if may_double and (answer := _answer_to_double(judge, board, throws)):
            if answer == "drop":
                worth, win = judge.stakes.terms.pay(judge.stakes.cube), throws.chances @ throws.wins
                break
            cube = Cube(2 * judge.stakes.cube, turn.other)
            judge = expert_judge(rules, turn, cube, position.match)
            throws = Throws(judge, board, BEAM, quick=True)
        if thrown == most_throws:
            worth, win = throws.chances @ throws.worths, throws.chances @ throws.wins
            break
        (n,) = dice[turn].choices(range(len(_DICE)), throws.chances.tolist())
        total -= sign * np.array([throws.luck(_DICE[n], figures) for figures in (throws.worths, throws.wins)])
        board, outputs = _played(judge, board, throws, n)
        if board[OFF] == CHECKERS:
            worth, win = judge.stakes.worth(board, outputs), 1.0
            break
        turn, board, may_double = turn if board[AGAIN] else turn.other, thrower_first(board), True
    total += sign * np.array([worth, win - 0.5])
    return float(total[0]), float(total[1] + 0.5)


@per_thread(1)
def _expert() -> Engine:
    return Engine("expert")


@per_thread(256)
def expert_judge(
    rules: Rules, turn: Side = Side.WHITE, cube: Cube | None = None, match: Match | None = None
) -> Judge:
    return _expert().judge(replace(Position.start(rules, turn=turn), cube=cube, match=match))


def _answer_to_double(judge: Judge, board: Array, throws: Throws) -> str | None:
    """Return `take` or `drop` if the thrower doubles."""
    stakes = judge.stakes
    if stakes.owner is None or not stakes.terms.may_gain_by_doubling(MINE, stakes.cube, stakes.owner):
        return None
    hold, drop = throws.chances @ throws.worths, stakes.terms.pay(stakes.cube)
    roughly = stakes.prospect(board, throws.chances @ throws.outputs).doubled(MINE, stakes.cube)
    if roughly < hold - _NO_DOUBLE * judge.unit:
        return None
    take = throws.chances @ throws.worths_with(2 * stakes.cube, THEIRS)
    return None if min(take, drop) < hold else "take" if take <= drop else "drop"


def _played(judge: Judge, board: Array, throws: Throws, n: int) -> tuple[Array, Array]:
    """Return the board and outputs after a throw. The narrow search lists only an ordinary throw in full."""
    high, low = _DICE[n]
    if high != low and (high, low) != (2, 1):
        return throws.boards[n], throws.outputs[n]
    chain = np.concatenate((board[:PLACES], _dice_bytes(judge.stakes.rules, high, low)))
    ends = judge.searcher.results(chain, judge.level.beam, judge.stakes.weights())
    nodes = judge.searcher.tree.nodes
    best = nodes[ends[nodes["value"][ends].argmax()]].copy()
    return best["board"], best["outputs"]


@cache
def _dice_bytes(rules: Rules, high: int, low: int) -> Array:
    return chain_board(Position.start(rules).throw(high, low))[PLACES:]
