"""The routes of the coach's quick answers: hints, the tutor, the editor, a second try, and puzzles."""

import asyncio
from typing import Literal

from fastapi import APIRouter, Response
from pydantic import Field

from aceydeucey.app.fields import Level, PlayText, PositionText, Strict
from aceydeucey.app.settings import load_settings
from aceydeucey.app.views import coaching, study
from aceydeucey.coach import progress
from aceydeucey.coach.advice import Verdict
from aceydeucey.diagrams import diagram
from aceydeucey.rules import Play, Position, Side, read_chain
from aceydeucey.server.house import House
from aceydeucey.server.rooms.keeper import NOT_AGREED
from aceydeucey.server.routes.viewer import NO_GUESTS, Viewer, engine_is_fair
from aceydeucey.server.sharing.visitor import Forbidden
from aceydeucey.server.thinking import coach
from aceydeucey.server.thinking.analyst import Analyst
from aceydeucey.server.thinking.thinker import Thinker
from aceydeucey.store import Json
from aceydeucey.table import Refused, Setup, Table, TableGame

AT_THE_TABLE = "expert"


class Given(Strict):
    position: PositionText


class Attempt(Given):
    """The moves so far, as they were typed or tapped."""

    entries: list[PlayText] = Field(max_length=16)


class Answer(Given):
    """A whole chain or a cube action. `counts` makes it a try at the puzzle that is due."""

    play: PlayText
    level: Level = "expert"
    counts: bool = False


def study_routes(house: House, analyst: Analyst) -> APIRouter:
    routes, store = APIRouter(prefix="/api"), house.store

    def thinker_for(level: str) -> Thinker:
        return house.thinker if level == AT_THE_TABLE else analyst

    fair = engine_is_fair(store)

    async def game_at(number: int, profile: int) -> TableGame:
        """Return a game to advise on. With a friend, that takes the agreement of both and leaves a mark."""
        room = await house.room(profile, number)
        if room.table.setup.apart:

            def allow() -> None:
                room.sitting.read_seats()
                if not room.sitting.may_help:
                    raise Forbidden(NOT_AGREED)
                if room.table.game.to_act is not room.sitting.side_of(profile):
                    raise Refused("it is not your turn")
                room.sitting.mark_helped(profile)

            await room.change(allow)
        async with room.lock:
            return room.table.game

    async def judged(profile: int, position: Position, plays: tuple[Play, ...], level: str) -> Verdict:
        return await thinker_for(level).ask_for(profile, coach.verdict, position, plays, level)

    @routes.get("/games/{number}/hint")
    async def hint(number: int, profile: Viewer) -> Json:
        game = await game_at(number, profile)
        if not (game.can_double or game.phase in ("move", "name", "doubled")):
            raise Refused("there is nothing to choose just now")
        start = game.half_played or game.position
        return await house.thinker.ask_for(profile, coach.hint, start, AT_THE_TABLE)

    @routes.get("/games/{number}/tutor")
    async def tutor(
        number: int, profile: Viewer, action: Literal["done", "throw", "double", "take", "drop"]
    ) -> Json:
        """Judge what the player is about to do."""
        game = await game_at(number, profile)
        position = game.position
        plays: tuple[Play, ...] = () if action in ("done", "throw") else (Play(cube=action),)
        if action == "done" and game.phase == "done" and game.line:
            position, plays = game.line.start, tuple(stage.play for stage in game.line.stages)
        elif action == "done" or not (game.can_double or game.phase == "doubled"):
            raise Refused("there is nothing to judge just now")
        return coaching.verdict_view(await judged(profile, position, plays, AT_THE_TABLE))

    @routes.get("/position", dependencies=NO_GUESTS)
    def position(text: PositionText) -> Json:
        return study.editing(text)

    @routes.get("/picture", dependencies=NO_GUESTS)
    def picture(position: PositionText) -> Response:
        saved = {"Content-Disposition": 'attachment; filename="position.svg"'}
        return Response(diagram(Position.parse(position)), headers=saved, media_type="image/svg+xml")

    @routes.get("/analysis", dependencies=fair)
    async def analysis(position: PositionText, profile: Viewer, level: Level = "expert") -> Json:
        return await thinker_for(level).ask_for(profile, coach.analysis, Position.parse(position), level)

    @routes.post("/games", dependencies=fair)
    def play_on(given: Given, profile: Viewer) -> Json:
        """Start a game from a position. Against the computer, the player has the side that is to act."""
        start, usual = Position.parse(given.position), load_settings(store, profile).setup.setup(profile)
        white, black = usual.white, usual.black
        if len(usual.people) == 1 and start.to_act is Side.BLACK:
            white, black = black, white
        setup = Setup(white, black, start, set_position=True, manual_dice=usual.manual_dice)
        house.limits.tables.spend(profile)
        return {"table": Table.create(store, setup, owner=profile).id}

    @routes.post("/attempt", dependencies=NO_GUESTS)
    def attempt(so_far: Attempt) -> Json:
        return study.attempt(Position.parse(so_far.position), so_far.entries)

    @routes.post("/verdict", dependencies=fair)
    async def verdict(answer: Answer, profile: Viewer) -> Json:
        asked = Position.parse(answer.position)
        start, plays, _ = (asked, (), asked) if answer.play == "no double" else read_chain(asked, answer.play)
        if start != asked or (len(plays) > 1 and plays[0].cube):
            raise Refused("that is more than one decision")
        found = await judged(profile, asked, plays, answer.level)
        if answer.counts:
            await asyncio.to_thread(progress.record_try, store, profile, found)
        return coaching.verdict_view(found)

    @routes.get("/puzzles", dependencies=NO_GUESTS)
    def puzzles(profile: Viewer) -> Json:
        return study.puzzle(progress.puzzles(store, profile))

    @routes.get("/ratings", dependencies=NO_GUESTS)
    def ratings(profile: Viewer) -> Json:
        return study.ratings(store, profile)

    return routes
