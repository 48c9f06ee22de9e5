"""Getting a record's reviews: from the store where it has them, and otherwise from the engine, in slices."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from functools import partial

from aceydeucey.app import engine_work
from aceydeucey.app.application import Application
from aceydeucey.app.engine_queue import EngineQueue
from aceydeucey.app.friend import sides_of
from aceydeucey.coach import stored
from aceydeucey.coach.advice import COACH_LEVELS
from aceydeucey.coach.progress import remember
from aceydeucey.coach.review import Decision, Review, judge_ends, lines_to_judge
from aceydeucey.records import Record
from aceydeucey.rules import RuleError
from aceydeucey.store import ReviewRow, Source
from aceydeucey.table import Setup
from aceydeucey.text import say

MOST_LINES = 3_000


def check_length(lines: int) -> None:
    if lines > MOST_LINES:
        raise RuleError(say("app.review_too_long", total=lines, most=MOST_LINES))


class Reviewing:
    """With no `source`, nothing is kept. `reviews` and the numbers that they are `kept` under are by game."""

    def __init__(
        self,
        app: Application,
        profile: int,
        record: Record,
        source: Source | None,
        setup: Setup | None = None,
    ) -> None:
        self._app, self._profile, self._setup = app, profile, setup
        self.record, self.source = record, source
        self.sides = sides_of(setup, profile) if setup else ()
        self.reviews: dict[int, Review] = {}
        self.kept: dict[int, int] = {}

    async def run(
        self, engine: EngineQueue, level: str, wanted: range, *, reasons: bool
    ) -> AsyncGenerator[float, None]:
        """Judge every game that has no review of this depth, and fetch the `wanted` ones that have.

        Yields how far it has got, which is always short of 1.
        """
        games, cube_rules = dict(enumerate(self.record.games, 1)), self.record.cube_rules
        rows = await self._app.storage.run(self._usable_rows, level)
        to_judge = {n: lines_to_judge(game, level, cube_rules) for n, game in games.items() if n not in rows}
        to_fetch = {n: stored.findings_in(row) for n, row in rows.items() if n in wanted}
        check_length(sum(map(len, to_judge.values())))
        numbers = sorted({*to_judge, *to_fetch})
        done, total = 0, 1 + sum(len(games[number].lines) for number in numbers)
        yield 0
        if to_judge or reasons:
            await engine.get_ready(self.record.rules)
        for number in numbers:
            game, decisions = games[number], list[Decision]()
            if findings := to_fetch.get(number):
                explain = partial(engine_work.restore_with_reasons, rows[number].level, cube_rules)
                work = engine.each(explain if reasons else engine_work.restore, findings.decisions)
            else:
                work = engine.each(engine_work.judge_lines, to_judge[number])
            async with aclosing(work):
                async for some in work:
                    decisions += some
                    yield (done + decisions[-1].line) / total
            done += len(game.lines)
            if findings:
                self.reviews[number] = Review(game, rows[number].level, decisions, findings.ends)
                self.kept[number] = rows[number].id
            else:
                ends = await engine.runner.run(judge_ends, game, level, cube_rules)
                self.reviews[number] = Review(game, level, decisions, ends)
                await self._app.storage.run(self._keep, number)

    def _usable_rows(self, level: str) -> dict[int, ReviewRow]:
        digests = dict(enumerate(map(stored.digest_of, self.record.games), 1))
        return {
            row.game: row
            for row in (self._app.store.reviews(self._profile, self.source) if self.source else ())
            if row.digest == digests.get(row.game)
            and COACH_LEVELS.index(row.level) >= COACH_LEVELS.index(level)
        }

    def _keep(self, number: int) -> None:
        if not self.source:
            return
        review, setup = self.reviews[number], self._setup
        row = ReviewRow(
            source=self.source,
            game=number,
            digest=stored.digest_of(review.game),
            level=review.level,
            sides="".join(self.sides),
            helped=review.helped,
            set_position=setup.set_position and number == 1 if setup else not review.game.starts_afresh,
            findings=stored.to_json(review, self.record.cube_rules),
        )
        self.kept[number] = remember(self._app.store, self._profile, row, review)
