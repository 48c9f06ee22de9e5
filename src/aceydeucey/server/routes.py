"""All that goes over HTTP beside the page's files: coming in, an upload and two downloads."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from functools import partial
from typing import TypeVar

from msgspec import convert
from msgspec.json import decode, encode
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from aceydeucey.app import joining
from aceydeucey.app.errors import Malformed, Stranger, decoding
from aceydeucey.app.protocol import base
from aceydeucey.app.protocol.base import Answer, File, Message, Progress, Value
from aceydeucey.app.protocol.coaching import ReviewFile
from aceydeucey.app.protocol.friends import Arrived, LinkToken, LinkUse
from aceydeucey.app.protocol.games import Export
from aceydeucey.app.protocol.study import DrawPicture
from aceydeucey.app.session import Session
from aceydeucey.records import LARGEST_RECORD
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
        table, token, _ = await joining.use(host.app, request.state.visitor, taken, device_name(request))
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

    async def download(request: Request, kind: type[base.Request]) -> Response:
        (message,) = [message async for message in exchange(request, _query(request, kind))]
        if not (isinstance(message, Answer) and isinstance(file := message.value, File)):
            return as_json(message)
        saved = {"Content-Disposition": f'attachment; filename="{file.name}"'}
        return Response(file.text, headers=saved, media_type=file.media_type)

    async def upload(request: Request) -> Response:
        # A record that is too large is refused by its reader, whose words say more.
        asked = _query(request, ReviewFile, content=await _body(request, LARGEST_RECORD))

        async def lines() -> AsyncGenerator[bytes, None]:
            async with aclosing(exchange(request, asked)) as messages:
                async for message in messages:
                    yield encode(message) + b"\n"

        return StreamingResponse(lines(), media_type="application/x-ndjson")

    return [
        Route("/api/enter", enter, methods=["POST"]),
        Route("/api/links/look", look, methods=["POST"]),
        Route("/api/links/use", use, methods=["POST"]),
        Route("/api/review", upload, methods=["POST"]),
        Route("/api/games/{table}/record", partial(download, kind=Export)),
        Route("/api/picture", partial(download, kind=DrawPicture)),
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
        return convert(given | request.path_params | more, kind, strict=False)
