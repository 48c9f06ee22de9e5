"""What every HTTP request must pass: it comes from our own page, and has a token if it needs one."""

from contextlib import suppress
from urllib.parse import urlsplit

from msgspec.json import encode
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from aceydeucey.app.errors import Stranger, TooMuch, refusal
from aceydeucey.app.protocol.base import Refusal, RefusalKind, Value
from aceydeucey.rules.wording import either
from aceydeucey.server.host import Host
from aceydeucey.server.sharing import Sharing, as_address
from aceydeucey.store import StoreError
from aceydeucey.text import say

HOSTS = ("127.0.0.1", "localhost")
WAYS_IN = ("/api/enter", "/api/links/look", "/api/links/use")
"""The routes by which a token is got, and which therefore need none."""

HEADERS = {
    "Content-Security-Policy": "default-src 'self'; object-src 'none'; frame-src 'none'; worker-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    # The modules of two versions must never be mixed after an upgrade, nor two visitors' answers by a proxy.
    "Cache-Control": "private, no-cache",
}
_STATUSES: dict[RefusalKind, int] = {
    "stranger": 401, "forbidden": 403, "not-found": 404, "limit": 429, "fault": 500, "unavailable": 503,
}  # fmt: skip


def as_json(value: Value) -> Response:
    status = _STATUSES.get(value.kind, 400) if isinstance(value, Refusal) else 200
    return Response(encode(value), status, media_type="application/json")


def address_of(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""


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
        return say("server.wrong_public_host")
    else:
        return say("server.wrong_host", hosts=either(HOSTS))
    if headers.get("origin", origins[0]) not in origins:
        return say("server.wrong_origin")
    if not sharing and ("forwarded" in headers or "x-forwarded-for" in headers):
        return say("server.proxied")
    return None


class Guard:
    def __init__(self, app: ASGIApp, host: Host) -> None:
        self.app, self.host = app, host

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        instead = await self._refusal(HTTPConnection(scope))
        if instead and scope["type"] == "websocket":
            instead = WebSocketClose(1008)
        return await (instead or self.app)(scope, receive, send_with_headers)

    async def _refusal(self, request: HTTPConnection) -> ASGIApp | None:
        host, path = self.host, request.scope["path"]
        if reason := foreign(request.headers, host.network.sharing):
            return PlainTextResponse(reason, 403)
        if request.scope["type"] == "websocket" and path != "/socket":
            return WebSocketClose()
        if path in ("/", "/health") or path.startswith("/static/"):
            return None
        try:
            visitor = await host.storage.run(host.tokens.visitor, request, host.network.club)
            host.policy.spend(visitor.profile if visitor else address_of(request), "messages")
        except (TooMuch, StoreError) as error:
            return as_json(refusal(error))
        request.state.visitor = visitor
        return None if visitor or path in WAYS_IN else as_json(refusal(Stranger(say("server.private"))))
