"""A review: a verdict on each decision, the luck of each throw, and what a game or a match adds up to.

Each line is judged by itself, so the work can be shared out, counted and stopped.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from heapq import nlargest
from typing import NamedTuple

from aceydeucey.coach.advice import COACH_LEVELS, Mark, Verdict, coach_level
from aceydeucey.coach.rating import Rating
from aceydeucey.records import Game, Line, Record
from aceydeucey.rules import Position, RuleError, Side
from aceydeucey.rules.stage import ROLL
from aceydeucey.rules.stakes import OUR_CUBE_RULES, CubeRules
from aceydeucey.text import Message

WORST = 3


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
    cube_rules: CubeRules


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


class Totals:
    """What some decisions add up to, in one game or in several."""

    decisions: tuple[Decision, ...]
    level: str
    in_match: bool

    def of_side(self, side: Side | str) -> list[Decision]:
        return [decision for decision in self.decisions if decision.side is Side(side)]

    def rating(self, side: Side | str, *, cube: bool | None = None) -> Rating:
        """With `cube`, of the cube actions alone, or if it is false, of the checker play alone."""
        verdicts = (decision.verdict for decision in self.of_side(side))
        return Rating.of((it for it in verdicts if cube in (None, it.made.is_cube)), self.level)

    def marked(self, side: Side | str, mark: Mark) -> list[Decision]:
        return [decision for decision in self.of_side(side) if decision.verdict.mark == mark]

    def worst(self, side: Side | str, count: int = WORST) -> list[Decision]:
        """The side's marked decisions that lost most."""
        marked = (decision for decision in self.of_side(side) if decision.verdict.mark)
        return nlargest(count, marked, key=lambda decision: decision.verdict.loss)

    def luck(self, side: Side | str) -> float:
        """What the side's own throws gave it, in the ledger's terms."""
        return self.shown(sum(decision.luck or 0 for decision in self.of_side(side)))

    def errors(self, side: Side | str) -> float:
        """What the side's decisions cost it, in the ledger's terms."""
        return self.shown(sum(decision.verdict.loss * decision.unit for decision in self.of_side(side)))

    def shown(self, change: float) -> float:
        return change / 2 if self.in_match else change

    def _ledger(self, start: float, conceded: float, result: float) -> Ledger:
        dice = self.luck(Side.WHITE) - self.luck(Side.BLACK)
        play = self.errors(Side.BLACK) - self.errors(Side.WHITE)
        return Ledger(start, dice, play, conceded, result - conceded - start - dice - play, result)


class Review(Totals):
    """The review of one game."""

    def __init__(self, game: Game, level: str, decisions: Iterable[Decision], ends: Ends) -> None:
        self.game, self.level, self.decisions, self.ends = game, level, tuple(decisions), ends
        self.in_match, self.winner, self.plays_missing = (
            bool(game.start.match),
            game.winner,
            game.plays_missing,
        )

    @property
    def helped(self) -> bool:
        return dict(self.game.tags).get("Helped") == "yes"

    @property
    def ledger(self) -> Ledger:
        even = 0.5 if self.in_match else 0.0
        start, last, paid = (
            even + self.shown(worth) for worth in (self.ends.start, self.ends.last, self.ends.paid)
        )
        return self._ledger(start, paid - last, paid)


class MatchReview(Totals):
    """The review of a record: a match, or a run of single games. Its level is that of its quickest game."""

    def __init__(self, record: Record, games: Iterable[Review]) -> None:
        self.record, self.games = record, tuple(games)
        self.level = min((game.level for game in self.games), key=COACH_LEVELS.index)
        self.decisions = tuple(decision for game in self.games for decision in game.decisions)
        self.in_match, self.winner = bool(record.match), record.winner
        self.plays_missing = any(game.plays_missing for game in self.games)

    @property
    def ledger(self) -> Ledger:
        ledgers = [game.ledger for game in self.games]
        total = Ledger(*map(sum, zip(*ledgers, strict=True)))
        if self.in_match:
            return self._ledger(ledgers[0].start, total.conceded, ledgers[-1].result)
        return total

    def game_of(self, decision: Decision) -> int:
        """Return the number, from 1, of the game in which a decision was made."""
        games = enumerate(self.games, 1)
        return next(number for number, game in games if any(it is decision for it in game.decisions))


def lines_to_judge(game: Game, level: str, cube_rules: CubeRules = OUR_CUBE_RULES) -> list[LineToJudge]:
    """Return the lines to judge. A last throw that is not yet played out is left aside."""
    lines, start = game.lines[:-1] if game.mid_chain else game.lines, game.start
    return [
        LineToJudge(
            number,
            line,
            _was_thrown(line, start, number),
            game.starts_afresh and number == 1,
            level,
            cube_rules,
        )
        for number, line in enumerate(lines, 1)
    ]


def _was_thrown(line: Line, start: Position, number: int) -> bool:
    return bool(line.position.stage.dice) and (number > 1 or start.stage == ROLL)


def judge_line(item: LineToJudge) -> list[Decision]:
    """Judge a line, and before it the choice not to double, if that was a decision."""
    from aceydeucey.coach.coach import coach_at

    coach, line, decisions = coach_at(item.level, item.cube_rules), item.line, []
    unit, before = coach.unit(line.position), replace(line.position, stage=ROLL)
    if item.thrown and before.can_double and (held := coach.verdict(before, (), yours=False)).counts:
        decisions.append(Decision(item.number, held, None, unit))
    luck = coach.luck(line.position, first=item.opens) if item.thrown else None
    return [
        *decisions,
        Decision(item.number, coach.verdict(line.position, line.plays, yours=False), luck, unit),
    ]


def judge_ends(game: Game, level: str, cube_rules: CubeRules) -> Ends:
    from aceydeucey.coach.coach import coach_at

    coach, judged = coach_at(level, cube_rules), lines_to_judge(game, level)

    def for_white(position: Position) -> tuple[float, float]:
        worth, win = coach.worth(position)
        return (worth, win) if position.turn is Side.WHITE else (-worth, 1 - win)

    last = for_white(judged[-1].line.end if judged else game.start)[0]
    points = game.points if game.winner is Side.WHITE else -game.points
    paid = coach.payment(replace(game.start, turn=Side.WHITE), points) if game.winner else last
    return Ends(*for_white(game.start), last, paid)


def review_game(
    game: Game,
    level: str = "expert",
    cube_rules: CubeRules = OUR_CUBE_RULES,
    on_line: Callable[[], object] = lambda: None,
) -> Review:
    decisions = []
    for item in lines_to_judge(game, level, cube_rules):
        decisions += judge_line(item)
        on_line()
    return Review(game, level, decisions, judge_ends(game, level, cube_rules))


def review_record(
    record: Record, level: str = "expert", *, on_line: Callable[[], object] = lambda: None
) -> MatchReview:
    """Judge every decision in a record. `on_line` is called after each throw or cube action."""
    if not record.games:
        raise RuleError(Message("review.no_games"))
    level, cube_rules = coach_level(level), record.cube_rules
    return MatchReview(record, [review_game(game, level, cube_rules, on_line) for game in record.games])
