"""What the coach says. Every figure is for the side that decides."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from aceydeucey.records.game import Line
from aceydeucey.rules import Play, Position, RuleError, Side, StageKind, Step, quoted, write_chain
from aceydeucey.rules.wording import either
from aceydeucey.text import Message

COACH_LEVELS = ("expert", "master")  # the weaker ones misjudge on purpose

Mark = Literal["doubtful", "mistake", "blunder"]
MARKS: dict[Mark, float] = {"doubtful": 0.03, "mistake": 0.06, "blunder": 0.12}
SIGNS: dict[Mark, str] = {"doubtful": "?!", "mistake": "?", "blunder": "??"}

Topic = Literal[
    "entering", "enter", "last", "linger",
    "hitting", "hit", "spare", "shots", "stay",
    "blocking", "points", "anchor", "wall", "escape",
    "name", "pair", "complement",
    "home", "spread", "high", "outside", "gaps", "gammon",
]  # fmt: skip
"""A chapter or a card of the guide."""


def coach_level(level: str) -> str:
    if level not in COACH_LEVELS:
        raise RuleError(Message("coach.no_such_level", levels=either(COACH_LEVELS), level=quoted(level)))
    return level


def mark_for(loss: float) -> Mark | None:
    """Return the mark that a loss earns, as it is shown: to three places."""
    return next((mark for mark, least in reversed(MARKS.items()) if round(loss, 3) >= least), None)


class Compared(NamedTuple):
    """One of a reason's two plays, with the places that the reason speaks of: its own, and the opponent's."""

    text: str
    end: Position
    win: float
    own: frozenset[int]
    opposing: frozenset[int]


class Reason(Message):
    """Why one play is better than another: the words, the two plays, and where the guide says more."""

    def __init__(self, words: Message, better: Compared, other: Compared, topic: Topic | None) -> None:
        super().__init__(words.key, **words.fields)
        self.better, self.other, self.topic = better, other, topic


@dataclass(frozen=True, slots=True)
class Option:
    """One way to act: a chain to its end, a cube action, or with no plays, throwing without a double.

    `worth` is in points, or in a match runs from -1 (it is lost) to 1. `loss` is how far the option
    falls short of the best, in single wins. `made` are the first steps, if they are on the board already.
    """

    start: Position
    plays: tuple[Play, ...]
    end: Position
    win: float
    gammons: tuple[float, float]  # the chances to win and to lose more than a single game
    worth: float
    loss: float = 0.0
    reason: Message | None = None
    made: tuple[Step, ...] = ()
    too_good: bool = False  # whether it passes up a double for the sake of a gammon
    taken: bool = True  # of a cube action: whether a double should be taken

    @property
    def side(self) -> Side:
        return self.start.to_act

    @property
    def is_cube(self) -> bool:
        return self.start.stage.kind in (StageKind.ROLL, StageKind.DOUBLED)

    @property
    def text(self) -> str:
        """What is still to be played, in the notation."""
        if not self.plays:
            return "no double"
        first, text = self.plays[0], write_chain(self.start, self.plays)
        if not self.made:
            return text
        return f"{Play(first.steps[len(self.made) :])}{text.removeprefix(str(first))}"

    @property
    def steps(self) -> list[Step]:
        return [step for play in self.plays for step in play.steps]

    @property
    def named(self) -> int | None:
        return next((play.named for play in self.plays if play.named), None)

    def stages(self) -> list[tuple[Position, Play]]:
        return Line(self.start, self.plays, self.end).stages()


class StageLoss(NamedTuple):
    stage: Message
    loss: float


@dataclass(frozen=True, slots=True)
class Verdict:
    """A decision that was made, beside the one that the hint gives.

    `counts` is false where there was nothing to decide. `stages` split a chain's loss, and sum to it.
    At a naming, `namings` are the best chains of the other doubles, which were ranked on the way.
    """

    made: Option
    best: Option
    counts: bool
    stages: tuple[StageLoss, ...] = ()
    namings: tuple[Option, ...] = ()

    @property
    def loss(self) -> float:
        return self.made.loss

    @property
    def mark(self) -> Mark | None:
        return mark_for(self.loss)

    @property
    def warns(self) -> bool:
        """Whether it is so clear a mistake that the tutor speaks up."""
        return self.mark in ("mistake", "blunder")

    @property
    def split(self) -> Message | None:
        """Where in the chain the loss arose, if it had more than one stage."""
        parts = [Message("coach.split_part", **it._asdict()) for it in self.stages if round(it.loss, 3)]
        return Message("coach.split", parts=parts) if parts and len(self.stages) > 1 else None


def stage_name(position: Position) -> Message:
    return Message(f"coach.stage.{position.stage.kind}", dice=position.stage.spoken)
