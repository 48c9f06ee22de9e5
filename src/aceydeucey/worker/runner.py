"""The engine, on the worker's one thread. Its files are downloaded behind the rest of the program."""

import asyncio
from collections.abc import Callable

from aceydeucey.app import engine_work
from aceydeucey.app.ports import Arguments, Result, Runner
from aceydeucey.rules import RuleError, Rules
from aceydeucey.store import Unavailable
from aceydeucey.text import say
from aceydeucey.worker.browser import Browser, Part
from aceydeucey.worker.foreground import Foreground


class GameRunner(Runner):
    def __init__(self, browser: Browser, foreground: Foreground) -> None:
        self._browser, self._foreground = browser, foreground
        self._building: asyncio.Task[None] | None = None

    async def prepare(self, rules: Rules) -> None:
        """The bear-off table takes seconds, and is built while the player thinks."""
        await self.run(engine_work.warm_up_search, rules)
        if self._building:
            self._building.cancel()
        self._building = asyncio.create_task(self.prepare_bearoff(rules))

    async def prepare_bearoff(self, rules: Rules) -> None:
        await self._foreground.until_idle()
        while not engine_work.build_bearoff_part(rules):
            await self._foreground.until_idle()

    async def run(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        await self._install("engine")
        try:
            return await self._run(work, *arguments)
        except RuleError as error:
            if not _lacks_a_file(error):
                raise
        await self._install("nets")
        return await self._run(work, *arguments)

    async def _run(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        with self._foreground.working():
            return await super().run(work, *arguments)

    async def _install(self, part: Part) -> None:
        if not await self._browser.install(part):
            raise Unavailable(say("worker.no_engine"))


class AnalysisRunner(GameRunner):
    """Runs one slice at a time, and only when the foreground is idle."""

    def __init__(self, browser: Browser, foreground: Foreground) -> None:
        super().__init__(browser, foreground)
        self._turn = asyncio.Lock()

    async def prepare(self, rules: Rules) -> None:
        await self.run(engine_work.warm_up_search, rules)
        await self.prepare_bearoff(rules)

    async def _run(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        async with self._turn:
            await self._foreground.until_idle()
            return work(*arguments)


def _lacks_a_file(error: BaseException | None) -> bool:
    return error is not None and (isinstance(error, FileNotFoundError) or _lacks_a_file(error.__cause__))
