"""The luck of a throw: its value less the mean of all 21. It averages zero however the game is played."""

from aceydeucey.engine.boards import throw_board
from aceydeucey.engine.evaluator import Evaluator
from aceydeucey.engine.levels import Beam
from aceydeucey.records import Game
from aceydeucey.rules import Position, Side
from aceydeucey.simulation.playout import BEAM, Throws, expert_evaluator


def throw_luck(evaluator: Evaluator, position: Position, beam: Beam = BEAM, *, first: bool = False) -> float:
    """The thrower's luck, at the evaluator's stakes. `position` has the dice on it."""
    opening = first and position.rules.opening_dice_played and not position.stage.is_double
    throws = Throws(evaluator, throw_board(position), beam, opening)
    return throws.luck(position.stage.dice, throws.worths)


def game_luck(game: Game) -> float:
    """White's luck over all the throws of a game: in points, or in a match, whose win is 1 and loss -1."""

    def luck(position: Position, first: bool) -> float:
        rules = position.rules
        if position.match:
            return throw_luck(
                expert_evaluator(rules, position.turn, position.cube, position.match), position, first=first
            )
        return throw_luck(expert_evaluator(rules), position, first=first) * position.stake

    return sum(
        luck(line.position, not number) * (1 if line.side is Side.WHITE else -1)
        for number, line in enumerate(game.lines)
        if line.position.stage.dice
    )
