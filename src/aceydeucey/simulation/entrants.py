"""Who can be seated in a duel, by name, so that a worker process can seat them too."""

from collections.abc import Callable
from functools import cache

from aceydeucey.engine import LEVELS, Engine
from aceydeucey.players import Player, heuristic, load_bot, random_player
from aceydeucey.rules import RuleError, quoted
from aceydeucey.simulation.gnubg import SEATS, GnuBackgammon


@cache
def entrant(name: str) -> Callable[[int], Player]:
    """Return what makes the named player for a game with some seed."""
    if name == "random":
        return random_player
    file, found, level = name.partition(".safetensors")
    player: Player
    if found:
        player = Engine(level.removeprefix(":") or "expert", weights=file + found)
    elif name in LEVELS:
        player = Engine(name)
    elif name == "heuristic":
        player = heuristic
    elif name in SEATS:
        player = GnuBackgammon(SEATS[name])
    elif ".py" in name:
        player = load_bot(name)
    else:
        raise RuleError(
            f"there is no player {quoted(name)}: choose from {', '.join(LEVELS)}, heuristic, random, "
            f"{', '.join(SEATS)}, a .safetensors file of weights, or a bot such as my_bot.py:choose"
        )
    return lambda seed: player
