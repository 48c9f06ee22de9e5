"""The routes. Every move in a game goes over the socket."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated

from fastapi import FastAPI, Query, Request, WebSocket
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles

from aceydeucey.rules import HalfPlayed, Position, RuleError, sentence
from aceydeucey.store import Json, Store, StoreError
from aceydeucey.table import Dice, to_record
from aceydeucey.web import history
from aceydeucey.web.analysis_routes import analysis_routes
from aceydeucey.web.analyst import Analyst
from aceydeucey.web.choices import moves
from aceydeucey.web.guard import Guard, refused
from aceydeucey.web.house import House
from aceydeucey.web.messages import malformed
from aceydeucey.web.scene import checkers
from aceydeucey.web.sharing.options import Sharing
from aceydeucey.web.sharing.routes import sharing_routes
from aceydeucey.web.study_routes import study_routes
from aceydeucey.web.viewer import Caller, Viewer
from aceydeucey.web.visit import Visit

STATIC = Path(__file__).with_name("static")


Text = Annotated[str, Query(max_length=300)]


def create_app(store: Store, dice: Dice | None = None, sharing: Sharing | None = None) -> FastAPI:
    house, analyst = House(store, dice, sharing), Analyst()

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
        await Visit(house, visitor, connection).run()

    @app.get("/api/games")
    def games(profile: Viewer) -> Json:
        return history.games(store, profile)

    @app.get("/api/games/{number}/dice")
    async def dice_statistics(number: int, profile: Viewer) -> Json:
        return await asyncio.to_thread(history.dice_statistics, await house.load(profile, number))

    @app.get("/api/games/{number}/seals")
    async def seals(number: int, profile: Viewer) -> Json:
        return await asyncio.to_thread(history.seals, await house.load(profile, number))

    @app.get("/api/games/{number}/record")
    async def record(number: int, profile: Viewer) -> PlainTextResponse:
        table = await house.load(profile, number)
        text = await asyncio.to_thread(lambda: str(to_record(table)))
        return PlainTextResponse(
            text, headers={"Content-Disposition": f'attachment; filename="aceydeucey-{number}.txt"'}
        )

    @app.get("/api/diagram")
    def diagram(position: Text, play: Text = "") -> Json:
        parsed = Position.parse(position)
        return {"checkers": checkers(parsed), "arrows": moves(HalfPlayed(parsed).read(play)) if play else []}

    return app
