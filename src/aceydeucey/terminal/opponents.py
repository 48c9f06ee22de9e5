"""Who plays the computer's seat, and who gives the hints."""

from pathlib import Path

from aceydeucey.players import Player, heuristic, load_bot
from aceydeucey.rules import quoted
from aceydeucey.table import Refused, Seat

DEFAULT_LEVEL = "heuristic"


def computer(level: str) -> Player:
    return heuristic


def adviser() -> Player:
    """The player behind `hint` and `finish`."""
    return heuristic


def opponent_seat(choice: str, level: str = DEFAULT_LEVEL) -> Seat:
    """Seat `computer`, or a bot's `file.py:function`, with its whole path so that it resumes anywhere."""
    if choice.lower() == "computer":
        return Seat.computer(level)
    file, suffix, function = choice.rpartition(".py")
    if not suffix:
        raise Refused(
            f"the opponent is computer, human or a bot such as my_bot.py:choose, not {quoted(choice)}"
        )
    path = Path(file + suffix).expanduser()
    return Seat.bot(path.stem, f"{path.resolve()}{function}")


def player_for(seat: Seat) -> Player:
    return load_bot(seat.player) if seat.kind == "bot" else computer(seat.player)
