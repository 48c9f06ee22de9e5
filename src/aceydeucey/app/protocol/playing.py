"""The table on show: what a player asks of it, and what its pages are told."""

from typing import Annotated, Literal

from msgspec import Meta, field

from aceydeucey.app.protocol.base import Count, Message, PlayText, Request, Value
from aceydeucey.app.protocol.board import Beat, Choices, Double, Face, Move, Moves, Naming, Place, Scene
from aceydeucey.app.protocol.settings import GameOptions
from aceydeucey.rules import CHECKERS, Side
from aceydeucey.table.game import Phase

LessonState = Literal["playing", "passed", "missed"]


class Open(Request, frozen=True, tag="open"):
    table: Count


class NewGame(Request, frozen=True, tag="new"):
    setup: GameOptions


class OpenLesson(Request, frozen=True, tag="lesson"):
    chapter: Count


class Leave(Request, frozen=True, tag="leave"):
    pass


class LookBack(Request, frozen=True, tag="look"):
    """Asks for an earlier line of the move list, or for the whole turn that ends with it."""

    line: Count
    whole_turn: bool


class AtTable(Request, frozen=True):
    """Chosen while the page showed `table` at `seq`, and stale if that has changed."""

    table: Count
    seq: Count


class Act(AtTable, frozen=True, tag="act"):
    kind: Literal[
        "throw", "correct", "move", "name", "play", "done", "undo", "take-back", "hint", "seed",
        "double", "take", "drop", "resign", "accept", "decline",
    ]  # fmt: skip
    moves: Moves = ()
    dice: Annotated[tuple[Face, ...], Meta(min_length=2, max_length=2)] | None = None
    double: Double = 0
    text: PlayText = ""
    score: Annotated[int, Meta(ge=0, le=CHECKERS)] = 0
    side: Side | None = None


class Explain(AtTable, frozen=True, tag="explain"):
    """Asks why a checker cannot leave a place, reach one, or go from the one to the other."""

    source: Place | None = field(name="from")
    to: Place | None


class Finish(AtTable, frozen=True, tag="finish"):
    """Asks the engine to make one decision of the bear-off in the player's place."""


class PlayAgain(AtTable, frozen=True, tag="again"):
    pass


class AllowHelp(Request, frozen=True, tag="coach"):
    """Says whether a player would allow hints and the tutor in a game with a friend."""

    table: Count
    agree: bool


class SeatView(Value, frozen=True):
    """`here` says that a person at this device has the seat, and `you` that they are spoken to."""

    name: str
    level: str
    here: bool
    you: bool


class Allowed(Value, frozen=True):
    undo: bool
    take_back: bool
    double: bool
    finish: bool
    hint: bool


class Resignation(Value, frozen=True):
    score: int
    label: str


class ResultView(Value, frozen=True):
    title: str
    points: int
    why: str
    standing: str
    final: bool
    played_out: bool


class Correction(Value, frozen=True):
    """The throw that Fix dice would change, and what that would undo. The deciding dice have no `side`."""

    side: Side | None
    which: str
    undoes: str


class ListedLine(Value, frozen=True):
    """A play is in the notation. A remark, such as an offer to resign, and a result are sentences."""

    kind: Literal["play", "remark", "result"]
    game: int
    side: Side
    dice: str
    text: str
    heading: str


class DiceCheck(Value, frozen=True):
    """What fixes a game's dice. `secret` comes once the game is over, and `due` is whose seed is awaited."""

    game: int
    version: int
    hash: str
    seeds: dict[Side, str]
    secret: str | None
    due: Side | None
    drawn: tuple[tuple[int, ...], ...]


class Agreement(Value, frozen=True):
    mine: bool
    theirs: bool


class Friend(Value, frozen=True):
    """The player on another device. `matches` are won in this run of rematches, and `next` is its table."""

    name: str
    connected: bool
    coach: Agreement
    again: Agreement
    matches: dict[Side, int] | None
    next: int | None


class Lesson(Value, frozen=True):
    chapter: int
    titles: list[str]
    text: str
    state: LessonState
    arrows: list[Move]


class View(Value, frozen=True):
    """A table as it stands for a page that acts for `mine`. `side` is to act, and `offer` a resignation."""

    table: int
    created: str
    seq: int
    game: int
    mine: tuple[Side, ...]
    near: Side
    seats: dict[Side, SeatView]
    terms: str
    score: dict[Side, int] | None
    scene: Scene
    phase: Phase | Literal["wait"]
    side: Side
    choices: Choices | None
    namings: list[Naming]
    can: Allowed
    helped: bool
    manual: bool
    correction: Correction | None
    shut_out: Side | None
    resignations: list[Resignation]
    offer: str
    result: ResultView | None
    lines: list[ListedLine]
    position: str
    description: str
    dice_check: DiceCheck | None
    friend: Friend | None
    lesson: Lesson | None


class TableChanged(Message, frozen=True, tag="view"):
    """`view.lines` follow the first `lines_kept` of the last view's. A `reply` is to this page's request."""

    view: View
    beats: list[Beat]
    lines_kept: int = 0
    reply: bool = False
    id: str | None = None


class Past(Message, frozen=True, tag="past"):
    line: int
    whole_turn: bool
    before: Scene
    beats: list[Beat]
    after: Scene
    terms: str
    score: dict[Side, int]
    id: str | None = None


class TurnsLeft(Message, frozen=True, tag="turns"):
    seq: int
    turns: dict[Side, float | None]


class EngineTrouble(Message, frozen=True, tag="engine"):
    trouble: str


class Presence(Message, frozen=True, tag="presence"):
    table: int
    connected: bool
