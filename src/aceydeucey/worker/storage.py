"""SQLite writes to a file in memory. No work ends until the browser has stored what it wrote there."""

import asyncio
from collections.abc import Callable

from aceydeucey.app.ports import Arguments, Job, Result, Storage
from aceydeucey.store import Store, Unavailable
from aceydeucey.text import say
from aceydeucey.worker.browser import Browser
from aceydeucey.worker.foreground import Foreground


class BrowserStorage(Storage):
    def __init__(self, store: Store, browser: Browser, foreground: Foreground) -> None:
        super().__init__(store)
        self._browser, self._foreground = browser, foreground
        self._turn = asyncio.Lock()

    async def run(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        return await asyncio.shield(self._saved(lambda: work(*arguments), lambda: None))

    async def commit(self, job: Job) -> None:
        if error := await asyncio.shield(self._saved(lambda: self.commit_all([job])[0], job.forget)):
            raise error

    async def _saved(self, work: Callable[[], Result], forget: Callable[[], None]) -> Result:
        with self._foreground.working():
            async with self._turn:
                try:
                    return work()
                finally:
                    if self._browser.changed() and (failure := await self._browser.save()):
                        forget()
                        raise Unavailable(say(f"worker.unsaved.{failure}"))
