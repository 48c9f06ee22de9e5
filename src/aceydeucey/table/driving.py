"""How a match goes on when no person acts: what plays itself, when the computer moves, and Finish now.

Each function returns an action to make, or a question to put to a player, and changes nothing.
"""

from collections.abc import Callable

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


def can_finish(table: Table, side: Side) -> bool:
    return table.game.is_home(side) and not table.game.result


def only_bear_off_left(table: Table) -> bool:
    """Say whether the game could now be finished with nothing from a person, not even typed dice."""
    game = table.game
    return game.both_home and game.phase in ("throw", "move", "name", "done") and not table.setup.manual_dice


def next_in_finish(table: Table) -> Action | Question | None:
    """Return the next step of a bear-off. `STAND_IN` answers a question, through `unless_doubling`."""
    game, question = table.game, table.question(stand_in=True)
    if not question or not can_finish(table, question.side):
        return None
    if game.phase in ("doubled", "resignation"):
        raise FinishStopped(Message("table.finish_answer"))
    if game.phase == "done":
        return Action("done", question.side)
    return Action("throw", question.side) if game.phase == "throw" and not game.can_double else question


def unless_doubling(action: Action) -> Action:
    if action.kind == "double":
        raise FinishStopped(Message("table.finish_double"))
    return action
