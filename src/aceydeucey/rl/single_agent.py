"""Gymnasium's interface to a game against one opponent."""

from typing import Any, SupportsIndex

import gymnasium

from aceydeucey.engine.kernels.jit import Array
from aceydeucey.engine.kernels.selfplay import MOST_THROWS
from aceydeucey.players import Player
from aceydeucey.rl import spaces
from aceydeucey.rl.environment import AGENTS, Environment
from aceydeucey.rules import CHECKERS, EUROPEAN, IllegalPlayError, RuleError, Rules
from aceydeucey.text import say

ID = "aceydeucey/AceyDeucey-v0"
_AGENT = AGENTS[0]
_WORST_LOSS = {"single": 1, "gammons": 3, "per-checker": CHECKERS}

Info = dict[str, Any]


class GymEnvironment(gymnasium.Env[Array, SupportsIndex]):
    """The agent plays White. `game` is the PettingZoo environment underneath."""

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        rules: Rules | str = EUROPEAN,
        *,
        opponent: Player | type | str = "club",
        max_throws: int = MOST_THROWS,
        render_mode: str | None = None,
    ) -> None:
        if opponent is None:
            raise RuleError(say("rl.needs_opponent"))
        self.game = Environment(rules, opponent=opponent, max_throws=max_throws, render_mode=render_mode)
        self.render_mode = render_mode
        self.action_space = spaces.action_space()
        self.observation_space = spaces.observation_space()["observation"]
        self._playing = False

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        super().reset(seed=seed)
        self.game.reset(int(self.np_random.integers(2**63)), options)
        self._playing = True
        return self._seen()

    def step(self, action: SupportsIndex) -> tuple[Array, float, bool, bool, Info]:
        """An illegal action forfeits the game at the worst score, since many learners know of no mask."""
        if not self._playing:
            raise RuleError(say("rl.not_in_play"))
        game = self.game
        try:
            # From a set position, the game may end before the agent has had anything to choose.
            if not (game.terminations[_AGENT] or game.truncations[_AGENT]):
                game.step(action)
        except IllegalPlayError as error:
            self._playing = False
            observation, info = self._seen()
            return (
                observation,
                -float(_WORST_LOSS[game.rules.scoring]),
                True,
                False,
                info | {"illegal": str(error)},
            )
        observation, info = self._seen()
        terminated, truncated = game.terminations[_AGENT], game.truncations[_AGENT]
        self._playing = not (terminated or truncated)
        return observation, float(game.rewards[_AGENT]), terminated, truncated, info

    def action_masks(self) -> Array:
        """The legal actions, under the name by which maskable learners ask for them."""
        return self.game.observe(_AGENT)["action_mask"].astype(bool)

    def render(self) -> Any:
        return self.game.render() if self.render_mode else None

    def _seen(self) -> tuple[Array, Info]:
        seen = self.game.observe(_AGENT)
        return seen["observation"], {"action_mask": seen["action_mask"]}


gymnasium.register(ID, f"{__name__}:{GymEnvironment.__name__}")
