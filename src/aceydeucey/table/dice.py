"""Where a table's dice come from."""

import hashlib
import secrets
from collections.abc import Callable, Iterable

from aceydeucey.table.events import Pair, Refused
from aceydeucey.text import Message

Dice = Callable[[int, int], Pair]
"""From a game's number and how many pairs it has used, deciding dice included, to the next pair."""


def system_dice(game: int, index: int) -> Pair:
    return _pair(secrets.randbelow(36))


def seeded_dice(seed: int) -> Dice:
    """Dice that depend only on the seed and their place in the match, so that a resumed game agrees."""

    def throw(game: int, index: int) -> Pair:
        digest = hashlib.sha256(f"{seed}:{game}:{index}".encode()).digest()
        return _pair(int.from_bytes(digest) % 36)

    return throw


def set_dice(throws: Iterable[Pair]) -> Dice:
    """The same listed dice in every game, for a lesson or a test."""
    listed = list(throws)

    def throw(game: int, index: int) -> Pair:
        if index >= len(listed):
            raise Refused(Message("table.dice_run_out"))
        return listed[index]

    return throw


def _pair(number: int) -> Pair:
    return number // 6 + 1, number % 6 + 1
