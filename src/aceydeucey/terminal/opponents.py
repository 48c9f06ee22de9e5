"""Who sits opposite, and who gives the hints. The engine is loaded only when one of them needs it."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from aceydeucey import engine
from aceydeucey.engine.cache import first_use_notice
from aceydeucey.engine.levels import LEVELS, level_named
from aceydeucey.players import Player, heuristic, load_bot
from aceydeucey.rules import Position, Rules, Side, quoted
from aceydeucey.table import Refused, Seat
from aceydeucey.table.driving import STAND_IN
from aceydeucey.text import say

if TYPE_CHECKING:
    from aceydeucey.engine import Engine

HEURISTIC = "heuristic"


def opponent_seat(choice: str, level: str) -> Seat:
    """Seat the computer, or a bot's `file.py:function` with its whole path, so that it resumes anywhere."""
    if choice.lower() == "computer":
        level_named(level)
        return Seat.computer(level)
    if choice.lower() == HEURISTIC:
        return Seat.computer(HEURISTIC)
    if choice.lower() in LEVELS:
        raise Refused(say("terminal.is_a_level", level=choice.lower()))
    file, suffix, function = choice.rpartition(".py")
    if not suffix:
        raise Refused(say("terminal.no_opponent", choice=quoted(choice)))
    path = Path(file + suffix).expanduser()
    return Seat.bot(path.stem, f"{path.resolve()}{function}")


def needs_engine(seat: Seat) -> bool:
    return seat.kind == "computer" and seat.player != HEURISTIC


def player_for(seat: Seat) -> Player:
    if needs_engine(seat):
        return engine.Engine(seat.player)
    return load_bot(seat.player) if seat.kind == "bot" else heuristic


class HintEngine:
    """The engine behind `hint` and `finish`. `tell` tells the player when it has to compile first."""

    def __init__(self, rules: Rules, tell: Callable[[str], None]) -> None:
        self._rules, self._tell = rules, tell
        self._engine: Engine | None = None

    def ready(self) -> "Engine":
        if not self._engine:
            if notice := first_use_notice("correction.correct"):  # the last that warm_up compiles
                self._tell(notice)
            engine.warm_up(self._rules)
            self._engine = engine.Engine(STAND_IN.player)
        return self._engine

    def turns_to_go(self, position: Position) -> dict[Side, float]:
        """The turns that each side that is home can expect to need, if the engine is already running."""
        turns = {side: engine.expected_turns(position, side) for side in Side} if self._engine else {}
        return {side: expected for side, expected in turns.items() if expected}
