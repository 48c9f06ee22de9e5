"""What is asked of a table (actions), and what comes of it (events)."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, Self

from aceydeucey.rules import Position, RuleError, Side, Step
from aceydeucey.rules.position_text import read_fields
from aceydeucey.store import Json

Pair = tuple[int, int]


class Refused(RuleError):
    """An action that the table does not allow now. Nothing has changed."""


class Stale(Refused):
    """An action chosen for a state that the table has since left."""


ActionKind = Literal[
    "seed",  # `text`, a person's share in the dice of a sealed game
    "throw",  # the deciding dice too; with manual dice, `dice` says what fell
    "correct",  # manual dice: the last throw was really `dice`
    "move",  # `steps`, within one stage
    "name",  # `double`, 1 to 6
    "play",  # `text` in the notation: one move, a stage or a chain
    "forced",  # make the rest of a stage that holds no choice
    "done",
    "undo",  # one step or naming; with `whole`, all that the last action chose
    "take-back",
    "hint",  # the coach has been asked, which marks the game as helped
    "double",
    "take",
    "drop",
    "resign",  # offer `score` points, before the cube
    "accept",
    "decline",  # a computer's `score` is the least that it would accept
    "next-game",
]


@dataclass(frozen=True, slots=True)
class Action:
    """`automatic` moves are made on a person's behalf: undo skips them, and they need no Done."""

    kind: ActionKind
    side: Side
    dice: Pair | None = None
    steps: tuple[Step, ...] = ()
    double: int = 0
    text: str = ""
    score: int = 0
    whole: bool = False
    automatic: bool = False

    def to_json(self) -> Json:
        return _given_fields(self)


EventKind = Literal[
    "start",  # a game begins, and its deciding dice are due
    "set-up",  # a game begins from a set position
    "seal",  # `text` is the game's secret, for the derivation of that `version`
    "seed",  # `text`. Neither of these two stands among the game's events, so nothing undoes them
    "decide",  # `dice` are White's die and Black's; `side` starts, or is None after a tie
    "shake",  # manual dice: `side` will not double, and its dice are to be typed in
    "throw",  # `dice`; `automatic` when they are the deciding dice, played as the first throw
    "step",  # `step`
    "name",  # `dice`, the double
    "stage",  # a stage is over
    "done",  # a throw is over, and can no longer be undone
    "undo",  # these three cut the game back to its first `keep` events
    "take-back",
    "correct",
    "hint",  # it marks the game as helped, and does not stand among its events
    "double",
    "take",
    "drop",
    "resign",  # an offer of `points`, before the cube. In a claim, it and `accept` are `automatic`
    "accept",
    "decline",  # `points`, if any, would have been accepted
    "end",  # `side` wins `points`, the cube included
]


@dataclass(frozen=True, slots=True)
class Event:
    """`position` is the board after the event. After a step it still has the stage's dice."""

    kind: EventKind
    position: Position
    side: Side | None = None
    dice: Pair | None = None
    step: Step | None = None
    points: int = 0
    keep: int = 0
    automatic: bool = False
    text: str = field(default="", repr=False)
    version: int = 0
    seq: int = field(default=0, compare=False)  # of the log row that holds it

    @property
    def chosen(self) -> bool:
        """Whether this is a step or naming that a person chose."""
        return self.kind in ("step", "name") and not self.automatic

    @property
    def drew_dice(self) -> bool:
        return self.kind in ("decide", "throw") and not self.automatic

    def to_json(self) -> Json:
        data = _given_fields(self) | {"position": str(self.position)}
        data.pop("seq", None)
        return data

    @classmethod
    def from_json(cls, data: Json, seq: int) -> Self:
        readers: Json = {"position": trusted_position, "side": Side, "dice": tuple, "step": Step._make}
        given: Json = {key: readers[key](value) if key in readers else value for key, value in data.items()}
        return cls(**given, seq=seq)


@lru_cache(8)  # events in a row often have one position, and then share it
def trusted_position(text: str) -> Position:
    """Read a stored position without checking it, so that a corrected rule locks nobody out of a game."""
    return Position(**read_fields(text))


def _given_fields(item: Action | Event) -> Json:
    return {name: value for name in item.__slots__ if (value := getattr(item, name))}
