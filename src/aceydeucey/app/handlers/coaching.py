"""The coach's quick answers: hints, the tutor, an analysis and a verdict."""

from aceydeucey.app import engine_work
from aceydeucey.app.application import Application
from aceydeucey.app.engine_queue import EngineQueue
from aceydeucey.app.errors import Forbidden
from aceydeucey.app.handlers.registry import handles
from aceydeucey.app.helped import mark_live_games
from aceydeucey.app.page import Page
from aceydeucey.app.protocol.coaching import (
    Analyse,
    Analysis,
    AskHint,
    AskTutor,
    AskVerdict,
    Hint,
    ListCandidates,
    VerdictView,
)
from aceydeucey.app.protocol.reasons import AskReplies, Replies
from aceydeucey.app.views.coaching import verdict_view
from aceydeucey.coach.advice import Verdict
from aceydeucey.coach.stored import findings_in
from aceydeucey.rules import Play, Position, StageKind, read_chain
from aceydeucey.rules.stakes import CubeRules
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
    await mark_live_games(app, page.profile, position)
    return await _engine_for(app, level).ask(page.profile, engine_work.analysis, position, level)


@handles("engine")
async def replies(app: Application, page: Page, request: AskReplies) -> Replies:
    end = Position.parse(request.position)
    if not (end.winner or end.stage.kind is StageKind.ROLL):
        raise Refused(say("app.no_throw_next", awaiting=end.awaiting))
    await mark_live_games(app, page.profile, end)
    cube_rules = CubeRules(request.jacoby, request.crawford)
    return await app.engine.ask(
        page.profile, engine_work.replies, end, request.side, AT_THE_TABLE, cube_rules
    )


@handles("guest")
async def list_candidates(app: Application, page: Page, request: ListCandidates) -> Hint:
    row = await app.storage.run(app.store.review, page.profile, request.review)
    findings = findings_in(row)
    if request.decision >= len(findings.decisions):
        raise Refused(say("app.no_line"))
    position = Position.parse(findings.decisions[request.decision].position)
    return await _engine_for(app, row.level).ask(
        page.profile, engine_work.hint, position, row.level, findings.cube_rules
    )


@handles("engine")
async def verdict(app: Application, page: Page, request: AskVerdict) -> VerdictView:
    return verdict_view(await judge(app, page.profile, request))


async def judge(app: Application, profile: int, request: AskVerdict) -> Verdict:
    asked, level = Position.parse(request.position), request.level
    start, plays, _ = (asked, (), asked) if request.play == "no double" else read_chain(asked, request.play)
    if start != asked or (len(plays) > 1 and plays[0].cube):
        raise Refused(say("app.several_decisions"))
    cube_rules = CubeRules(request.jacoby, request.crawford)
    return await _engine_for(app, level).ask(
        profile, engine_work.verdict_on_a_try, asked, plays, level, cube_rules
    )
