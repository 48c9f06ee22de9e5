"""The editor, a second try at a play, and ratings."""

from typing import Annotated, Literal

from msgspec import Meta, field

from aceydeucey.app.protocol.base import Count, PlayText, PositionText, Request, Value, Word
from aceydeucey.app.protocol.board import Choices, Cube, Double, Moves, Naming, Place, Scene
from aceydeucey.app.protocol.coaching import PositionView
from aceydeucey.rules import Side, StageKind

Places = Annotated[tuple[Count, ...], Meta(min_length=27, max_length=27)]


class ReadPosition(Request, frozen=True, tag="position"):
    """With no `text`, the start of a game."""

    text: PositionText | None = None


class MatchScore(Value, frozen=True):
    length: Count
    score: Annotated[tuple[Count, ...], Meta(min_length=2, max_length=2)]
    crawford: bool


class EditPosition(Request, frozen=True, tag="edit"):
    """A position as the editor's board and fields have it."""

    checkers: Annotated[dict[Side, Places], Meta(min_length=2)]
    turn: Side
    stage: Word
    preset: Word
    switches: Annotated[tuple[Word, ...], Meta(max_length=16)]
    cube: Cube | None
    match: MatchScore | None


class OfferedStage(Value, frozen=True):
    code: str
    kind: StageKind
    dice: tuple[int, ...]
    again: bool


class PositionIds(Value, frozen=True):
    xgid: str
    gnubg: str
    note: str | None


class EditedPosition(PositionView, frozen=True):
    """`start` is a game's first position under these rules, and `fault` says why this one cannot be.

    `notice` is what a pasted ID asked for that we do not play.
    """

    stage: str
    stages: list[OfferedStage]
    preset: str
    switches: tuple[str, ...]
    match: MatchScore | None
    pips: dict[Side, int]
    spares_in_reserve: bool
    start: str
    fault: str
    notice: str | None
    ids: PositionIds | None


class DrawPicture(Request, frozen=True, tag="picture"):
    position: PositionText


class PlayFrom(Request, frozen=True, tag="play-from"):
    position: PositionText


class NewTable(Value, frozen=True):
    table: int


class Moving(Value, frozen=True):
    """An action that moves checkers or names a double."""

    kind: Literal["move", "name", "play"]
    moves: Moves = ()
    double: Double = 0
    text: PlayText = ""


class Gesture(Value, frozen=True):
    source: Place | None = field(name="from")
    to: Place | None


class TryPlay(Request, frozen=True, tag="attempt"):
    """The actions so far, and a gesture that moves nothing, if the player asks why."""

    position: PositionText
    actions: Annotated[tuple[Moving, ...], Meta(max_length=16)]
    explain: Gesture | None = None


class AttemptView(Value, frozen=True):
    """`answers` are the cube's words, when that is what is asked. `play` comes once the chain is whole."""

    side: Side
    scene: Scene
    choices: Choices | None
    namings: list[Naming]
    answers: list[str]
    play: str
    description: str


class ListRatings(Request, frozen=True, tag="ratings"):
    pass


class RatedGame(Value, frozen=True):
    table: int
    game: int
    rating: float
    word: str
    helped: bool


class RecentRating(Value, frozen=True):
    games: int
    rating: str


class Ratings(Value, frozen=True):
    """`words` has the highest rating that earns each. `unrated` tables have a game still to review.

    `set_up` counts the finished games that are not rated because they began from a set position.
    """

    games: list[RatedGame]
    recent: RecentRating | None
    words: dict[str, float]
    unrated: list[int]
    set_up: int
