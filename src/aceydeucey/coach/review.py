"""The review of a game: a verdict on each decision, the luck of each throw, and what they add up to.

Each line is judged by itself, so the work can be shared out, counted and stopped.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from aceydeucey.coach.advice import Mark, Verdict
from aceydeucey.coach.rating import Rating
from aceydeucey.records import Game, Line
from aceydeucey.rules import Position, Side
from aceydeucey.rules.stage import ROLL


class Moment(NamedTuple):
    """A decision, forced or not. `line` counts from 1, `luck` is its throw's and `unit` a single win's."""

    line: int
    verdict: Verdict
    luck: float | None
    unit: float

    @property
    def side(self) -> Side:
        return self.verdict.made.side

    @property
    def white_wins(self) -> float:
        """White's chance to win the game once this is played."""
        made = self.verdict.made
        if made.end.winner:
            return float(made.end.winner is Side.WHITE)
        return made.win if made.side is Side.WHITE else 1 - made.win


class Passage(NamedTuple):
    """One line of a game, ready to be judged. `thrown` is false for dice that were set up."""

    number: int
    line: Line
    thrown: bool
    opens: bool
    level: str


class Ends(NamedTuple):
    """White's worth at the start and in the last position, and what the game then paid."""

    start: float
    start_win: float
    last: float
    paid: float


class Ledger(NamedTuple):
    """How White's result came about: in points, or in a match, in the chance to win it.

    The parts sum to `result`. `conceded` is what a resignation gave beyond the worth of the position.
    """

    start: float
    dice: float
    play: float
    conceded: float
    unexplained: float
    result: float


@dataclass(frozen=True)
class Review:
    game: Game
    level: str
    moments: tuple[Moment, ...]
    ends: Ends

    def of_side(self, side: Side) -> list[Moment]:
        return [moment for moment in self.moments if moment.side is side]

    def rating(self, side: Side) -> Rating:
        return Rating.of((moment.verdict for moment in self.of_side(side)), self.level)

    def marked(self, side: Side, mark: Mark) -> list[Moment]:
        return [moment for moment in self.of_side(side) if moment.verdict.mark == mark]

    def luck(self, side: Side) -> float:
        """What the side's own throws gave it, in the ledger's terms."""
        return self.shown(sum(moment.luck or 0 for moment in self.of_side(side)))

    def errors(self, side: Side) -> float:
        """What the side's decisions cost it, in the ledger's terms."""
        return self.shown(sum(moment.verdict.loss * moment.unit for moment in self.of_side(side)))

    def shown(self, change: float) -> float:
        return change / 2 if self.game.start.match else change

    @property
    def ledger(self) -> Ledger:
        even = 0.5 if self.game.start.match else 0.0
        start, last, paid = (
            even + self.shown(worth) for worth in (self.ends.start, self.ends.last, self.ends.paid)
        )
        dice = self.luck(Side.WHITE) - self.luck(Side.BLACK)
        play = self.errors(Side.BLACK) - self.errors(Side.WHITE)
        return Ledger(start, dice, play, paid - last, last - start - dice - play, paid)


def passages(game: Game, level: str) -> list[Passage]:
    """Return the lines to judge. A last throw that is not yet played out is left aside."""
    lines = game.lines[:-1] if game.mid_chain else game.lines
    start = game.start
    fresh = start.white == start.black == start.rules.starting_checkers
    return [
        Passage(number, line, _was_thrown(line, start, number), fresh and number == 1, level)
        for number, line in enumerate(lines, 1)
    ]


def _was_thrown(line: Line, start: Position, number: int) -> bool:
    return bool(line.position.stage.dice) and (number > 1 or start.stage == ROLL)


def judge_passage(passage: Passage) -> list[Moment]:
    """Judge a line, and before it the choice not to double, if that was a decision."""
    from aceydeucey.coach.valuer import valuer

    coach, line, moments = valuer(passage.level), passage.line, []
    unit, before = coach.unit(line.position), replace(line.position, stage=ROLL)
    if passage.thrown and before.can_double and (held := coach.verdict(before, (), yours=False)).counts:
        moments.append(Moment(passage.number, held, None, unit))
    luck = coach.luck(line.position, first=passage.opens) if passage.thrown else None
    return [
        *moments,
        Moment(passage.number, coach.verdict(line.position, line.plays, yours=False), luck, unit),
    ]


def judge_ends(game: Game, level: str) -> Ends:
    from aceydeucey.coach.valuer import valuer

    coach, judged = valuer(level), passages(game, level)

    def for_white(position: Position) -> tuple[float, float]:
        worth, win = coach.worth(position)
        return (worth, win) if position.turn is Side.WHITE else (-worth, 1 - win)

    last = for_white(judged[-1].line.end if judged else game.start)[0]
    points = game.points if game.winner is Side.WHITE else -game.points
    paid = coach.payment(replace(game.start, turn=Side.WHITE), points) if game.winner else last
    return Ends(*for_white(game.start), last, paid)


def assemble(game: Game, level: str, judged: Iterable[list[Moment]], ends: Ends) -> Review:
    return Review(game, level, tuple(moment for moments in judged for moment in moments), ends)


def review(game: Game, level: str = "expert") -> Review:
    return assemble(game, level, map(judge_passage, passages(game, level)), judge_ends(game, level))
