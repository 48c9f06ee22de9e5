"""The application: the page, its routes, and the socket over which every move in a game goes."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Request, WebSocket
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from aceydeucey.app.fields import malformed
from aceydeucey.rules import RuleError, sentence
from aceydeucey.server.guard import Guard, refused
from aceydeucey.server.house import House
from aceydeucey.server.routes.analysis import analysis_routes
from aceydeucey.server.routes.games import game_routes
from aceydeucey.server.routes.sharing import sharing_routes
from aceydeucey.server.routes.study import study_routes
from aceydeucey.server.routes.viewer import Caller
from aceydeucey.server.sharing.options import Sharing
from aceydeucey.server.thinking.analyst import Analyst
from aceydeucey.server.visits.conversation import converse
from aceydeucey.server.visits.visit import Visit
from aceydeucey.store import Store, StoreError
from aceydeucey.table import Dice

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


def create_app(store: Store, dice: Dice | None = None, sharing: Sharing | None = None) -> FastAPI:
    house, analyst = House(store, dice, sharing), Analyst()
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        watching = asyncio.create_task(house.watch())
        yield
        watching.cancel()
        house.close()
        analyst.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.state.house = house
    app.add_middleware(Guard, house)
    app.mount("/static", StaticFiles(directory=STATIC))
    app.include_router(game_routes(house))
    app.include_router(sharing_routes(house))
    app.include_router(study_routes(house, analyst))
    app.include_router(analysis_routes(house, analyst))

    @app.exception_handler(RuleError)
    @app.exception_handler(StoreError)
    def refuse(request: Request, error: Exception) -> JSONResponse:
        return refused(error)

    @app.exception_handler(RequestValidationError)
    def refuse_malformed(request: Request, error: RequestValidationError) -> JSONResponse:
        return JSONResponse({"detail": sentence(str(malformed("request", error.errors()[0])))}, 422)

    @app.get("/")
    def page() -> FileResponse:
        return FileResponse(STATIC / "index.html")

    @app.get("/health")
    async def health() -> JSONResponse:
        return JSONResponse({"ok": house.healthy}, 200 if house.healthy else 503)

    @app.websocket("/socket")
    async def socket(connection: WebSocket, visitor: Caller) -> None:
        await connection.accept()
        await converse(Visit(house, visitor, connection))

    return app
