"""Long analyses. They have processes of their own, at a low priority, so that no game waits for one."""

import asyncio
import json
import os
from collections import deque
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from contextlib import aclosing
from typing import TypeVar

from aceydeucey.rules import RuleError, sentence
from aceydeucey.server.thinking.thinker import Thinker
from aceydeucey.simulation.workers import cores, follow_owner, process_pool
from aceydeucey.store import Json, StoreError

MOST_AT_ONCE = 2
"""For one visitor."""
MOST_IN_ALL = 16
NICENESS = 10  # far behind a game, and yet not starved on a computer that is busy with other things
Item = TypeVar("Item")
Answer = TypeVar("Answer")


def _begin() -> None:
    follow_owner()
    if hasattr(os, "nice"):
        os.nice(NICENESS)


class Analyst(Thinker):
    def __init__(self) -> None:
        super().__init__()
        self._running: list[int] = []

    @staticmethod
    def _new_pool() -> ProcessPoolExecutor:
        return process_pool(cores(), _begin)

    async def each(
        self, work: Callable[[Item], Answer], items: Iterable[Item]
    ) -> AsyncGenerator[Answer, None]:
        """Yield the answers in order. Few items are out at a time, so that it can stop at once."""
        out: deque[asyncio.Task[Answer]] = deque()
        try:
            for item in items:
                out.append(asyncio.create_task(self.ask(work, item)))
                if len(out) > cores():
                    yield await out.popleft()
            while out:
                yield await out.popleft()
        finally:
            for task in out:
                task.cancel()

    async def lines(self, profile: int, analysis: AsyncGenerator[Json, None]) -> AsyncIterator[str]:
        """Yield an analysis's news as lines of JSON. It is cancelled when the page stops listening."""
        self._running.append(profile)
        try:
            if self._running.count(profile) > MOST_AT_ONCE:
                raise RuleError(f"{MOST_AT_ONCE} analyses are running already: wait for one, or cancel it")
            if len(self._running) > MOST_IN_ALL:
                raise RuleError(f"the server is busy with {MOST_IN_ALL} analyses: try again in a minute")
            async with aclosing(analysis):
                async for news in analysis:
                    yield json.dumps(news) + "\n"
        except (RuleError, StoreError) as error:
            yield json.dumps({"error": sentence(str(error))}) + "\n"
        finally:
            self._running.remove(profile)
