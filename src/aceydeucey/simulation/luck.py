"""The luck of a throw: its value less the mean of all 21. It averages zero however the game is played."""

from aceydeucey.engine.boards import throw_board
from aceydeucey.records import Game
from aceydeucey.rules import Position, Side
from aceydeucey.simulation.playout import BEAM, Throws, expert_judge


def throw_luck(position: Position, *, first: bool = False) -> float:
    """The thrower's luck in points, before the cube. `position` has the dice on it."""
    opening = first and position.rules.opening_dice_played
    throws = Throws(expert_judge(position.rules), throw_board(position), BEAM, opening)
    return throws.luck(position.stage.dice)[0]


def game_luck(game: Game) -> float:
    """White's luck in points, over all the throws of a game."""
    return sum(
        throw_luck(line.position, first=not number)
        * line.position.stake
        * (1 if line.side is Side.WHITE else -1)
        for number, line in enumerate(game.lines)
        if line.position.stage.dice
    )
