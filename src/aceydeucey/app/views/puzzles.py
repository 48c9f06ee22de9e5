"""Puzzles and weaknesses as the page draws them."""

from msgspec.structs import asdict

from aceydeucey.app.protocol.puzzles import DailyView, LossByTheme, Puzzle, PuzzlesView, Tried, WeaknessView
from aceydeucey.app.views.coaching import position_view
from aceydeucey.coach.daily import Daily
from aceydeucey.coach.puzzles import Puzzles
from aceydeucey.coach.weaknesses import Weaknesses
from aceydeucey.narration.narrator import terms
from aceydeucey.rules import sentence
from aceydeucey.store import PuzzleRow
from aceydeucey.table.events import trusted_position
from aceydeucey.text import say


def puzzle(row: PuzzleRow) -> Puzzle:
    position = trusted_position(row.position)
    task = say("app.cube_puzzle", side=position.turn.label) if position.can_double else position.awaiting
    return Puzzle(
        **asdict(position_view(position)),
        task=sentence(task),
        terms=terms(position),
        own=bool(row.played),
        missed=row.missed,
        run=row.run,
    )


def puzzles(found: Puzzles) -> PuzzlesView:
    return PuzzlesView(found.solved, found.total, found.own_left, puzzle(found.due) if found.due else None)


def daily(found: Daily) -> DailyView:
    return DailyView(
        puzzle=puzzle(PuzzleRow(found.row.position)),
        difficulty=found.difficulty,
        tries=[Tried(*tried) for tried in found.row.tries],
        tries_left=found.tries_left,
        streak=found.streak.current,
        longest_streak=found.streak.longest,
        played=found.played,
        solved=found.solved,
    )


def loss_by_theme(found: Weaknesses | None) -> LossByTheme | None:
    if not found:
        return None
    return LossByTheme(found.recent, found.earlier, [WeaknessView(*it) for it in found.themes])
