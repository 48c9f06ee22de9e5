"""Reviews of saved games and of files, and the files that are kept."""

from contextlib import aclosing
from functools import partial

from aceydeucey.app.application import Application
from aceydeucey.app.errors import TooMuch
from aceydeucey.app.handlers.registry import Task, handles
from aceydeucey.app.page import Page
from aceydeucey.app.protocol.coaching import Level
from aceydeucey.app.protocol.reviews import (
    Imports,
    ListImports,
    RecordReview,
    RemoveImport,
    ReviewFile,
    ReviewImport,
    ReviewTable,
    Summary,
    SumUp,
)
from aceydeucey.app.reviewing import Reviewing, check_length
from aceydeucey.app.views import reviews as views
from aceydeucey.coach.review import MatchReview, lines_to_judge
from aceydeucey.narration import review as words
from aceydeucey.records import Record, parse_record
from aceydeucey.records.reading import record_text
from aceydeucey.rules import RuleError, printable
from aceydeucey.store import Source, Unavailable
from aceydeucey.table.export import finished_games
from aceydeucey.text import say

_read = partial(parse_record, keep_going=True)


async def _at_table(app: Application, profile: int, number: int) -> Reviewing:
    table = await app.load(profile, number)
    record = await app.storage.run(finished_games, table)
    return Reviewing(app, profile, record, Source(table=number), table.setup)


@handles("guest")
async def review_table(app: Application, page: Page, request: ReviewTable) -> Task[RecordReview]:
    reviewing = await _at_table(app, page.profile, request.table)
    _check(reviewing.record)
    async with aclosing(_shown(app, reviewing, request.level)) as task:
        async for step in task:
            yield step


@handles("engine")
async def review_file(app: Application, page: Page, request: ReviewFile) -> Task[RecordReview]:
    """A file that cannot be kept is reviewed all the same."""
    text = await app.analyst.runner.run(record_text, request.content)
    record, store = await app.analyst.runner.run(_read, text), app.store
    _check(record)

    def keep() -> Source:
        if not (number := store.import_of(page.profile, text)):
            app.policy.cap("imports", len(store.imports(page.profile)))
            number = store.add_import(
                page.profile, printable(request.name), views.import_summary(record), text
            )
        return Source(file=number)

    try:
        source, notes = await app.storage.run(keep), []
    except (TooMuch, Unavailable) as error:
        source, notes = None, [say("app.file_not_kept", error=error)]
    async with aclosing(
        _shown(app, Reviewing(app, page.profile, record, source), request.level, *notes)
    ) as task:
        async for step in task:
            yield step


@handles("engine")
async def review_import(app: Application, page: Page, request: ReviewImport) -> Task[RecordReview]:
    text = await app.storage.run(app.store.imported_text, page.profile, request.file)
    reviewing = Reviewing(
        app, page.profile, await app.analyst.runner.run(_read, text), Source(file=request.file)
    )
    _check(reviewing.record)
    async with aclosing(_shown(app, reviewing, request.level)) as task:
        async for step in task:
            yield step


def _check(record: Record) -> None:
    if not (lines := sum(len(lines_to_judge(game, "expert")) for game in record.games)):
        raise RuleError(say("app.nothing_to_review", problem=words.first_problem(record)))
    check_length(lines)


async def _shown(app: Application, reviewing: Reviewing, level: Level, *notes: str) -> Task[RecordReview]:
    record, names = reviewing.record, words.names_in(reviewing.record)
    async with aclosing(
        reviewing.run(app.analyst, level, range(1, len(record.games) + 1), reasons=True)
    ) as steps:
        async for fraction in steps:
            yield fraction, None
    games = []
    for number, review in reviewing.reviews.items():
        async with aclosing(app.analyst.each(partial(views.moment_views, names), review.decisions)) as drawn:
            if moments := [moment async for some in drawn for moment in some]:
                games.append(views.game_review(number, reviewing.kept.get(number), review, names, moments))
    whole = MatchReview(record, reviewing.reviews.values())
    file = reviewing.source.file if reviewing.source else None
    yield 1, views.record_review(whole, games, reviewing.sides, file, notes)


@handles("guest")
async def sum_up(app: Application, page: Page, request: SumUp) -> Task[Summary]:
    """A player waits for this as for a move, so it goes to the engine that plays, which is running."""
    reviewing = await _at_table(app, page.profile, request.table)
    record, last = reviewing.record, len(reviewing.record.games)
    wanted = range(1 if record.match and record.winner else last, last + 1)
    async with aclosing(reviewing.run(app.engine, "expert", wanted, reasons=False)) as steps:
        async for fraction in steps:
            yield fraction, None
    reviews = reviewing.reviews
    review = MatchReview(record, reviews.values()) if len(wanted) > 1 else reviews[last]
    yield 1, Summary(words.in_short(review, words.names_in(record), reviewing.sides))


@handles("member")
def list_imports(app: Application, page: Page, request: ListImports) -> Imports:
    return views.imports(app.store.imports(page.profile))


@handles("member")
def remove_import(app: Application, page: Page, request: RemoveImport) -> None:
    app.store.remove_import(page.profile, request.file)
