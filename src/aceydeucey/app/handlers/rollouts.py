"""A rollout. The runner is given it in slices, between which it can be stopped."""

import random
from collections import deque
from contextlib import aclosing
from functools import partial

from aceydeucey.app import engine_work
from aceydeucey.app.application import Application
from aceydeucey.app.handlers.registry import Task, handles
from aceydeucey.app.helped import mark_live_games
from aceydeucey.app.page import Page
from aceydeucey.app.protocol.coaching import RollOut, RolloutFigures
from aceydeucey.rules import Position
from aceydeucey.rules.stakes import CubeRules


@handles("engine")
async def roll_out(app: Application, page: Page, request: RollOut) -> Task[RolloutFigures]:
    position, cube_rules = Position.parse(request.position), CubeRules(request.jacoby, request.crawford)
    plan = engine_work.RolloutPlan(position, request.plays, random.randrange(10**6), cube_rules)
    await mark_live_games(app, page.profile, plan.position)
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
