"""Whose seed a sealed game waits for, and which seeds it takes."""

from aceydeucey.records.seal import SEED
from aceydeucey.rules import Side
from aceydeucey.store import LOCAL_PROFILE
from aceydeucey.table.events import Refused
from aceydeucey.table.game import Game
from aceydeucey.table.setup import Setup


def seed_due(setup: Setup, game: Game) -> Side | None:
    """Whoever runs the server is first: the last to give could pick the dice, knowing the secret."""
    if not game.sealed or game.result:
        return None
    missing = [side for side in setup.people if not game.sealed.seed(side)]
    return min(missing, key=lambda side: setup.seat(side).profile != LOCAL_PROFILE, default=None)


def check_seed(setup: Setup, game: Game, side: Side, seed: str) -> None:
    due = seed_due(setup, game)
    if game.sealed and game.sealed.seed(side):
        raise Refused(f"the seed of {setup.seat(side).title} has been given, and cannot be changed")
    if not due:
        raise Refused("this game takes no seed now")
    if side != due:
        raise Refused(f"not now: waiting for the seed of {setup.seat(due).title}")
    if not SEED.fullmatch(seed):
        raise Refused("a seed is 32 hexadecimal digits, in lower case")
