"""The coach's quick answers: hints, the tutor, an analysis and a verdict."""

from aceydeucey.app import engine_work
from aceydeucey.app.application import Application
from aceydeucey.app.engine_queue import EngineQueue
from aceydeucey.app.errors import Forbidden
from aceydeucey.app.handlers.registry import handles
from aceydeucey.app.page import Page
from aceydeucey.app.protocol.coaching import (
    Analyse,
    Analysis,
    AskHint,
    AskTutor,
    AskVerdict,
    Hint,
    VerdictView,
)
from aceydeucey.app.views.coaching import verdict_view
from aceydeucey.coach import progress
from aceydeucey.rules import Play, Position, read_chain
from aceydeucey.table import Refused, TableGame
from aceydeucey.text import say

AT_THE_TABLE = "expert"


def _engine_for(app: Application, level: str) -> EngineQueue:
    return app.engine if level == AT_THE_TABLE else app.analyst


async def _game_at(app: Application, profile: int, table: int) -> TableGame:
    """Return a game to advise on. With a friend, that takes the agreement of both and leaves a mark."""
    room = await app.room(profile, table)

    def allow() -> None:
        room.state.read_seats()
        if not room.state.may_help:
            raise Forbidden(say("app.not_agreed"))
        if room.table.game.to_act is not room.state.side_of(profile):
            raise Refused(say("app.not_your_turn"))
        room.state.mark_helped(profile)

    if room.table.setup.apart:
        await room.change(allow)
    async with room.lock:
        return room.table.game


@handles("guest")
async def hint(app: Application, page: Page, request: AskHint) -> Hint:
    game = await _game_at(app, page.profile, request.table)
    if not (game.can_double or game.phase in ("move", "name", "doubled")):
        raise Refused(say("app.nothing_to_choose"))
    return await app.engine.ask(
        page.profile, engine_work.hint, game.half_played or game.position, AT_THE_TABLE
    )


@handles("guest")
async def tutor(app: Application, page: Page, request: AskTutor) -> VerdictView:
    game, action = await _game_at(app, page.profile, request.table), request.action
    position = game.position
    plays: tuple[Play, ...] = () if action in ("done", "throw") else (Play(cube=action),)
    if action == "done" and game.phase == "done" and game.line:
        position, plays = game.line.start, tuple(stage.play for stage in game.line.stages)
    elif action == "done" or not (game.can_double or game.phase == "doubled"):
        raise Refused(say("app.nothing_to_judge"))
    return verdict_view(
        await app.engine.ask(page.profile, engine_work.verdict, position, plays, AT_THE_TABLE)
    )


@handles("engine")
async def analyse(app: Application, page: Page, request: Analyse) -> Analysis:
    position, level = Position.parse(request.position), request.level
    return await _engine_for(app, level).ask(page.profile, engine_work.analysis, position, level)


@handles("engine")
async def verdict(app: Application, page: Page, request: AskVerdict) -> VerdictView:
    asked, level = Position.parse(request.position), request.level
    start, plays, _ = (asked, (), asked) if request.play == "no double" else read_chain(asked, request.play)
    if start != asked or (len(plays) > 1 and plays[0].cube):
        raise Refused(say("app.several_decisions"))
    found = await _engine_for(app, level).ask(page.profile, engine_work.verdict, asked, plays, level)
    if request.counts:
        await app.storage.run(progress.record_try, app.store, page.profile, found)
    return verdict_view(found)
