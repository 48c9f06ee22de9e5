"""The engine, kept in a process of its own so that compiling and searching never hold up the page."""

import asyncio
import multiprocessing
from collections import Counter
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from typing import TypeVar
from weakref import WeakValueDictionary

from aceydeucey.rules import EUROPEAN, Rules
from aceydeucey.server.sharing.limits import TooMuch
from aceydeucey.server.thinking import worker
from aceydeucey.simulation.workers import follow_owner

MOST_WAITING = 24
Answer = TypeVar("Answer")


class Thinker:
    def __init__(self) -> None:
        self._pool = self._new_pool()
        self._warm: set[Rules] = set()
        self._started = False
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._waiting: Counter[int] = Counter()

    @staticmethod
    def _new_pool() -> ProcessPoolExecutor:
        return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), follow_owner)

    def is_ready(self, rules: Rules) -> bool:
        return rules in self._warm

    async def get_ready(self, rules: Rules) -> None:
        if not self.is_ready(rules):
            await self.ask(worker.warm_up, rules)
            self._warm.add(rules)

    def start_early(self) -> None:
        """Have the engine compile before a game needs it. If that fails, `get_ready` will say why."""
        if not self._started:
            self._started = True
            self._pool.submit(worker.warm_up, EUROPEAN)

    async def ask_for(self, profile: int, function: Callable[..., Answer], *arguments: object) -> Answer:
        """Ask for a visitor. Each has one question in the queue at a time, so visitors take turns."""
        if self._waiting[profile] >= MOST_WAITING:
            raise TooMuch(f"{MOST_WAITING} of your questions wait for the engine already")
        self._waiting[profile] += 1
        try:
            async with self._turns.setdefault(profile, asyncio.Lock()):
                return await self.ask(function, *arguments)
        finally:
            self._waiting -= Counter([profile])

    async def ask(self, function: Callable[..., Answer], *arguments: object) -> Answer:
        """Run a function in the engine's process. If that has died, a new one is asked instead."""
        try:
            return await self._ask(function, *arguments)
        except BrokenProcessPool:
            return await self._ask(function, *arguments)

    async def _ask(self, function: Callable[..., Answer], *arguments: object) -> Answer:
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(function, *arguments))
        except BrokenProcessPool:
            if pool is self._pool:
                self._pool = self._new_pool()
            raise

    def close(self) -> None:
        """Stop at once, even in the middle of compiling."""
        # Python before 3.14 has no public way to stop a pool's busy workers.
        for process in self._pool._processes.values():
            process.kill()
        self._pool.shutdown(cancel_futures=True)
