"""What every request must pass: it comes from our own page, has a token if it needs one, and is small."""

import asyncio
from contextlib import suppress
from urllib.parse import urlsplit

from fastapi import HTTPException
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from aceydeucey.records import LARGEST_RECORD
from aceydeucey.rules import RuleError, sentence
from aceydeucey.server.house import House
from aceydeucey.server.sharing.limits import TooMuch
from aceydeucey.server.sharing.options import Sharing, as_address
from aceydeucey.server.sharing.visitor import NEEDS_A_LINK, Forbidden, address_of
from aceydeucey.store import NotFound, StoreError

HOSTS = ("127.0.0.1", "localhost")
DOORS = ("/api/enter", "/api/links/look", "/api/links/use")
"""The routes by which a token is got, and which therefore need none."""
LARGEST_BODY = 16_384

HEADERS = {
    # Firefox 128 judges the file of an SVG <use> by default-src, so that cannot be 'none'.
    "Content-Security-Policy": "default-src 'self'; object-src 'none'; frame-src 'none'; worker-src 'none'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    # The modules of two versions must never be mixed after an upgrade, nor two visitors' answers by a proxy.
    "Cache-Control": "private, no-cache",
}
_STATUSES = {NotFound: 404, StoreError: 503, Forbidden: 403, TooMuch: 429, RuleError: 400}


def refused(error: Exception) -> JSONResponse:
    status = next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
    return JSONResponse({"detail": sentence(str(error))}, status)


def foreign(headers: Headers, sharing: Sharing | None) -> str | None:
    """Return why a request is not answered. A foreign Host is how DNS rebinding looks from here."""
    host, name = headers.get("host", ""), ""
    with suppress(ValueError):
        name = urlsplit(f"//{host}").hostname or ""
    public = sharing.public_url if sharing else ""
    if public and name == urlsplit(public).hostname and not (name in HOSTS or as_address(name)):
        origins = [public]
    elif name in HOSTS or (sharing and as_address(name)):
        origins = [f"http://{host}", *filter(None, [public])]
    elif sharing:
        return "This board answers only by its IP address, or as its --public-url."
    else:
        return f"This board answers only as {' or '.join(HOSTS)}."
    if headers.get("origin", origins[0]) not in origins:
        return "This board answers only its own page."
    if not sharing and ("forwarded" in headers or "x-forwarded-for" in headers):
        return "This board is not shared. Behind a proxy or a tunnel, start it with --public-url."
    return None


class Guard:
    def __init__(self, app: ASGIApp, house: House) -> None:
        self.app, self.house = app, house

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        # A record gets room to be refused by its reader, whose words say more.
        room = largest = 2 * LARGEST_RECORD if scope["path"] == "/api/review" else LARGEST_BODY

        async def receive_within_limit() -> Message:
            nonlocal room
            message = await receive()
            if (room := room - len(message.get("body", b""))) < 0:
                raise HTTPException(413, f"That request is too large: the limit is {largest:,} bytes.")
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        refusal = await self._refusal(HTTPConnection(scope))
        if refusal and scope["type"] == "websocket":
            refusal = WebSocketClose(1008)
        return await (refusal or self.app)(scope, receive_within_limit, send_with_headers)

    async def _refusal(self, request: HTTPConnection) -> ASGIApp | None:
        house, path = self.house, request.scope["path"]
        if reason := foreign(request.headers, house.sharing):
            return PlainTextResponse(reason, 403)
        if request.scope["type"] == "websocket" and path != "/socket":
            return WebSocketClose()
        if path in ("/", "/health") or path.startswith("/static/"):
            return None
        try:
            visitor = await asyncio.to_thread(house.door.visitor, house.door.token(request))
            house.limits.messages.spend(visitor.profile if visitor else address_of(request))
        except (TooMuch, StoreError) as error:
            return refused(error)
        request.state.visitor = visitor
        return None if visitor or path in DOORS else JSONResponse({"detail": NEEDS_A_LINK}, 401)
