"""The game as PettingZoo and Gymnasium environments, for reinforcement learning. It needs the `rl` extra."""

try:
    from .environment import Environment
    from .single_agent import GymEnvironment
except ModuleNotFoundError as error:
    if error.name not in ("gymnasium", "pettingzoo"):
        raise
    raise ModuleNotFoundError(
        "aceydeucey.rl needs PettingZoo: install aceydeucey with its rl extra, as in pip install '.[rl]'"
    ) from error

env = Environment

__all__ = ["Environment", "GymEnvironment", "env"]
