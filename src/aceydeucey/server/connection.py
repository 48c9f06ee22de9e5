"""One page's socket. What is sent is queued, so that a slow page holds up nobody else."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from msgspec.json import encode
from starlette.websockets import WebSocket, WebSocketDisconnect

from aceydeucey.app.errors import TooMuch
from aceydeucey.app.protocol.base import Message
from aceydeucey.app.protocol.friends import Revoked
from aceydeucey.app.session import Session
from aceydeucey.rules import sentence
from aceydeucey.server.host import Host
from aceydeucey.text import say

LARGEST_BACKLOG = 2_000_000
"""In bytes. A page that is further behind is cut off, and catches up by connecting again."""
REVOKED, OVER_A_LIMIT = 4401, 4429
CLOSING_SECONDS = 1.0


async def converse(host: Host, socket: WebSocket) -> None:
    """Serve a page until it leaves or is cut off, if there is room for it."""
    visitor, connection = socket.state.visitor, Connection(socket)
    session = Session(host.app, visitor, connection.send)

    async def listen() -> None:
        await session.open()
        # A device that was revoked since the guard let it in had no page yet to be sent out by.
        if not await host.storage.run(host.tokens.visitor, socket, host.network.club):
            session.page.revoke()
        host.games.start_early()  # only now, so that it does not slow the page's loading
        while (frame := await socket.receive())["type"] == "websocket.receive":
            await session.receive(frame.get("text") or frame.get("bytes") or "")

    await socket.accept()
    try:
        with host.policy.hold_page(visitor):
            await connection.hold(listen())
    except TooMuch as error:
        await socket.close(OVER_A_LIMIT, sentence(str(error)))
    finally:
        session.close()


class Connection:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._outbox: asyncio.Queue[bytes] = asyncio.Queue()
        self._backlog = 0
        self._cut: asyncio.Future[tuple[int, str]] = asyncio.get_running_loop().create_future()

    def send(self, message: Message) -> None:
        if self._cut.done():
            return
        if isinstance(message, Revoked):
            self._cut.set_result((REVOKED, say("server.unpaired")))
        elif self._backlog > LARGEST_BACKLOG:
            self._cut.set_result((OVER_A_LIMIT, say("server.too_slow")))
        else:
            self._backlog += len(text := encode(message))
            self._outbox.put_nowait(text)

    async def hold(self, conversation: Coroutine[Any, Any, None]) -> None:
        """Deliver messages until the conversation ends or the page is cut off."""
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
                await asyncio.wait_for(self._socket.close(*self._cut.result()), CLOSING_SECONDS)

    async def _deliver(self) -> None:
        while True:
            text = await self._outbox.get()
            # Counted off now, since the review of a long match may be over the limit by itself.
            self._backlog -= len(text)
            await self._socket.send_text(text.decode())
