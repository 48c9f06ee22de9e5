"""A player seated in an environment."""

from typing import Self

from aceydeucey.players import Player, as_player, ask_play
from aceydeucey.rl.actions import actions_of
from aceydeucey.rl.game import LiveGame
from aceydeucey.rules import Position, RuleError, Rules, quoted, stage_of
from aceydeucey.simulation.entrants import check_entrant, entrant
from aceydeucey.text import say


class Opponent:
    """A name is looked up at each turn, so that an environment can be pickled or handed to another thread."""

    def __init__(self, player: Player | type | str, rules: Rules) -> None:
        if isinstance(player, str):
            check_entrant(player, Position.start(rules))
        elif not (callable(player) or hasattr(player, "choose")):
            raise RuleError(say("rl.bad_opponent", player=quoted(repr(player))))
        self._player = player if isinstance(player, str) else as_player(player)

    def __deepcopy__(self, _: object) -> Self:
        return self  # a search copies the game many times, and the player can be shared

    def play(self, game: LiveGame, seed: int) -> None:
        """Play Black for as long as it is Black's turn."""
        player = entrant(self._player)(seed) if isinstance(self._player, str) else self._player
        while game.mover and not game.over:
            position, made = stage_of(game.history.now)
            if made:
                raise RuleError(say("rl.half_played"))
            for action in actions_of(ask_play(player, position)):
                game.act(action)
