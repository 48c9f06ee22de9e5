"""Puzzles, the daily one, and a player's weaknesses. `today` is the date where the player is."""

from datetime import date

from aceydeucey.app.protocol.base import PlayText, PositionText, Request, Value
from aceydeucey.app.protocol.coaching import PositionView, VerdictView
from aceydeucey.coach.advice import Mark
from aceydeucey.coach.shipped import Difficulty
from aceydeucey.coach.themes import Theme
from aceydeucey.coach.weaknesses import Change


class NextPuzzle(Request, frozen=True, tag="puzzles"):
    today: date


class Puzzle(PositionView, frozen=True):
    """`run` is how many times running it has been solved."""

    task: str
    terms: str
    own: bool
    missed: bool
    run: int


class PuzzlesView(Value, frozen=True):
    solved: int
    total: int
    own_left: int
    due: Puzzle | None


class AskDrill(Request, frozen=True, tag="drill"):
    theme: Theme
    today: date


class Drill(Value, frozen=True):
    puzzles: list[Puzzle]


class TryPuzzle(Request, frozen=True, tag="try-puzzle"):
    position: PositionText
    play: PlayText
    today: date


class PuzzleTried(Value, frozen=True):
    """`back_in` is in days. It is 0 for a puzzle that comes back soon, and null for one that is done with."""

    verdict: VerdictView
    back_in: int | None


class AskDaily(Request, frozen=True, tag="daily"):
    today: date


class TryDaily(Request, frozen=True, tag="try-daily"):
    today: date
    play: PlayText


class Tried(Value, frozen=True):
    play: str
    mark: Mark | None


class DailyView(Value, frozen=True):
    """It holds no answer. `played` and `solved` count days."""

    puzzle: Puzzle
    difficulty: Difficulty | None
    tries: list[Tried]
    tries_left: int
    streak: int
    longest_streak: int
    played: int
    solved: int


class AskWeaknesses(Request, frozen=True, tag="weaknesses"):
    pass


class WeaknessView(Value, frozen=True):
    theme: Theme
    points: float
    marked: int
    before: float | None
    change: Change | None


class LossByTheme(Value, frozen=True):
    """As in the coach's `Weaknesses`."""

    recent: int
    earlier: int
    themes: list[WeaknessView]


class WeaknessesView(Value, frozen=True):
    unaided: LossByTheme | None
    helped: LossByTheme | None
