"""The routes of the long analyses: reviews and rollouts. Each streams its progress, and then its result."""

import asyncio
import random
from collections.abc import AsyncGenerator
from contextlib import aclosing
from functools import partial
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse
from pydantic import Field

from aceydeucey.app.fields import Level, PlayText, PositionText, Strict
from aceydeucey.app.views import coaching
from aceydeucey.coach.progress import remember
from aceydeucey.coach.report import first_problem, names_in, notes
from aceydeucey.coach.review import Moment, assemble, judge_ends, passages
from aceydeucey.records import LARGEST_RECORD, Record, parse_record
from aceydeucey.rules import Position, RuleError, Side
from aceydeucey.server.house import House
from aceydeucey.server.routes.viewer import Viewer, engine_is_fair
from aceydeucey.server.thinking import coach
from aceydeucey.server.thinking.analyst import Analyst
from aceydeucey.store import Json
from aceydeucey.table import Table, to_record

MOST_LINES = 3_000
_LINES_TO_A_TASK = 6


class RolloutWanted(Strict):
    position: PositionText
    plays: list[PlayText] = Field(default=[], max_length=2)


def analysis_routes(house: House, analyst: Analyst) -> APIRouter:
    routes, store = APIRouter(prefix="/api"), house.store

    def stream(profile: int, analysis: AsyncGenerator[Json, None]) -> StreamingResponse:
        house.limits.analyses.spend(profile)
        return StreamingResponse(analyst.lines(profile, analysis), media_type="application/x-ndjson")

    async def reviewing(
        record: Record, level: str, table: Table | None, profile: int
    ) -> AsyncGenerator[Json, None]:
        games = {number: passages(game, level) for number, game in enumerate(record.games, 1)}
        total, done, shown = sum(map(len, games.values())), 0, []
        if not 0 < total <= MOST_LINES:
            raise RuleError(
                f"this has {total:,} moves, and the page reviews up to {MOST_LINES:,}: use aceydeucey review"
                if total
                else f"there is no play to review{first_problem(record) or ' yet'}"
            )
        sides = [side for side in Side if table and table.setup.seat(side).profile == profile]
        yield {"progress": 0}
        await analyst.get_ready(record.rules)
        for number, lines in games.items():
            if not lines:
                continue
            judged: list[list[Moment]] = []
            tasks = (lines[at : at + _LINES_TO_A_TASK] for at in range(0, len(lines), _LINES_TO_A_TASK))
            async with aclosing(analyst.each(coach.judge_passages, tasks)) as answers:
                async for some in answers:
                    judged += some
                    done += len(some)
                    yield {"progress": done / total}
            game = record.games[number - 1]
            review = assemble(game, level, judged, await analyst.ask(judge_ends, game, level))
            if table:
                await asyncio.to_thread(remember, store, profile, table.id, number, review, sides)
            shown.append(
                await analyst.ask(coaching.review_view, review, names_in(record)) | {"number": number}
            )
        whole = {"names": names_in(record), "level": level, "sides": sides, "games": shown}
        yield {"review": whole | {"problems": list(map(str, record.problems)), "notes": notes(record)}}

    @routes.post("/games/{number}/review")
    async def review_saved(number: int, profile: Viewer, level: Level = "expert") -> StreamingResponse:
        table = await house.load(profile, number)
        record = _finished(await asyncio.to_thread(to_record, table))
        return stream(profile, reviewing(record, level, table, profile))

    @routes.post("/review", dependencies=engine_is_fair(store))
    async def review_file(request: Request, profile: Viewer, level: Level = "expert") -> StreamingResponse:
        text = b""
        async for chunk in request.stream():
            text += chunk
            if len(text) > LARGEST_RECORD:
                parse_record(text)  # refuses it, and states the limit

        async def read_and_review() -> AsyncGenerator[Json, None]:
            record = await analyst.ask(partial(parse_record, keep_going=True), text)
            async with aclosing(reviewing(record, level, None, profile)) as review:
                async for news in review:
                    yield news

        return stream(profile, read_and_review())

    async def rolling_out(wanted: coach.Wanted) -> AsyncGenerator[Json, None]:
        yield {"progress": 0}
        await analyst.get_ready(wanted.position.rules)
        trials: list[Any] = []
        batches = await analyst.ask(coach.rollout_batches, wanted)
        async with aclosing(analyst.each(partial(coach.roll_out, wanted), batches)) as played:
            async for batch in played:
                trials += batch
                news = await analyst.ask(coach.rollout_news, wanted, trials)
                yield news
                if news["done"]:
                    return

    @routes.post("/rollout", dependencies=engine_is_fair(store))
    async def rollout(asked: RolloutWanted, profile: Viewer) -> StreamingResponse:
        wanted = coach.Wanted(Position.parse(asked.position), tuple(asked.plays), random.randrange(1_000_000))
        return stream(profile, rolling_out(wanted))

    return routes


def _finished(record: Record) -> Record:
    """Leave out a game that is still being played, since its review would be a hint."""
    games = [game for game in record.games if game.winner]
    if not games:
        raise RuleError("a game can be reviewed once it is over")
    return Record.of(games, record.white, record.black)
