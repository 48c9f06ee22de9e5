"""The coach's opinions: hints, verdicts, reviews and rollouts."""

from typing import Annotated, Literal

from msgspec import Meta

from aceydeucey.app.protocol.base import Count, PlayText, PositionText, Request, Value
from aceydeucey.app.protocol.board import Checkers, Cube, Move
from aceydeucey.app.protocol.reasons import ReasonMark, Why
from aceydeucey.coach.advice import Mark
from aceydeucey.rules import Side

Level = Literal["expert", "master"]


class PositionView(Value, frozen=True):
    text: str
    checkers: Checkers
    cube: Cube | None
    turn: Side
    dice: tuple[int, ...]


class OptionStage(Value, frozen=True):
    """The board before one stage of an option, and the moves to draw on it."""

    text: str
    dice: tuple[int, ...]
    checkers: Checkers
    arrows: list[Move]
    marks: list[ReasonMark]


class OptionView(Value, frozen=True):
    """`gammons` are the chances to win and to lose one, where they count. `end` is the position after it."""

    text: str
    end: str
    named: int | None
    win: float
    gammons: tuple[float, ...]
    loss: float
    mark: Mark | None
    reason: str
    why: Why | None
    stages: list[OptionStage]


class AskHint(Request, frozen=True, tag="hint"):
    table: Count


class Hint(Value, frozen=True):
    options: list[OptionView]


class Analyse(Request, frozen=True, tag="analysis"):
    position: PositionText
    level: Level = "expert"


class Analysis(Hint, frozen=True):
    summary: str


class AskTutor(Request, frozen=True, tag="tutor"):
    """Asks for a verdict on what the player is about to do."""

    table: Count
    action: Literal["done", "throw", "double", "take", "drop"]


class AskVerdict(Request, frozen=True, tag="verdict"):
    """`play` is a whole chain or a cube action."""

    position: PositionText
    play: PlayText
    level: Level = "expert"
    jacoby: bool = False
    crawford: bool = True


class VerdictView(Value, frozen=True):
    """`warns` is whether the tutor speaks up, and `split` says where in the chain the loss arose."""

    position: PositionView
    side: Side
    made: OptionView
    best: OptionView
    forced: bool
    warns: bool
    split: str


class ListCandidates(Request, frozen=True, tag="candidates"):
    """Asks for the hint at one decision, from 0, of a stored review."""

    review: Count
    decision: Count


class RollOut(Request, frozen=True, tag="rollout"):
    position: PositionText
    plays: Annotated[tuple[PlayText, ...], Meta(max_length=2)] = ()
    jacoby: bool = False
    crawford: bool = True


class RolloutRow(Value, frozen=True):
    play: str
    win: float | None
    value: float
    interval: float


class RolloutFigures(Value, frozen=True):
    options: list[RolloutRow]
    games: int
    conclusion: str
    side: Side
    match: bool
