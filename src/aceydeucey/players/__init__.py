"""A player is a function from a position to a play. These are the simple ones, and how to ask any."""

from .asking import BotError, Player, ask_doubles, ask_play, ask_resignation, ask_takes
from .bots import as_player, load_bot, random_player
from .rules_of_thumb import heuristic

__all__ = [
    "BotError",
    "Player",
    "as_player",
    "ask_doubles",
    "ask_play",
    "ask_resignation",
    "ask_takes",
    "heuristic",
    "load_bot",
    "random_player",
]
