"""The luck of a throw: its value less the mean of all 21. It averages zero however the game is played."""

from functools import cache

import numpy as np

from aceydeucey.engine.boards import throw_board
from aceydeucey.engine.kernels.board import THROWS
from aceydeucey.engine.levels import Beam
from aceydeucey.engine.searcher import POINTS, THROW_CHANCES, Searcher
from aceydeucey.engine.weights import shipped_net
from aceydeucey.records import Game
from aceydeucey.rules import Position, Rules, Side

BEAM = Beam(2, 0.04)
_PLACE = {(high, low): place for place, (high, low, _) in enumerate(THROWS)}
_OPENING_CHANCES = np.array([(high != low) / 15 for high, low, _ in THROWS])


@cache
def _searcher(rules: Rules) -> Searcher:
    return Searcher(shipped_net(rules.preset).weights, rules, BEAM.width)


def throw_luck(position: Position, *, first: bool = False) -> float:
    """The thrower's luck in points, before the cube. `position` has the dice on it."""
    rules, (high, low) = position.rules, position.stage.dice
    values = _searcher(rules).best_of_throws(throw_board(position), BEAM)["outputs"] @ POINTS[rules.scoring]
    chances = _OPENING_CHANCES if first and rules.opening_dice_played else THROW_CHANCES
    return float(values[_PLACE[high, low]] - values @ chances)


def game_luck(game: Game) -> float:
    """White's luck in points, over all the throws of a game."""
    return sum(
        throw_luck(line.position, first=not number)
        * line.position.stake
        * (1 if line.side is Side.WHITE else -1)
        for number, line in enumerate(game.lines)
        if line.position.stage.dice
    )
