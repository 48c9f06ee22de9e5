"""How much one visitor may ask of a shared server. All of it is well above real play."""

import time
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field

from aceydeucey.rules import count_of
from aceydeucey.table import Refused

MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60


class TooMuch(Refused):
    """A limit has been reached. The same request can be made later."""


@dataclass
class Allowance:
    """At most `most` of something for each visitor, counted afresh every `seconds`."""

    most: int
    seconds: int
    what: str
    _spent: Counter[Hashable] = field(default_factory=Counter)
    _until: float = 0.0

    def spend(self, visitor: Hashable) -> None:
        now = time.monotonic()
        if now >= self._until:
            self._spent, self._until = Counter(), now + self.seconds
        if self._spent[visitor] >= self.most:
            left = self._until - now
            wait = (int(left) + 1, "second") if left < MINUTE else (int(left / MINUTE) + 1, "minute")
            raise TooMuch(f"the limit is {self.most:,} {self.what}: try again in {count_of(*wait)}")
        self._spent[visitor] += 1


class Limits:
    """A visitor is a profile, or without a token an address. An unshared server has only its owner."""

    def __init__(self, shared: bool) -> None:
        def most(count: int) -> int:
            return count if shared else 2**63

        self.messages = Allowance(most(500), 10, "messages and requests in ten seconds")
        self.profiles = Allowance(most(100), HOUR, "new visitors an hour from one address")
        self.tables = Allowance(most(200), DAY, "new tables and invitations a day")
        self.loads = Allowance(most(120), MINUTE, "games opened in a minute")
        self.analyses = Allowance(most(100), HOUR, "reviews and rollouts an hour")
        self.actions_at_a_table = most(50_000)
        self.connections_each = most(16)
        self.connections = most(800)
        self.invitations = 20
        self.devices = 20
