"""Keeps other sites out of a game: only our own page, reached by a loopback name, is answered."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

HOSTS = ("127.0.0.1", "localhost")

HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    # The modules of two versions must never be mixed after an upgrade.
    "Cache-Control": "no-cache",
}


def refusal(headers: Headers) -> str | None:
    """Return why a request is not answered. A foreign Host is how DNS rebinding looks from here."""
    host = headers.get("host", "")
    if host.partition(":")[0].lower() not in HOSTS:
        return f"This board answers only as {' or '.join(HOSTS)}."
    if headers.get("origin", f"http://{host}") != f"http://{host}":
        return "This board answers only its own page."
    return None


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        app = self.app
        if scope["type"] != "lifespan" and (reason := refusal(Headers(scope=scope))):
            app = PlainTextResponse(reason, 403) if scope["type"] == "http" else WebSocketClose(1008, reason)
        await app(scope, receive, send_with_headers)
