"""Puzzles, drills, the daily puzzle and a player's weaknesses."""

from aceydeucey.app.application import Application
from aceydeucey.app.handlers.coaching import judge
from aceydeucey.app.handlers.registry import Task, handles
from aceydeucey.app.page import Page
from aceydeucey.app.protocol.coaching import AskVerdict
from aceydeucey.app.protocol.puzzles import (
    AskDaily,
    AskDrill,
    AskWeaknesses,
    DailyView,
    Drill,
    NextPuzzle,
    PuzzlesView,
    PuzzleTried,
    TryDaily,
    TryPuzzle,
    WeaknessesView,
)
from aceydeucey.app.views import puzzles as views
from aceydeucey.app.views.coaching import verdict_view
from aceydeucey.coach import daily, puzzles
from aceydeucey.coach.weaknesses import GameLosses, games_to_count, losses_in, own_games, weaknesses


@handles("member")
def next_puzzle(app: Application, page: Page, request: NextPuzzle) -> PuzzlesView:
    return views.puzzles(puzzles.puzzles(app.store, page.profile, request.today))


@handles("member")
def drill(app: Application, page: Page, request: AskDrill) -> Drill:
    return Drill(
        list(map(views.puzzle, puzzles.drill(app.store, page.profile, request.theme, request.today)))
    )


@handles("engine")
async def try_puzzle(app: Application, page: Page, request: TryPuzzle) -> PuzzleTried:
    verdict = await judge(app, page.profile, AskVerdict(request.position, request.play))
    back_in = await app.storage.run(puzzles.record_try, app.store, page.profile, verdict, request.today)
    return PuzzleTried(verdict_view(verdict), back_in)


@handles("member")
def daily_puzzle(app: Application, page: Page, request: AskDaily) -> DailyView:
    return views.daily(daily.daily(app.store, page.profile, request.today))


@handles("engine")
async def try_daily(app: Application, page: Page, request: TryDaily) -> DailyView:
    whose = app.store, page.profile, request.today
    position = (await app.storage.run(daily.daily, *whose)).row.position
    verdict = await judge(app, page.profile, AskVerdict(position, request.play))
    return views.daily(await app.storage.run(daily.record_try, *whose, verdict))


@handles("member")
async def list_weaknesses(app: Application, page: Page, request: AskWeaknesses) -> Task[WeaknessesView]:
    games = await app.storage.run(own_games, app.store, page.profile)
    rows = await app.storage.run(games_to_count, games, False)
    rows += await app.storage.run(games_to_count, games, True)
    unaided, helped = list[GameLosses](), list[GameLosses]()
    for done, row in enumerate(rows):
        yield done / len(rows), None
        (helped if row.helped else unaided).append(await app.storage.run(losses_in, row))
    yield 1, WeaknessesView(*(views.loss_by_theme(weaknesses(it)) for it in (unaided, helped)))
