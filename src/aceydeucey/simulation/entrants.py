"""Who can be seated in a duel, by name, so that a worker process can seat them too."""

import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from aceydeucey.engine import LEVELS, Engine
from aceydeucey.players import BotError, Player, heuristic, load_bot, random_player
from aceydeucey.rules import Position, RuleError, quoted
from aceydeucey.simulation.gnubg import SEATS, GnuBackgammon
from aceydeucey.simulation.threads import per_thread
from aceydeucey.text import say


@per_thread(8)
def entrant(name: str, contents: bytes | None = None) -> Callable[[int], Player]:
    """Return what makes the named player for a game with some seed. `contents` stands in for its file."""
    file = file_of(name)
    if file is None or contents is None:
        return _seat(name)
    with TemporaryDirectory() as temporary:
        folder = Path(temporary).resolve()
        (copy := folder / Path(file).name).write_bytes(contents)
        try:
            return _seat(f"{copy}{name.removeprefix(file)}")
        except BotError as error:
            reason = str(error).replace(quoted(str(copy), 200), quoted(file, 200))
            raise BotError(say("engine.player.on_a_worker", reason=reason)) from error
        finally:
            if str(folder) in sys.path:  # where loading a bot put it
                sys.path.remove(str(folder))


def check_entrant(name: str, start: Position) -> None:
    """Refuse a player that cannot be seated, or cannot play on these terms."""
    player = entrant(name)(0)
    if isinstance(player, Engine):
        player.evaluator(start)  # refuses another preset's weights
    elif isinstance(player, GnuBackgammon):
        player.check(start)


def file_of(name: str) -> str | None:
    """The file of weights or of a bot that a name holds."""
    file, found, _ = name.partition(".safetensors")
    if found:
        return file + found
    file, found, _ = name.rpartition(".py")
    return file + found or None


def contents_of(name: str) -> bytes | None:
    file = file_of(name)
    return Path(file).expanduser().read_bytes() if file else None


def _seat(name: str) -> Callable[[int], Player]:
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
            say("engine.player.unknown", name=quoted(name), levels=", ".join(LEVELS), seats=", ".join(SEATS))
        )
    return lambda seed: player
