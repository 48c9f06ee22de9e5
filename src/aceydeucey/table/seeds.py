"""Whose seed a sealed game waits for, which seeds it takes, and the dice that come next."""

from aceydeucey.records.seal import SEED
from aceydeucey.rules import Side
from aceydeucey.store import LOCAL_PROFILE
from aceydeucey.table.dice import Dice, system_dice
from aceydeucey.table.events import Pair, Refused
from aceydeucey.table.game import TableGame
from aceydeucey.table.setup import Setup


def seed_due(setup: Setup, game: TableGame) -> Side | None:
    """Whoever runs the server is first: the last to give could pick the dice, knowing the secret."""
    if not game.sealed or game.result:
        return None
    missing = [side for side in setup.people if not game.sealed.seed(side)]
    return min(missing, key=lambda side: setup.seat(side).profile != LOCAL_PROFILE, default=None)


def check_seed(setup: Setup, game: TableGame, side: Side, seed: str) -> None:
    due = seed_due(setup, game)
    if game.sealed and game.sealed.seed(side):
        raise Refused(f"the seed of {setup.seat(side).title} has been given, and cannot be changed")
    if not due:
        raise Refused("this game takes no seed now")
    if side != due:
        raise _waiting_for(setup, due)
    if not SEED.fullmatch(seed):
        raise Refused("a seed is 32 hexadecimal digits, in lower case")


def next_pair(setup: Setup, game: TableGame, dice: Dice | None) -> Pair:
    """Dice that were taken back come again. New ones are from `dice`, or else from the game's seal."""
    if game.draws < len(game.seen):
        return game.seen[game.draws]
    if dice or not game.sealed:  # a game saved before there were seals has none
        return (dice or system_dice)(game.number, game.draws)
    if due := seed_due(setup, game):
        raise _waiting_for(setup, due)
    return game.sealed.pair(game.draws)


def _waiting_for(setup: Setup, side: Side) -> Refused:
    return Refused(f"not now: waiting for the seed of {setup.seat(side).title}")
