"""What the page draws on a board."""

from typing import Annotated, Literal

from msgspec import Meta, field

from aceydeucey.app.protocol.base import Count, Value
from aceydeucey.rules import OFF, RESERVE, Side

Face = Annotated[int, Meta(ge=1, le=6)]
Double = Annotated[int, Meta(ge=0, le=6)]
Place = Annotated[int, Meta(ge=OFF, le=RESERVE)]
Checkers = dict[Side, tuple[int, ...]]
"""How many a side has on each place. The last is the reserve, which is left out where the rules have none."""
StageName = Literal["thrown", "name", "named", "complement", "again"]
StageState = Literal["done", "now", "next", "lost"]
DieState = Literal["ready", "used", "lost"]
BeatKind = Literal["opening", "throw", "step", "stage", "name", "lost", "cube", "declined", "undo", "end"]


class Move(Value, frozen=True):
    source: Place = field(name="from")
    to: Place
    die: Face
    hit: bool = False


Moves = Annotated[tuple[Move, ...], Meta(max_length=4)]


class Choices(Value, frozen=True):
    """What each gesture would do. `routes` take one checker some distance, the one to prefer first.

    `pairs` make a point with two checkers, and `alike` make one move of a double with as many as can.
    """

    routes: list[list[Move]]
    pairs: list[list[Move]]
    alike: list[list[Move]]


class Naming(Value, frozen=True):
    double: int
    moves: int
    complement: int
    complement_moves: int
    again: bool


class Cube(Value, frozen=True):
    value: Count
    owner: Side | None


class Die(Value, frozen=True):
    face: int
    state: DieState


class StageView(Value, frozen=True):
    kind: StageName
    state: StageState
    dice: list[Die]


class Trail(Value, frozen=True):
    side: Side
    moves: list[Move]


class Scene(Value, frozen=True):
    """All that is drawn at one instant. `loss` says what of `side`'s chain was lost, and why."""

    checkers: Checkers
    pips: dict[Side, int]
    cube: Cube | None
    side: Side
    chain: list[StageView]
    loss: str
    trail: Trail | None


class Tip(Value, frozen=True):
    key: str
    text: str


class Beat(Value, frozen=True):
    """One thing that happened. `say` is for a screen reader, and `draw` an index into `DiceCheck.drawn`."""

    kind: BeatKind
    side: Side | None
    scene: Scene
    say: str
    caption: str
    move: Move | None
    dice: tuple[int, ...]
    draw: int | None
    automatic: bool
    tips: list[Tip]
