"""The tasks: reviews and rollouts. The runner is given them in slices, between which they can be stopped."""

import random
from collections import deque
from contextlib import aclosing
from functools import partial

from aceydeucey.app import engine_work
from aceydeucey.app.application import Application
from aceydeucey.app.handlers.registry import Task, handles
from aceydeucey.app.page import Page
from aceydeucey.app.protocol.coaching import (
    Level,
    RecordReview,
    ReviewFile,
    ReviewTable,
    RollOut,
    RolloutFigures,
)
from aceydeucey.app.views.coaching import review_view
from aceydeucey.coach.progress import remember
from aceydeucey.coach.review import Decision, assemble, judge_ends, lines_to_judge
from aceydeucey.narration.review import first_problem, names_in, notes
from aceydeucey.records import Record, parse_record
from aceydeucey.rules import Position, RuleError, Side
from aceydeucey.table import Table, to_record
from aceydeucey.text import say

MOST_LINES = 3_000


@handles("guest")
async def review_table(app: Application, page: Page, request: ReviewTable) -> Task[RecordReview]:
    table = await app.load(page.profile, request.table)
    record = await app.storage.run(to_record, table)
    # The review of a game that is still being played would be a hint.
    if not (games := [game for game in record.games if game.winner]):
        raise RuleError(say("app.review_when_over"))
    finished = Record.of(games, record.white, record.black)
    async with aclosing(_review(app, page.profile, finished, request.level, table)) as task:
        async for step in task:
            yield step


@handles("engine")
async def review_file(app: Application, page: Page, request: ReviewFile) -> Task[RecordReview]:
    record = await app.analyst.runner.run(partial(parse_record, keep_going=True), request.content)
    async with aclosing(_review(app, page.profile, record, request.level, None)) as task:
        async for step in task:
            yield step


async def _review(
    app: Application, profile: int, record: Record, level: Level, table: Table | None
) -> Task[RecordReview]:
    games = {number: lines_to_judge(game, level) for number, game in enumerate(record.games, 1)}
    total, done, shown = sum(map(len, games.values())), 0, []
    if not 0 < total <= MOST_LINES:
        raise RuleError(
            say("app.review_too_long", total=total, most=MOST_LINES)
            if total
            else say("app.nothing_to_review", problem=first_problem(record) or say("app.yet"))
        )
    sides = [side for side in Side if table and table.setup.seat(side).profile == profile]
    names, run = names_in(record), app.analyst.runner.run
    yield 0, None
    await app.analyst.get_ready(record.rules)
    for number, lines in games.items():
        if not lines:
            continue
        judged: list[list[Decision]] = []
        async with aclosing(app.analyst.each(engine_work.judge_lines, lines)) as answers:
            async for some in answers:
                judged += some
                done += len(some)
                yield done / total, None
        game = record.games[number - 1]
        review = assemble(game, level, judged, await run(judge_ends, game, level))
        if table:
            await app.storage.run(remember, app.store, profile, table.id, number, review, sides)
        shown.append(await run(review_view, number, review, names))
    yield 1, RecordReview(dict(names), level, sides, shown, list(map(str, record.problems)), notes(record))


@handles("engine")
async def roll_out(app: Application, page: Page, request: RollOut) -> Task[RolloutFigures]:
    plan = engine_work.RolloutPlan(Position.parse(request.position), request.plays, random.randrange(10**6))
    yield 0, None
    await app.analyst.get_ready(plan.position.rules)
    run, outcomes = app.analyst.runner.run, list[tuple[float, float]]()
    options, batches = await run(engine_work.rollout_batches, plan)
    games = ((game, option) for batch in batches for game in batch for option in range(options))
    ends = deque(batch.stop * options for batch in batches)
    async with aclosing(app.analyst.each(partial(engine_work.roll_out, plan), games)) as played:
        async for some in played:
            outcomes += some
            if len(outcomes) >= ends[0]:
                yield await run(engine_work.rollout_figures, plan, outcomes[: ends.popleft()])
