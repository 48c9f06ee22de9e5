"""A step is one die's move, and a play is all that a player does in one stage."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal, NamedTuple

from .board import PLACE_NAMES

CubeWord = Literal["double", "take", "drop"]


class Step(NamedTuple):
    """One checker moved by one die, in the mover's own numbering."""

    source: int
    target: int
    die: int
    hit: bool = False

    def __str__(self) -> str:
        return f"{PLACE_NAMES[self.source]}/{PLACE_NAMES[self.target]}{'*' if self.hit else ''}"


@dataclass(frozen=True, slots=True)
class Play:
    """Steps in the order played, or the double named after a 1-2, or a cube word. `Play()` is a pass."""

    steps: tuple[Step, ...] = ()
    named: int | None = None
    cube: CubeWord | None = None

    def __str__(self) -> str:
        if self.cube:
            return self.cube
        if self.named:
            return f"{self.named}{self.named}"
        hits = {(step.source, step.target) for step in self.steps if step.hit}
        alike = Counter((step.source, step.target) for step in self.steps)
        moves = (
            f"{Step(*move, die=0, hit=move in hits)}{f'({count})' if count > 1 else ''}"
            for move, count in alike.items()
        )
        return " ".join(moves) or "-"

    def __repr__(self) -> str:
        return f"<Play {self}>"


DOUBLE = Play(cube="double")
TAKE = Play(cube="take")
DROP = Play(cube="drop")
