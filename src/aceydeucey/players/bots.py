"""Random play, and a user's own bot."""

import importlib.util
import random
import sys
from pathlib import Path
from typing import Any, cast

from aceydeucey.rules import Play, Position, quoted
from aceydeucey.text import say

from .asking import BotError, Player, describe_exception

_ANSWERS = "doubles", "takes", "accepts_resignation"


def random_player(seed: int | None = None) -> Player:
    """Return a player that picks evenly among the distinct results of each stage."""
    chance = random.Random(seed)

    def at_random(position: Position) -> Play:
        return chance.choice(position.plays())

    return at_random


def load_bot(name: str) -> Player:
    """Run a Python file and return the function or class named after a colon, by default `choose`."""
    file, _, function = (f"{name}:choose" if name.endswith(".py") else name).rpartition(":")
    path = Path(file).expanduser()
    spec = importlib.util.spec_from_file_location(f"aceydeucey_bot_{path.stem}", path)
    if path.suffix != ".py" or not spec or not spec.loader:
        raise BotError(say("cli.bot.not_a_bot", name=quoted(name, 200)))
    if not path.is_file():
        raise BotError(say("cli.bot.no_file", file=quoted(file, 200)))
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    # A bot may import the files beside it, as it can when it is run as a script.
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.append(folder)
    try:
        spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        raise BotError(
            say("cli.bot.loading", file=quoted(file, 200), error=describe_exception(error))
        ) from error
    player = getattr(module, function, None)
    if not callable(player):
        raise BotError(say("cli.bot.no_function", file=quoted(file, 200), function=quoted(function)))
    return as_player(player)


class _Choosing:
    """A player made of an object whose method `choose` gives its plays."""

    def __init__(self, bot: Any) -> None:
        self._bot, self.name = bot, getattr(bot, "name", type(bot).__name__)
        vars(self).update({name: getattr(bot, name) for name in _ANSWERS if hasattr(bot, name)})

    def __call__(self, position: Position) -> Play | str:
        play: Play | str = self._bot.choose(position)
        return play


def as_player(bot: Player | type) -> Player:
    """Return a player as it is, or make one of a class, which is called with no arguments."""
    made: Any = bot
    if isinstance(bot, type):
        try:
            made = bot()
        except (Exception, SystemExit) as error:
            raise BotError(
                say("cli.bot.making", name=bot.__name__, error=describe_exception(error))
            ) from error
    if callable(made):
        return cast(Player, made)
    if not callable(getattr(made, "choose", None)):
        raise BotError(say("cli.bot.cannot_choose", name=type(made).__name__))
    return _Choosing(made)
