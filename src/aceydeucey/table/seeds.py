"""Whose seed a sealed game waits for, which seeds it takes, and the dice that come next."""

from aceydeucey.records.seal import SEED
from aceydeucey.rules import Side
from aceydeucey.store import LOCAL_PROFILE
from aceydeucey.table.dice import Dice, system_dice
from aceydeucey.table.events import Pair, Refused
from aceydeucey.table.game import TableGame
from aceydeucey.table.setup import Setup
from aceydeucey.text import Message


def seed_due(setup: Setup, game: TableGame) -> Side | None:
    """Whoever runs the server is first: the last to give could pick the dice, knowing the secret."""
    if not game.sealed or game.result:
        return None
    missing = [side for side in setup.people if not game.sealed.seed(side)]
    return min(missing, key=lambda side: setup.seat(side).profile != LOCAL_PROFILE, default=None)


def check_seed(setup: Setup, game: TableGame, side: Side, seed: str) -> None:
    due = seed_due(setup, game)
    if game.sealed and game.sealed.seed(side):
        raise Refused(Message("table.seed_given", name=setup.seat(side).title))
    if not due:
        raise Refused(Message("table.no_seed"))
    if side != due:
        raise _waiting_for(setup, due)
    if not SEED.fullmatch(seed):
        raise Refused(Message("table.bad_seed"))


def next_pair(setup: Setup, game: TableGame, dice: Dice | None) -> Pair:
    """Dice that were taken back come again. New ones are from `dice`, or else from the game's seal.

    A host that seals no games has `system_dice`, and still keeps the seal of a game that was begun elsewhere.
    """
    if game.draws < len(game.seen):
        return game.seen[game.draws]
    if dice not in (None, system_dice) or not game.sealed:
        return (dice or system_dice)(game.number, game.draws)
    if due := seed_due(setup, game):
        raise _waiting_for(setup, due)
    return game.sealed.pair(game.draws)


def _waiting_for(setup: Setup, side: Side) -> Refused:
    return Refused(Message("table.not_now.seed", name=setup.seat(side).title))
