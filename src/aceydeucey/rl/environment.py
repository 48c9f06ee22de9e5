"""PettingZoo's interface to a game."""

import operator
import random
from typing import Any, ClassVar, SupportsIndex

from gymnasium import Space
from pettingzoo import AECEnv

from aceydeucey.engine.kernels.jit import Array
from aceydeucey.engine.kernels.selfplay import MOST_THROWS
from aceydeucey.players import Player
from aceydeucey.records import Record
from aceydeucey.rl import actions, pictures, spaces
from aceydeucey.rl.game import LiveGame
from aceydeucey.rl.kernel import OBSERVED
from aceydeucey.rl.opponent import Opponent
from aceydeucey.rules import EUROPEAN, HalfPlayed, Play, Position, RuleError, Rules, quoted
from aceydeucey.text import say

AGENTS = "player_0", "player_1"  # White and Black
_SEATS = {agent: seat for seat, agent in enumerate(AGENTS)}


class Environment(AECEnv):  # type: ignore[misc]
    """Single games, one step for each die. An `opponent` plays Black, and then `player_0` is the only agent.

    It does without PettingZoo's checking wrappers, which would cost more than the game does.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "aceydeucey_v0",
        "render_modes": ["ansi", "human", "svg"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        rules: Rules | str = EUROPEAN,
        *,
        opponent: Player | type | str | None = None,
        max_throws: int = MOST_THROWS,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise RuleError(say("rl.bad_render_mode", render_mode=quoted(str(render_mode))))
        if operator.index(max_throws) < 1:
            raise RuleError(say("rl.bad_max_throws", max_throws=max_throws))
        if not isinstance(rules, Rules | str):
            raise TypeError(say("rl.bad_rules", rules=quoted(repr(rules))))
        self.rules = Rules.parse(rules) if isinstance(rules, str) else rules
        self.max_throws, self.render_mode = max_throws, render_mode
        self._opponent = None if opponent is None else Opponent(opponent, self.rules)
        self.possible_agents = list(AGENTS[:1] if self._opponent else AGENTS)
        self.action_spaces = {agent: spaces.action_space() for agent in self.possible_agents}
        self.observation_spaces = {agent: spaces.observation_space() for agent in self.possible_agents}
        self._dice = random.Random()

    def __getattr__(self, name: str) -> Any:
        if name in ("_game", "agents", "agent_selection", "position"):
            raise AttributeError(say("rl.no_game"))
        raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin a game, from `options["position"]` if that is given. Without a seed, the dice run on."""
        start = (options or {}).get("position")
        if not isinstance(start, Position | HalfPlayed | str | None):
            raise TypeError(say("rl.bad_position", start=quoted(repr(start))))
        start = Position.parse(start) if isinstance(start, str) else start
        dice = self._dice if seed is None else random.Random(operator.index(seed))
        self._game, self._dice = LiveGame(self.rules, dice, self.max_throws, start), dice
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._hand_over()

    def observe(self, agent: str) -> dict[str, Array]:
        seen = self._game.seen[_SEATS[agent]].copy()
        return {"observation": seen[:OBSERVED], "action_mask": seen[OBSERVED:]}

    def step(self, action: SupportsIndex | None) -> None:
        """Take an action. An illegal one raises a `RuleError` that says why, and changes nothing."""
        if not self._game.over:
            self._game.act(actions.checked(action))
            self._hand_over()
        elif self.agents:
            self._was_dead_step(action)
        else:
            raise RuleError(say("rl.game_over"))

    def _hand_over(self) -> None:
        game = self._game
        if self._opponent and game.mover and not game.over:
            self._opponent.play(game, self._dice.getrandbits(32))
        self.agent_selection = AGENTS[0 if self._opponent else game.mover]
        if game.over:
            for agent in self.agents:
                self.rewards[agent] = game.points if _SEATS[agent] == game.mover else -game.points
                (self.terminations if game.points else self.truncations)[agent] = True
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        if self.render_mode is None:
            raise RuleError(say("rl.no_render_mode"))
        picture = (pictures.as_svg if self.render_mode == "svg" else pictures.as_text)(self.position)
        if self.render_mode != "human":
            return picture
        print(picture)
        return None

    def close(self) -> None:
        """It holds nothing that needs closing."""

    @property
    def position(self) -> actions.Moment:
        """The game as the library has it: a `Position`, or in the middle of a stage a `HalfPlayed`."""
        return self._game.history.now

    def record(self) -> Record:
        """The game up to its last whole stage, to save or to review."""
        return Record.of([self._game.history.game])

    def to_notation(self, action: SupportsIndex) -> str:
        """Write an action, legal now or not, as a move such as `13/7*` or a named double such as `55`."""
        return str(actions.play_of(self.position, actions.checked(action)))

    def to_actions(self, play: Play | str) -> list[int]:
        """Read one move or several, as far as the end of the chain, as the legal actions that make them."""
        if not isinstance(play, Play | str):
            raise TypeError(say("rl.bad_play", play=quoted(repr(play))))
        return actions.read(self.position, play)
