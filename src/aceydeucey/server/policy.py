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
from aceydeucey.table import saved_tables
from aceydeucey.text import say

MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60
LIVE_MINUTES = 30
NO_LIMIT = 2**63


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
            key, count = ("server.seconds", left) if left < MINUTE else ("server.minutes", left / MINUTE)
            what, wait = say(f"server.ration.{self.what}"), say(key, count=int(count) + 1)
            raise TooMuch(say("server.rationed", most=self.most, what=what, wait=wait))
        self._spent[visitor] += 1


@dataclass
class AtOnce:
    """At most `each` of something for a visitor, and `in_all` on the server."""

    each: int
    what: str
    in_all: int = NO_LIMIT
    _held: Counter[int] = field(default_factory=Counter)

    @contextmanager
    def hold(self, profile: int, even_if_full: bool = False) -> Iterator[None]:
        if self._held[profile] >= self.each:
            raise TooMuch(say(f"server.limit.{self.what}", most=self.each))
        if self._held.total() >= self.in_all and not even_if_full:
            raise TooMuch(say(f"server.limit.{self.what}_in_all", most=self.in_all))
        self._held[profile] += 1
        try:
            yield
        finally:
            self._held -= Counter([profile])


class ServerPolicy(Policy):
    """A server that is not `shared` has only its owner, and limits little."""

    def __init__(self, storage: Storage, shared: bool) -> None:
        self._storage = storage
        self.at_once: dict[Concurrent, AtOnce] = {
            "questions": AtOnce(24, "questions"),
            "analyses": AtOnce(2, "analyses", in_all=16),
            "uploads": AtOnce(2, "uploads", in_all=8),
        }
        self.pages = AtOnce(NO_LIMIT, "pages")
        self.set_limits(shared)

    def set_limits(self, shared: bool) -> None:
        def most(count: int) -> int:
            return count if shared else NO_LIMIT

        self.allowances: dict[Rationed, Allowance] = {
            "messages": Allowance(most(500), 10, "messages"),
            "profiles": Allowance(most(100), HOUR, "profiles"),
            "tables": Allowance(most(200), DAY, "tables"),
            "loads": Allowance(most(120), MINUTE, "loads"),
            "analyses": Allowance(most(100), HOUR, "analyses"),
            "restored": Allowance(2000, DAY, "restored"),
            "chat": Allowance(20, MINUTE, "chat"),
        }
        self.caps: dict[Capped, int] = {
            "invitations": 20,
            "devices": 20,
            "links": 20,
            "actions": most(50_000),
            "imports": most(100),
        }
        self.pages.each, self.pages.in_all = most(16), most(800)

    async def permit(self, visitor: Visitor, access: Access) -> None:
        if access == "owner" and visitor.role != "owner":
            raise Forbidden(say("server.owner_only"))
        if access != "guest" and visitor.role == "guest":
            raise Forbidden(say("server.guest"))
        if access == "engine":
            await self._storage.run(self._refuse_during_a_game, visitor.profile)

    def _refuse_during_a_game(self, profile: int) -> None:
        store = self._storage.store
        for table in saved_tables(store, profile, since=datetime.now(UTC) - timedelta(minutes=LIVE_MINUTES)):
            if table.setup.apart and not table.standing.finished and not agreed(store.wishes(table.id)):
                raise Forbidden(say("server.live_game", table=table.id, minutes=LIVE_MINUTES))

    def spend(self, profile: int | str, what: Rationed) -> None:
        """A visitor without a token is counted by their address."""
        self.allowances[what].spend(profile)

    def cap(self, what: Capped, count: int) -> None:
        if count >= self.caps[what]:
            raise TooMuch(say(f"server.limit.{what}", most=self.caps[what]))

    def hold(self, profile: int, what: Concurrent) -> AbstractContextManager[None]:
        return self.at_once[what].hold(profile)

    def hold_page(self, visitor: Visitor) -> AbstractContextManager[None]:
        return self.pages.hold(visitor.profile, even_if_full=visitor.role == "owner")
