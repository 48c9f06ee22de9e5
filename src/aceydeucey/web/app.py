"""The routes. Every move in a game goes over the socket."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated

from fastapi import FastAPI, Query, Request, WebSocket
from fastapi.responses import FileResponse, JSONResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles

from aceydeucey.rules import HalfPlayed, Position, RuleError, sentence
from aceydeucey.store import Json, NotFound, Store, StoreError
from aceydeucey.table import Dice, Table, to_record
from aceydeucey.web import history
from aceydeucey.web.analysis_routes import analysis_routes
from aceydeucey.web.analyst import Analyst
from aceydeucey.web.choices import moves
from aceydeucey.web.guard import Guard
from aceydeucey.web.scene import checkers
from aceydeucey.web.study_routes import study_routes
from aceydeucey.web.thinker import Thinker
from aceydeucey.web.viewer import Viewer
from aceydeucey.web.visit import House, Visit

STATIC = Path(__file__).with_name("static")


Text = Annotated[str, Query(max_length=300)]


def create_app(store: Store, dice: Dice | None = None) -> FastAPI:
    house, analyst = House(store, Thinker(), dice), Analyst()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        yield
        house.thinker.close()
        analyst.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.add_middleware(Guard)
    app.mount("/static", StaticFiles(directory=STATIC))
    app.include_router(study_routes(house, analyst))
    app.include_router(analysis_routes(store, analyst))

    @app.exception_handler(RuleError)
    @app.exception_handler(StoreError)
    def refuse(request: Request, error: Exception) -> JSONResponse:
        status = 404 if isinstance(error, NotFound) else 503 if isinstance(error, StoreError) else 400
        return JSONResponse({"detail": sentence(str(error))}, status)

    @app.get("/")
    def page() -> FileResponse:
        return FileResponse(STATIC / "index.html")

    @app.websocket("/socket")
    async def socket(connection: WebSocket, profile: Viewer) -> None:
        await connection.accept()
        await Visit(house, profile).run(connection)

    @app.get("/api/games")
    def games(profile: Viewer) -> Json:
        return history.games(store, profile)

    @app.get("/api/games/{number}/dice")
    def dice_statistics(number: int, profile: Viewer) -> Json:
        return history.dice_statistics(Table.open(store, number, viewer=profile))

    @app.get("/api/games/{number}/record")
    def record(number: int, profile: Viewer) -> PlainTextResponse:
        text = str(to_record(Table.open(store, number, viewer=profile)))
        return PlainTextResponse(
            text, headers={"Content-Disposition": f'attachment; filename="aceydeucey-{number}.txt"'}
        )

    @app.get("/api/diagram")
    def diagram(position: Text, play: Text = "") -> Json:
        parsed = Position.parse(position)
        return {"checkers": checkers(parsed), "arrows": moves(HalfPlayed(parsed).read(play)) if play else []}

    return app
