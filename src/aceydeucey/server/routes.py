"""All that goes over HTTP beside the page's files: coming in, and uploads."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from typing import TypeVar

from msgspec import convert
from msgspec.json import decode, encode
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from aceydeucey.app import joining
from aceydeucey.app.errors import Malformed, Stranger, decoding
from aceydeucey.app.handlers import HANDLERS
from aceydeucey.app.protocol import base
from aceydeucey.app.protocol.base import Message, Progress, Value
from aceydeucey.app.protocol.friends import Arrived, LinkToken, LinkUse
from aceydeucey.app.session import Session
from aceydeucey.app.uploads import UPLOADS, upload_kind
from aceydeucey.server.guard import address_of, as_json
from aceydeucey.server.host import Host
from aceydeucey.server.tokens import device_name
from aceydeucey.store import StoreError
from aceydeucey.text import say

LARGEST_BODY = 16_384
Given = TypeVar("Given", bound=Value)


def api_routes(host: Host) -> list[Route]:
    store, tokens = host.storage.store, host.tokens

    def enter(request: Request) -> Response:
        token, visitor = tokens.token(request), request.state.visitor
        if visitor:
            with suppress(StoreError):  # a full disk is no reason to turn anybody away
                store.see_device(visitor.device)
        elif host.network.club:
            host.policy.spend(address_of(request), "profiles")
            with store.together():
                _, token = store.add_device(store.add_profile("member"), device_name(request))
        else:
            raise Stranger(say("server.private"))
        return tokens.hand_over(token, request, as_json(Arrived(None)))

    async def look(request: Request) -> Response:
        shown = await _json_body(request, LinkToken)
        return as_json(await host.storage.run(joining.look, store, request.state.visitor, shown.token))

    async def use(request: Request) -> Response:
        taken = await _json_body(request, LinkUse)
        table, token, *_ = await joining.use(host.app, request.state.visitor, taken, device_name(request))
        response = as_json(Arrived(table))
        return tokens.hand_over(token, request, response) if token else response

    async def exchange(request: Request, asked: base.Request) -> AsyncGenerator[Message, None]:
        """Yield what a session says to one request. If the browser stops listening, that is cancelled."""
        heard: asyncio.Queue[Message] = asyncio.Queue()
        session = Session(host.app, request.state.visitor, heard.put_nowait)
        try:
            await session.handle(asked)
            while isinstance(message := await heard.get(), Progress):
                yield message
            yield message
        finally:
            session.close()

    async def upload(request: Request) -> Response:
        kind = upload_kind(request.query_params)
        visitor = request.state.visitor
        await host.policy.permit(visitor, HANDLERS[kind].access)  # before so much is read into memory
        with host.policy.hold(visitor.profile, "uploads"):
            asked = _query(request, kind, content=await _body(request, UPLOADS[kind]))

        async def lines() -> AsyncGenerator[bytes, None]:
            async with aclosing(exchange(request, asked)) as messages:
                async for message in messages:
                    yield encode(message) + b"\n"

        return StreamingResponse(lines(), media_type="application/x-ndjson")

    return [
        Route("/api/enter", enter, methods=["POST"]),
        Route("/api/links/look", look, methods=["POST"]),
        Route("/api/links/use", use, methods=["POST"]),
        Route("/api/upload", upload, methods=["POST"]),
    ]


async def _body(request: Request, most: int) -> bytes:
    """Read no further than the chunk that passes `most` bytes."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            break
    return bytes(body)


async def _json_body(request: Request, kind: type[Given]) -> Given:
    if len(body := await _body(request, LARGEST_BODY)) > LARGEST_BODY:
        raise Malformed(say("server.too_large", most=LARGEST_BODY))
    with decoding():
        return decode(body, type=kind)


def _query(request: Request, kind: type[Given], **more: object) -> Given:
    given = {name: value for name, value in request.query_params.items() if name != "key"}
    with decoding():
        return convert(given | more, kind, strict=False)
