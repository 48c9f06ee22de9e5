"""The routes of the coach's quick answers: hints, the tutor, the editor, a second try, and puzzles."""

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, Response
from pydantic import Field

from aceydeucey.app.fields import Level, PlayText, PositionText, Strict, Word
from aceydeucey.app.settings import load_settings
from aceydeucey.app.views import coaching, study
from aceydeucey.coach import progress
from aceydeucey.coach.advice import Verdict
from aceydeucey.diagrams import diagram
from aceydeucey.rules import Cube, Match, Play, Position, Rules, Side, Stage, read_chain
from aceydeucey.server.house import House
from aceydeucey.server.rooms.keeper import NOT_AGREED
from aceydeucey.server.routes.viewer import NO_GUESTS, Viewer, engine_is_fair
from aceydeucey.server.sharing.visitor import Forbidden
from aceydeucey.server.thinking import coach
from aceydeucey.server.thinking.analyst import Analyst
from aceydeucey.server.thinking.thinker import Thinker
from aceydeucey.server.visits.messages import Count, Moving, Place
from aceydeucey.store import Json
from aceydeucey.table import Refused, Setup, Table, TableGame

AT_THE_TABLE = "expert"
START = str(Position.start())


class Given(Strict):
    position: PositionText


class Gesture(Strict):
    source: Place | None = Field(alias="from")
    to: Place | None


class Attempt(Given):
    """The actions so far, and a gesture that moves nothing, if the player asks why."""

    actions: list[Moving] = Field(max_length=16)
    explain: Gesture | None = None


class EditedCube(Strict):
    value: Count
    owner: Literal["w", "b"] | None


class EditedMatch(Strict):
    length: Count
    score: list[Count] = Field(min_length=2, max_length=2)
    crawford: bool


class Edited(Strict):
    """A position as the editor's board and fields have it."""

    checkers: dict[Literal["w", "b"], Annotated[list[Count], Field(min_length=27, max_length=27)]] = Field(
        min_length=2
    )
    turn: Literal["w", "b"]
    stage: Word
    preset: Word
    switches: list[Word] = Field(max_length=16)
    cube: EditedCube | None
    match: EditedMatch | None

    def position(self) -> Position:
        cube, match = self.cube, self.match
        return Position(
            tuple(self.checkers["w"]),
            tuple(self.checkers["b"]),
            Side(self.turn),
            Stage.parse(self.stage),
            Rules(self.preset, tuple(self.switches)),
            Cube(cube.value, Side(cube.owner) if cube.owner else None) if cube else None,
            Match(match.length, (match.score[0], match.score[1]), match.crawford) if match else None,
        )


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
    def position(text: PositionText = START) -> Json:
        return study.editing(text)

    @routes.post("/position", dependencies=NO_GUESTS)
    def edit(edited: Edited) -> Json:
        return study.editing(str(edited.position()))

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
        position, explain = Position.parse(so_far.position), so_far.explain
        actions = [moving.action(position.to_act) for moving in so_far.actions]
        return study.attempt(position, actions, (explain.source, explain.to) if explain else None)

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
