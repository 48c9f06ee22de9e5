"""What the engine says about a position. Every figure is for the side whose turn it is, or was."""

from dataclasses import dataclass
from typing import Literal

from aceydeucey.rules import Play, Position


@dataclass(frozen=True, slots=True)
class Valuation:
    win: float
    equity: float  # expected points, without the cube
    outcomes: tuple[float, ...] | None  # where gammons count: to win 1, 2, 3 points, then to lose them
    value: float | None  # with a cube, the expected points; in a match, the chance to win it


@dataclass(frozen=True, slots=True)
class Candidate(Valuation):
    """A way to play a chain to its end: one play for each stage, and the position after the last."""

    plays: tuple[Play, ...]
    position: Position


@dataclass(frozen=True, slots=True)
class CubeAdvice:
    """The right action, and the doubler's `value` after each."""

    action: Literal["no-double", "double", "take", "drop"]
    no_double: float
    take: float
    drop: float
    too_good: bool = False  # no double, because playing on for a gammon is worth more than a drop
