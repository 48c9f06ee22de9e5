"""The routes that only read: the list of games, a game's dice and record, and a diagram."""

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, Query
from fastapi.responses import PlainTextResponse

from aceydeucey.app.fields import PlayText, PositionText
from aceydeucey.app.views import history
from aceydeucey.app.views.choices import moves
from aceydeucey.app.views.scene import checkers
from aceydeucey.records.mat_writer import write_mat
from aceydeucey.rules import HalfPlayed, Position
from aceydeucey.server.house import House
from aceydeucey.server.routes.viewer import Viewer
from aceydeucey.store import Json
from aceydeucey.table import to_record


def game_routes(house: House) -> APIRouter:
    routes, store = APIRouter(prefix="/api"), house.store

    @routes.get("/games")
    def games(profile: Viewer, page: Annotated[int, Query(ge=1, le=10**9)] = 1) -> Json:
        return history.games(store, profile, page)

    @routes.get("/games/{number}/dice")
    async def dice_statistics(number: int, profile: Viewer) -> Json:
        return await asyncio.to_thread(history.dice_statistics, await house.load(profile, number))

    @routes.get("/games/{number}/seals")
    async def seals(number: int, profile: Viewer) -> Json:
        return await asyncio.to_thread(history.seals, await house.load(profile, number))

    @routes.get("/games/{number}/record")
    async def record(number: int, profile: Viewer, kind: Literal["txt", "mat"] = "txt") -> PlainTextResponse:
        table = await house.load(profile, number)
        text = await asyncio.to_thread(lambda: (write_mat if kind == "mat" else str)(to_record(table)))
        return PlainTextResponse(
            text, headers={"Content-Disposition": f'attachment; filename="aceydeucey-{number}.{kind}"'}
        )

    @routes.get("/diagram")
    def diagram(position: PositionText, play: PlayText = "") -> Json:
        parsed = Position.parse(position)
        return {"checkers": checkers(parsed), "arrows": moves(HalfPlayed(parsed).read(play)) if play else []}

    return routes
