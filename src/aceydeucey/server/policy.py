"""Who may do what on a server, and how much. Every limit is well above real play."""

import time
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from aceydeucey.app.errors import Forbidden, TooMuch
from aceydeucey.app.friend import agreed
from aceydeucey.app.ports import Access, Capped, Concurrent, Policy, Rationed, Storage, Visitor
from aceydeucey.rules import count_of
from aceydeucey.table import saved_tables

MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60
LIVE_MINUTES = 30
NO_LIMIT = 2**63
_PAST_A_CAP = {
    "invitations": "you have {most} invitations waiting: withdraw one first",
    "devices": "you have {most} devices paired: remove one first",
    "actions": "this table has had its {most:,} actions: start a new one",
}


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


@dataclass
class AtOnce:
    """At most `each` of something for a visitor, and `in_all` on the server, with the refusal for each."""

    each: int
    past_each: str
    in_all: int = NO_LIMIT
    past_all: str = ""
    _held: Counter[int] = field(default_factory=Counter)

    @contextmanager
    def hold(self, profile: int, even_if_full: bool = False) -> Iterator[None]:
        if self._held[profile] >= self.each:
            raise TooMuch(self.past_each.format(most=self.each))
        if self._held.total() >= self.in_all and not even_if_full:
            raise TooMuch(self.past_all.format(most=self.in_all))
        self._held[profile] += 1
        try:
            yield
        finally:
            self._held -= Counter([profile])


class ServerPolicy(Policy):
    """A server that is not `shared` has only its owner, and limits little."""

    def __init__(self, storage: Storage, shared: bool) -> None:
        def most(count: int) -> int:
            return count if shared else NO_LIMIT

        self._storage = storage
        self.allowances: dict[Rationed, Allowance] = {
            "messages": Allowance(most(500), 10, "messages and requests in ten seconds"),
            "profiles": Allowance(most(100), HOUR, "new visitors an hour from one address"),
            "tables": Allowance(most(200), DAY, "new tables and invitations a day"),
            "loads": Allowance(most(120), MINUTE, "games opened in a minute"),
            "analyses": Allowance(most(100), HOUR, "reviews and rollouts an hour"),
        }
        self.caps: dict[Capped, int] = {"invitations": 20, "devices": 20, "actions": most(50_000)}
        self.at_once: dict[Concurrent, AtOnce] = {
            "questions": AtOnce(24, "{most} of your questions wait for the engine already"),
            "analyses": AtOnce(
                2, "{most} analyses are running already: wait for one, or cancel it",
                16, "the server is busy with {most} analyses: try again in a minute",
            ),
        }  # fmt: skip
        self.pages = AtOnce(
            most(16), "you have {most} pages open: close one",
            most(800), "the server is full. Try again in a while",
        )  # fmt: skip

    async def permit(self, visitor: Visitor, access: Access) -> None:
        if access == "owner" and visitor.role != "owner":
            raise Forbidden("only the server's owner can do that")
        if access != "guest" and visitor.role == "guest":
            raise Forbidden("a guest can play only the games that they are invited to")
        if access == "engine":
            await self._storage.run(self._refuse_during_a_game, visitor.profile)

    def _refuse_during_a_game(self, profile: int) -> None:
        store = self._storage.store
        for table in saved_tables(store, profile, since=datetime.now(UTC) - timedelta(minutes=LIVE_MINUTES)):
            if table.setup.apart and not table.standing.finished and not agreed(store.wishes(table.id)):
                raise Forbidden(
                    f"you are playing a friend in game {table.id}, so the engine is off until that is over, "
                    f"both of you allow hints, or nobody has moved for {LIVE_MINUTES} minutes"
                )

    def spend(self, profile: int | str, what: Rationed) -> None:
        """A visitor without a token is counted by their address."""
        self.allowances[what].spend(profile)

    def cap(self, what: Capped, count: int) -> None:
        if count >= self.caps[what]:
            raise TooMuch(_PAST_A_CAP[what].format(most=self.caps[what]))

    def hold(self, profile: int, what: Concurrent) -> AbstractContextManager[None]:
        return self.at_once[what].hold(profile)

    def hold_page(self, visitor: Visitor) -> AbstractContextManager[None]:
        return self.pages.hold(visitor.profile, even_if_full=visitor.role == "owner")
