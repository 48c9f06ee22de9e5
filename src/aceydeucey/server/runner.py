"""The engine, kept in processes of its own so that compiling and searching never hold up the page."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool

from aceydeucey.app import engine_work
from aceydeucey.app.ports import Arguments, Result, Runner
from aceydeucey.engine.cache import first_use_notice
from aceydeucey.rules import EUROPEAN, Rules
from aceydeucey.simulation.workers import follow_owner, process_pool

NICENESS = 10  # far behind a game, and yet not starved on a computer that is busy with other things


def at_low_priority() -> None:
    follow_owner()
    if hasattr(os, "nice"):
        os.nice(NICENESS)


class ProcessRunner(Runner):
    slice = 6

    def __init__(self, width: int, begin: Callable[[], None] = follow_owner) -> None:
        self.width, self._begin = width, begin
        self._pool = process_pool(width, begin)

    def start(self, work: Callable[[Rules], None]) -> Future[None]:
        return self._pool.submit(work, EUROPEAN)

    async def run(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """If a process has died, a new one is asked instead."""
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(work, *arguments))
        except BrokenProcessPool:
            if pool is self._pool:
                self._pool = process_pool(self.width, self._begin)
        return await asyncio.wrap_future(self._pool.submit(work, *arguments))

    def close(self) -> None:
        """Stop at once, even in the middle of compiling."""
        # Python before 3.14 has no public way to stop a pool's busy workers.
        for process in self._pool._processes.values():
            process.kill()
        self._pool.shutdown(cancel_futures=True)


class GameRunner(ProcessRunner):
    """At first it compiles only what a first move needs, while `others` compile the rest into the cache."""

    def __init__(self, others: ProcessRunner) -> None:
        super().__init__(1)
        self._others, self._started = others, False
        self._compiling: Future[None] | None = None

    def start_early(self) -> None:
        """Have the engine compile before a game needs it. If that fails, the game will say why."""
        if not self._started:
            self._started = True
            if first_use_notice():
                self._compiling = self._others.start(engine_work.warm_up)
            self.start(self._warm_up)

    async def prepare(self, rules: Rules) -> None:
        await self.run(self._warm_up, rules)

    @property
    def _warm_up(self) -> Callable[[Rules], None]:
        compiling = self._compiling and not self._compiling.done()
        return engine_work.warm_up_first_move if compiling else engine_work.warm_up
