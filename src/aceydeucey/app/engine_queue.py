"""Asking a runner for the engine's work, so that visitors take turns and long work can stop at once."""

import asyncio
from collections import deque
from collections.abc import AsyncGenerator, Callable, Iterable
from itertools import islice
from typing import TypeVar
from weakref import WeakValueDictionary

from aceydeucey.app.ports import Arguments, Policy, Result, Runner
from aceydeucey.rules import Rules

Item = TypeVar("Item")


class EngineQueue:
    def __init__(self, runner: Runner, policy: Policy) -> None:
        self.runner, self._policy = runner, policy
        self._ready: set[Rules] = set()
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def is_ready(self, rules: Rules) -> bool:
        return rules in self._ready

    async def get_ready(self, rules: Rules) -> None:
        if not self.is_ready(rules):
            await self.runner.prepare(rules)
            self._ready.add(rules)

    async def ask(self, profile: int, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Each visitor has one question with the runner at a time."""
        with self._policy.hold(profile, "questions"):
            async with self._turns.setdefault(profile, asyncio.Lock()):
                return await self.runner.run(work, *arguments)

    async def each(
        self, work: Callable[[list[Item]], Result], items: Iterable[Item]
    ) -> AsyncGenerator[Result, None]:
        """Yield the results for slices of the items, in order, with few slices out at a time."""
        out: deque[asyncio.Task[Result]] = deque()
        left = iter(items)
        try:
            while some := list(islice(left, self.runner.slice)):
                out.append(asyncio.create_task(self.runner.run(work, some)))
                if len(out) > self.runner.width:
                    yield await out.popleft()
            while out:
                yield await out.popleft()
        finally:
            for task in out:
                task.cancel()
