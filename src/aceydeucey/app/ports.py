"""What a host provides. As they stand, these suit one visitor on one thread, and a server extends them."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Literal, NamedTuple, TypeVar, TypeVarTuple

from aceydeucey.app import engine_work
from aceydeucey.app.protocol.friends import Link
from aceydeucey.app.protocol.settings import Reach, Role
from aceydeucey.rules import RuleError, Rules
from aceydeucey.store import LinkRow, Store
from aceydeucey.table import Refused
from aceydeucey.text import say

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

Access = Literal["guest", "member", "engine", "owner"]
"""The least that a request needs. `engine` judges any position, which could be that of a game in play."""
Rationed = Literal["messages", "profiles", "tables", "loads", "analyses", "restored", "chat"]
Capped = Literal["invitations", "devices", "links", "actions", "imports"]
Concurrent = Literal["questions", "analyses", "uploads"]


class Visitor(NamedTuple):
    """A member is anybody but the owner in a club. Elsewhere they are a guest."""

    profile: int
    role: Role
    device: int


class Job(NamedTuple):
    """`forget` is called if what `work` wrote was not committed. Then `work` is tried again, by itself."""

    work: Callable[[], None]
    forget: Callable[[], None]


class Storage:
    """Runs the work that uses the store."""

    def __init__(self, store: Store) -> None:
        self.store = store

    async def run(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        return work(*arguments)

    async def commit(self, job: Job) -> None:
        """Return, or raise what the work raised, once all that it wrote is stored."""
        if error := self.commit_all([job])[0]:
            raise error

    def commit_all(self, jobs: list[Job]) -> list[Exception | None]:
        """Do these jobs in one transaction, and return how each ended."""
        with suppress(Exception), self.store.together():
            return [_outcome(job.work, RuleError) for job in jobs]
        # By itself a job meets its own failure, and one that only reads needs no room on the disk.
        for job in jobs:
            job.forget()
        return [_outcome(job.work, Exception) for job in jobs]


def _outcome(work: Callable[[], None], expected: type[Exception]) -> Exception | None:
    try:
        work()
    except expected as error:
        return error
    return None


class Runner:
    """Runs the functions of `engine_work`, up to `width` at once. Their arguments and results pickle."""

    width = 1
    slice = 1
    """The most lines of a review, or games of a rollout, in one call, which may hold up all else."""

    async def run(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        await asyncio.sleep(0)  # between the slices of a task, other requests have their turn
        return work(*arguments)

    async def prepare(self, rules: Rules) -> None:
        """Return once the engine can answer without a long wait."""
        await self.run(engine_work.warm_up, rules)

    async def prepare_bearoff(self, rules: Rules) -> None:
        """The same for a bear-off, where `prepare` leaves that for later."""


class Policy:
    """Who may do what, and how much. Each method raises `Forbidden` or `TooMuch`, and here none does."""

    async def permit(self, visitor: Visitor, access: Access) -> None:
        """Check that a visitor may make a request."""

    def spend(self, profile: int, what: Rationed) -> None:
        """Count one more of what is limited over time."""

    def cap(self, what: Capped, count: int) -> None:
        """Check that there may be one more than `count`."""

    def hold(self, profile: int, what: Concurrent) -> AbstractContextManager[None]:
        """Count one more of what is limited at once, until the block ends."""
        return nullcontext()


class Network:
    """How other devices reach this host. Here none can."""

    @property
    def club(self) -> bool:
        return False

    @property
    def reach(self) -> Reach:
        return "none"

    @property
    def shared_from_page(self) -> bool:
        return False

    async def share(self, on: bool) -> None:
        raise Refused(say("app.not_shared"))

    def link(self, row: LinkRow, token: str) -> Link:
        raise Refused(say("app.not_shared"))
