"""How a match goes on when no person acts: what plays itself, when the computer moves, and Finish now.

Each function returns an action to make, or a question to put to a player, and changes nothing.
"""

from collections.abc import Callable, Iterable, Sequence

from aceydeucey.rules import Side
from aceydeucey.table.asking import Question
from aceydeucey.table.events import Action, Refused
from aceydeucey.table.setup import Seat
from aceydeucey.table.table import Table
from aceydeucey.text import Message

STAND_IN = Seat.computer("expert")
"""Who plays a person's bear-off."""


class FinishStopped(Refused):
    """The bear-off has come to a decision that its player must make."""


def next_due(
    table: Table, *, auto_throw: bool = True, plays_forced: Callable[[Seat], bool] = lambda seat: True
) -> Action | Question | None:
    """Return what needs no person. `plays_forced` says whether a person's forced moves play themselves."""
    if action := table.routine(auto_throw=auto_throw):
        seat = table.setup.seat(action.side)
        return None if action.kind == "forced" and seat.is_person and not plays_forced(seat) else action
    return table.question()


def can_finish(table: Table, sides: Iterable[Side]) -> bool:
    """Say whether Finish now can begin, or go on, for the people at one device. A hit or a double ends it."""
    game = table.game
    return game.phase in ("throw", "dice", "move", "name", "done") and all(map(game.is_home, sides))


def check_finish(table: Table, sides: Sequence[Side]) -> None:
    if not can_finish(table, sides):
        raise Refused(Message("table.not_home", two=len(sides) == 2))


def next_in_finish(table: Table, sides: Sequence[Side]) -> Action | Question | None:
    """Return the next step of their bear-off. `STAND_IN` answers a question, through `unless_doubling`."""
    game, question = table.game, table.question(stand_in=True)
    if not (question and question.side in sides and can_finish(table, sides)):
        return None
    if game.phase == "done":
        return Action("done", question.side)
    return Action("throw", question.side) if game.phase == "throw" and not game.can_double else question


def unless_doubling(action: Action) -> Action:
    if action.kind == "double":
        raise FinishStopped(Message("table.finish_double"))
    return action
