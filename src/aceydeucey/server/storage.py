"""The store's work, on threads. The actions that arrive during one commit share the next."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from aceydeucey.app.ports import Arguments, Job, Result, Storage
from aceydeucey.store import Store


class ThreadedStorage(Storage):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._waiting: deque[tuple[Job, Future[None]]] = deque()
        self._writer = ThreadPoolExecutor(1, "commit")

    async def run(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        return await asyncio.to_thread(work, *arguments)

    async def commit(self, job: Job) -> None:
        self._waiting.append((job, done := Future[None]()))
        done.set_running_or_notify_cancel()  # it is committed even if nobody waits for it any longer
        # Not at once, so that the actions of this round of the loop share a commit.
        asyncio.get_running_loop().call_soon(self._writer.submit, self._commit_waiting)
        await asyncio.wrap_future(done)

    def _commit_waiting(self) -> None:
        if waiting := [self._waiting.popleft() for _ in range(len(self._waiting))]:
            for (_, done), error in zip(waiting, self.commit_all([job for job, _ in waiting]), strict=True):
                done.set_exception(error) if error else done.set_result(None)

    def close(self) -> None:
        self._writer.shutdown()
        self.store.fold()  # a server that is told to terminate never closes its store
