"""The web site: the page's files, the routes, and the socket over which all else goes."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, partial
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from aceydeucey.app.errors import refusal
from aceydeucey.rules import RuleError
from aceydeucey.server.connection import converse
from aceydeucey.server.guard import Guard, as_json
from aceydeucey.server.host import Host
from aceydeucey.server.routes import api_routes
from aceydeucey.store import StoreError

STATIC = Path(__file__).parents[1] / "page"
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
"""Python asks the system, and the registry of Windows often calls a script plain text."""


@cache
def page_files() -> list[str]:
    """Return what a server's page may come to need. `worker/` is the static site's."""
    paths = (
        it.relative_to(STATIC).as_posix() for it in STATIC.rglob("*") if it.suffix in (".js", ".css", ".json")
    )
    return sorted(it for it in paths if not it.startswith("worker/") and it != "protocol.js")


def create_site(host: Host) -> Starlette:
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)

    @asynccontextmanager
    async def lifespan(site: Starlette) -> AsyncIterator[None]:
        watching = asyncio.create_task(host.watch())
        yield
        watching.cancel()
        await host.network.close()
        host.close()

    async def health(request: Request) -> JSONResponse:
        return JSONResponse({"ok": host.healthy}, 200 if host.healthy else 503)

    routes = [
        Route("/", lambda request: FileResponse(STATIC / "index.html")),
        Route("/health", health),
        Route("/static/files.json", lambda request: JSONResponse(page_files())),
        Mount("/static", StaticFiles(directory=STATIC)),
        WebSocketRoute("/socket", partial(converse, host)),
        *api_routes(host),
    ]
    site = Starlette(routes=routes, middleware=[Middleware(Guard, host)], lifespan=lifespan)
    for expected in RuleError, StoreError:
        site.add_exception_handler(expected, lambda request, error: as_json(refusal(error)))
    site.add_exception_handler(ClientDisconnect, lambda request, error: Response(status_code=400))
    site.state.host = host
    return site
