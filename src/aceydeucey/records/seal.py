"""Dice that both can check: a secret, sealed by its hash, and the throws that follow from it.

docs/dice.md specifies the derivation. A change to it is a new version, and the old one stays.
"""

import hashlib
import hmac
import itertools
import re
import secrets
from dataclasses import dataclass, field, replace
from typing import Self

from aceydeucey.rules import Side
from aceydeucey.text import say

VERSION = 1
SEED = re.compile("[0-9a-f]{32}")
SECRET = re.compile("[0-9a-f]{64}")
_EVEN_SHARES = 252  # 7 times 36: a byte from here up would favour four of the throws


def new_secret() -> str:
    return secrets.token_hex(32)


def new_seed() -> str:
    return secrets.token_hex(16)


def hash_of(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Seal:
    """What fixes one game's dice. A seed that was not given is empty, and so is a secret that is withheld."""

    hash: str
    white: str = ""
    black: str = ""
    secret: str = field(default="", repr=False)
    version: int = VERSION

    @classmethod
    def of(cls, secret: str, version: int = VERSION) -> Self:
        return cls(hash_of(secret), secret=secret, version=version)

    def seed(self, side: Side) -> str:
        return self.white if side == Side.WHITE else self.black

    def with_seed(self, side: Side, seed: str) -> Self:
        return replace(self, white=seed) if side == Side.WHITE else replace(self, black=seed)

    def pair(self, index: int) -> tuple[int, int]:
        """Return the game's pair of dice at `index`, counting from 0 and from the deciding dice."""
        if not self.secret or self.version != VERSION:
            raise ValueError(say("records.dice.secret_version", version=VERSION))
        subject = f"aceydeucey-dice:{VERSION}:{self.white}:{self.black}:{index}"
        blocks = (
            hmac.digest(self.secret.encode(), f"{subject}:{block}".encode(), "sha256")
            for block in itertools.count()
        )
        byte = next(byte for block in blocks for byte in block if byte < _EVEN_SHARES)
        first, second = divmod(byte % 36, 6)
        return first + 1, second + 1

    def to_json(self) -> dict[str, object]:
        seeds = {side: self.seed(side) for side in Side}
        return {"version": self.version, "hash": self.hash, "seeds": seeds, "secret": self.secret or None}
