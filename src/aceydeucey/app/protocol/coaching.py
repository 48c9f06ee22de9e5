"""The coach's opinions: hints, verdicts, reviews and rollouts."""

from typing import Annotated, Literal

from msgspec import Meta

from aceydeucey.app.protocol.base import Count, PlayText, PositionText, Request, Value
from aceydeucey.app.protocol.board import Checkers, Cube, Move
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


class OptionView(Value, frozen=True):
    text: str
    win: float
    loss: float
    mark: Mark | None
    reason: str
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
    """`play` is a whole chain or a cube action. `counts` makes it a try at the puzzle that is due."""

    position: PositionText
    play: PlayText
    level: Level = "expert"
    counts: bool = False


class VerdictView(Value, frozen=True):
    """`warns` is whether the tutor speaks up, and `split` says where in the chain the loss arose."""

    position: PositionView
    side: Side
    made: OptionView
    best: OptionView
    forced: bool
    warns: bool
    split: str


class ReviewTable(Request, frozen=True, tag="review"):
    table: Count
    level: Level = "expert"


class ReviewFile(Request, frozen=True, tag="review-file"):
    content: bytes
    level: Level = "expert"


class MomentView(VerdictView, frozen=True):
    line: int
    luck: str
    white_wins: float


class GameReview(Value, frozen=True):
    """`summary` sets luck against skill, and each row of `figures` has White's figure and Black's."""

    number: int
    result: str
    summary: str
    figures: dict[str, list[str]]
    start_win: float
    moments: list[MomentView]


class RecordReview(Value, frozen=True):
    """`sides` are the visitor's own. `problems` are the lines of a file that cannot be right."""

    names: dict[Side, str]
    level: Level
    sides: list[Side]
    games: list[GameReview]
    problems: list[str]
    notes: list[str]


class RollOut(Request, frozen=True, tag="rollout"):
    position: PositionText
    plays: Annotated[tuple[PlayText, ...], Meta(max_length=2)] = ()


class RolloutRow(Value, frozen=True):
    play: str
    win: float | None
    value: float
    interval: float


class RolloutFigures(Value, frozen=True):
    options: list[RolloutRow]
    games: int
    conclusion: str
    side: str
    match: bool
