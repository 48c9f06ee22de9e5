"""The game as PettingZoo and Gymnasium environments, for reinforcement learning. It needs the `rl` extra."""

from aceydeucey.text import say

try:
    from .environment import Environment
    from .single_agent import GymEnvironment
except ModuleNotFoundError as error:
    if error.name not in ("gymnasium", "pettingzoo"):
        raise
    raise ModuleNotFoundError(say("rl.needs_extra")) from error

env = Environment

__all__ = ["Environment", "GymEnvironment", "env"]
