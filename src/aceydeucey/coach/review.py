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


class Decision(NamedTuple):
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


class LineToJudge(NamedTuple):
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
    decisions: tuple[Decision, ...]
    ends: Ends

    def of_side(self, side: Side) -> list[Decision]:
        return [decision for decision in self.decisions if decision.side is side]

    def rating(self, side: Side) -> Rating:
        return Rating.of((decision.verdict for decision in self.of_side(side)), self.level)

    def marked(self, side: Side, mark: Mark) -> list[Decision]:
        return [decision for decision in self.of_side(side) if decision.verdict.mark == mark]

    def luck(self, side: Side) -> float:
        """What the side's own throws gave it, in the ledger's terms."""
        return self.shown(sum(decision.luck or 0 for decision in self.of_side(side)))

    def errors(self, side: Side) -> float:
        """What the side's decisions cost it, in the ledger's terms."""
        return self.shown(sum(decision.verdict.loss * decision.unit for decision in self.of_side(side)))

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


def lines_to_judge(game: Game, level: str) -> list[LineToJudge]:
    """Return the lines to judge. A last throw that is not yet played out is left aside."""
    lines = game.lines[:-1] if game.mid_chain else game.lines
    start = game.start
    fresh = start.white == start.black == start.rules.starting_checkers
    return [
        LineToJudge(number, line, _was_thrown(line, start, number), fresh and number == 1, level)
        for number, line in enumerate(lines, 1)
    ]


def _was_thrown(line: Line, start: Position, number: int) -> bool:
    return bool(line.position.stage.dice) and (number > 1 or start.stage == ROLL)


def judge_line(item: LineToJudge) -> list[Decision]:
    """Judge a line, and before it the choice not to double, if that was a decision."""
    from aceydeucey.coach.coach import coach_at

    coach, line, decisions = coach_at(item.level), item.line, []
    unit, before = coach.unit(line.position), replace(line.position, stage=ROLL)
    if item.thrown and before.can_double and (held := coach.verdict(before, (), yours=False)).counts:
        decisions.append(Decision(item.number, held, None, unit))
    luck = coach.luck(line.position, first=item.opens) if item.thrown else None
    return [
        *decisions,
        Decision(item.number, coach.verdict(line.position, line.plays, yours=False), luck, unit),
    ]


def judge_ends(game: Game, level: str) -> Ends:
    from aceydeucey.coach.coach import coach_at

    coach, judged = coach_at(level), lines_to_judge(game, level)

    def for_white(position: Position) -> tuple[float, float]:
        worth, win = coach.worth(position)
        return (worth, win) if position.turn is Side.WHITE else (-worth, 1 - win)

    last = for_white(judged[-1].line.end if judged else game.start)[0]
    points = game.points if game.winner is Side.WHITE else -game.points
    paid = coach.payment(replace(game.start, turn=Side.WHITE), points) if game.winner else last
    return Ends(*for_white(game.start), last, paid)


def assemble(game: Game, level: str, judged: Iterable[list[Decision]], ends: Ends) -> Review:
    return Review(game, level, tuple(decision for decisions in judged for decision in decisions), ends)


def review(game: Game, level: str = "expert") -> Review:
    return assemble(game, level, map(judge_line, lines_to_judge(game, level)), judge_ends(game, level))
