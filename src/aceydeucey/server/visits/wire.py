"""One page's socket. What is sent is queued, so that a slow page holds up nobody else."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect
from msgspec.json import encode

from aceydeucey.store import Json

LARGEST_BACKLOG = 2_000_000
"""In bytes. A page that is further behind is cut off, and catches up by connecting again."""
REVOKED, OVER_A_LIMIT = 4401, 4429
CLOSING_SECONDS = 1.0


class Wire:
    def __init__(self, socket: WebSocket) -> None:
        self.socket = socket
        self._outbox: asyncio.Queue[bytes] = asyncio.Queue()
        self._backlog = 0
        self._cut: asyncio.Future[tuple[int, str]] = asyncio.get_running_loop().create_future()

    def send(self, message: Json) -> None:
        if self._backlog > LARGEST_BACKLOG:
            self.cut(OVER_A_LIMIT, "This connection is too slow to keep up.")
        if not self._cut.done():
            self._backlog += len(text := encode(message))
            self._outbox.put_nowait(text)

    def cut(self, code: int, reason: str) -> None:
        if not self._cut.done():
            self._cut.set_result((code, reason))

    async def hold(self, conversation: Coroutine[Any, Any, None]) -> None:
        """Deliver messages until the conversation ends or the wire is cut."""
        tasks = asyncio.create_task(conversation), asyncio.create_task(self._deliver())
        endings: list[asyncio.Future[Any]] = [*tasks, self._cut]
        try:
            await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            ends = await asyncio.gather(*tasks, return_exceptions=True)
        if isinstance(ends[0], Exception):
            raise ends[0]
        if self._cut.done():
            with suppress(TimeoutError, WebSocketDisconnect, RuntimeError):  # it has gone by itself
                await asyncio.wait_for(self.socket.close(*self._cut.result()), CLOSING_SECONDS)

    async def _deliver(self) -> None:
        while True:
            text = await self._outbox.get()
            await self.socket.send_text(text.decode())
            self._backlog -= len(text)
