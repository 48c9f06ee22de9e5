"""Saves the actions of all the tables. Those that arrive during one commit share the next."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import NamedTuple

from aceydeucey.rules import RuleError
from aceydeucey.store import Store


class Errand(NamedTuple):
    """`forget` is called if what `work` wrote was not committed. Then `work` is tried again, by itself."""

    work: Callable[[], None]
    forget: Callable[[], None]
    done: asyncio.Future[None]


class Clerk:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: list[Errand] = []
        self._rounds: asyncio.Task[None] | None = None
        self._desk = ThreadPoolExecutor(1, "clerk")

    async def do(self, work: Callable[[], None], forget: Callable[[], None]) -> None:
        """Return, or raise what `work` raised, once all that it wrote is on the disk."""
        errand = Errand(work, forget, asyncio.get_running_loop().create_future())
        self._waiting.append(errand)
        if not self._rounds or self._rounds.done():
            self._rounds = asyncio.create_task(self._go_round())
        await errand.done

    def close(self) -> None:
        self._desk.shutdown()

    async def _go_round(self) -> None:
        while errands := self._waiting:
            self._waiting = []
            errors = await asyncio.get_running_loop().run_in_executor(self._desk, self._run, errands)
            for errand, error in zip(errands, errors, strict=True):
                with suppress(asyncio.InvalidStateError):  # nobody waits for it any longer
                    errand.done.set_exception(error) if error else errand.done.set_result(None)

    def _run(self, errands: list[Errand]) -> list[Exception | None]:
        # By itself an errand meets its own failure, and one that only reads needs no room on the disk.
        with suppress(Exception), self._store.together():
            return [_outcome(errand.work, RuleError) for errand in errands]
        for errand in errands:
            errand.forget()
        return [_outcome(errand.work, Exception) for errand in errands]


def _outcome(work: Callable[[], None], expected: type[Exception]) -> Exception | None:
    try:
        work()
    except expected as error:
        return error
    return None
