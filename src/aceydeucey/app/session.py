"""The one way into the application: a visitor's requests go in, and messages come out."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing, suppress
from functools import reduce
from operator import or_

from msgspec import Struct
from msgspec.json import Decoder, decode

from aceydeucey.app.application import Application
from aceydeucey.app.errors import Malformed, TooMuch, decoding, refusal
from aceydeucey.app.handlers import HANDLERS
from aceydeucey.app.handlers.registry import Handler
from aceydeucey.app.handlers.settings import welcome
from aceydeucey.app.page import Page
from aceydeucey.app.ports import Visitor
from aceydeucey.app.protocol.base import Answer, Cancel, Id, Message, Ping, Progress, Refusal, Request, Value
from aceydeucey.text import say

LONGEST_REQUEST = 4096
FLOOD_PAUSE_SECONDS = 0.05
REQUESTS: tuple[type[Request], ...] = (Ping, Cancel, *HANDLERS)
_DECODER: Decoder[Request] = Decoder(reduce(or_, REQUESTS))


class _Envelope(Struct):
    id: Id | None = None


class Session:
    """One page's conversation. `send` is given every message for the page, and must not block.

    A request with an `id` gets one last message with that id: a view, a `Past`, an `Answer` or a `Refusal`.
    """

    def __init__(self, app: Application, visitor: Visitor, send: Callable[[Message], None]) -> None:
        self.app, self.page = app, Page(visitor, send)
        # Only tasks are ever cancelled: a question such as `Revoke` must not stop half way.
        self._tasks: dict[asyncio.Task[None], str | None] = {}

    async def open(self) -> None:
        """Greet the page, which from now on is told the news."""
        self.app.pages.add(self.page)
        try:
            self.page.send(await self.app.storage.run(welcome, self.app, self.page.visitor))
        except Exception as error:
            self.page.send(refusal(error))

    def close(self) -> None:
        self.page.close()
        self.app.pages.discard(self.page)
        for task in self._tasks:
            task.cancel()

    async def receive(self, text: str | bytes) -> None:
        """Handle a request that came as JSON."""
        try:
            self.app.policy.spend(self.page.profile, "messages")
            if len(text) > LONGEST_REQUEST:
                raise Malformed(say("app.too_long", most=LONGEST_REQUEST))
            with decoding():
                request = _DECODER.decode(text)
        except (Malformed, TooMuch) as error:
            self.page.send(refusal(error, _id_in(text)))
            await asyncio.sleep(FLOOD_PAUSE_SECONDS if isinstance(error, TooMuch) else 0)
        else:
            await self.handle(request)

    async def handle(self, request: Request) -> None:
        """Carry out a command, or set a question going. Await each call before the next."""
        if self.page.closed:
            return
        if isinstance(request, Ping | Cancel):
            if isinstance(request, Cancel):
                await self._cancel(request.request)
            self.page.send(Answer(request.id, None))
        elif (handler := HANDLERS[type(request)]).is_command:
            await self._run(handler, request)
        else:
            running = self.app.start(self._run(handler, request))
            if handler.is_task:
                self._tasks[running] = request.id
                running.add_done_callback(self._tasks.pop)

    async def _cancel(self, request: str) -> None:
        for task in [task for task, asked in self._tasks.items() if asked == request]:
            if task.cancel():
                await asyncio.wait([task])
                self.page.send(Refusal(request, "cancelled", say("app.cancelled")))

    async def _run(self, handler: Handler, request: Request) -> None:
        app, page = self.app, self.page
        try:
            await app.policy.permit(page.visitor, handler.access)
            if handler.is_command:
                page.asked = request.id
                await handler.call(app, page, request)
                if unanswered := page.answering():
                    page.send(Answer(unanswered, None))
            else:
                answer = (
                    self._follow(handler, request) if handler.is_task else handler.call(app, page, request)
                )
                page.send(Answer(request.id, await answer))
        except Exception as error:
            page.send(refusal(error, request.id))

    async def _follow(self, handler: Handler, request: Request) -> Value | None:
        policy, page = self.app.policy, self.page
        policy.spend(page.profile, "analyses")
        with policy.hold(page.profile, "analyses"):
            async with aclosing(handler.function(self.app, page, request)) as task:
                async for fraction, value in task:
                    if fraction == 1 and isinstance(value, Value):
                        return value
                    page.send(Progress(request.id, fraction, value))
        return None


def _id_in(text: str | bytes) -> str | None:
    with suppress(Malformed), decoding():
        return decode(text, type=_Envelope).id
    return None
