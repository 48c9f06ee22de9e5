"""The engine, kept in processes of its own so that compiling and searching never hold up the page."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool

from aceydeucey.app import engine_work
from aceydeucey.app.ports import Arguments, Result, Runner
from aceydeucey.rules import EUROPEAN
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
        self._started = False

    def start_early(self) -> None:
        """Have the engine compile before a game needs it. If that fails, the game will say why."""
        if not self._started:
            self._started = True
            self._pool.submit(engine_work.warm_up, EUROPEAN)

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
