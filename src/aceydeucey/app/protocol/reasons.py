"""What lies behind a reason: the two plays that it compares, and what each throw does after them."""

from typing import Literal

from aceydeucey.app.protocol.base import PositionText, Request, Value
from aceydeucey.app.protocol.board import Checkers, Cube, Move, Place
from aceydeucey.coach.advice import Topic
from aceydeucey.rules import Side


class ReasonMark(Value, frozen=True):
    """A place that a reason speaks of, in the numbering of the side that plays."""

    place: Place
    kind: Literal["better", "worse", "opposing"]


class ComparedPlay(Value, frozen=True):
    """`win` is the figure that the table of candidates gives it."""

    text: str
    end: str
    win: float
    marks: list[ReasonMark]


class Why(Value, frozen=True):
    """`topic` is the reason's part of the guide."""

    side: Side
    topic: Topic | None
    better: ComparedPlay
    other: ComparedPlay


class AskReplies(Request, frozen=True, tag="replies"):
    """`position` is the end of a chain that `side` has played."""

    position: PositionText
    side: Side
    jacoby: bool = False
    crawford: bool = True


class Reply(Value, frozen=True):
    """A throw with its best play. `win` and `worth`, in single wins, are for the `side` asked about."""

    dice: tuple[int, ...]
    text: str
    arrows: list[Move]
    hits: bool
    win: float
    worth: float


class Replies(Value, frozen=True):
    """There are none once the game is over. `worth` is the mean of the 36 throws."""

    checkers: Checkers
    cube: Cube | None
    thrower: Side
    worth: float
    throws: list[Reply]
