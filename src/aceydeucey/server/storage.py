"""The store's work, on threads. The actions that arrive during one commit share the next."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from aceydeucey.app.ports import Arguments, Job, Result, Storage
from aceydeucey.store import Store


class ThreadedStorage(Storage):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._waiting: dict[asyncio.Future[None], Job] = {}
        self._committing: asyncio.Task[None] | None = None
        self._writer = ThreadPoolExecutor(1, "commit")

    async def run(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        return await asyncio.to_thread(work, *arguments)

    async def commit(self, job: Job) -> None:
        done = asyncio.get_running_loop().create_future()
        self._waiting[done] = job
        if not self._committing or self._committing.done():
            self._committing = asyncio.create_task(self._commit_waiting())
        await done

    async def _commit_waiting(self) -> None:
        while waiting := self._waiting:
            self._waiting = {}
            errors = await asyncio.wrap_future(self._writer.submit(self.commit_all, list(waiting.values())))
            for done, error in zip(waiting, errors, strict=True):
                with suppress(asyncio.InvalidStateError):  # nobody waits for it any longer
                    done.set_exception(error) if error else done.set_result(None)

    def close(self) -> None:
        self._writer.shutdown()
        self.store.fold()  # a server that is told to terminate never closes its store
