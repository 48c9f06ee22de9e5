"""How far back a game may be cut."""

from aceydeucey.rules import Side
from aceydeucey.table.game import TableGame
from aceydeucey.table.setup import Setup


def undo_point(game: TableGame, side: Side, whole: bool) -> int | None:
    """Return how many events stand once `side` undoes a choice, or with `whole` an action's, if it may."""
    if not (game.line and game.can_undo and game.line.side == side):
        return None
    choices, events = game.line.choices, game.events
    last = choices[-1]
    return next(index for index in choices if events[index].seq == events[last].seq) if whole else last


def take_back_point(setup: Setup, game: TableGame, side: Side) -> int | None:
    """Return how many events stand once `side` takes back its last throw that held a choice, if it may."""
    if setup.seat(side.other).is_person or game.phase in ("over", "resignation"):
        return None
    return next(
        (line.choices[0] for line in game.lines_backwards() if line.side == side and line.choices), None
    )


def correction_point(setup: Setup, game: TableGame) -> int | None:
    """Return how many events stand once the last typed dice are struck out, if they may be."""
    if not setup.manual_dice or (game.result and game.result.how != "borne-off"):
        return None
    return next((index for index in reversed(range(len(game.events))) if game.events[index].drew_dice), None)
