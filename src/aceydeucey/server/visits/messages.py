"""What the page may send. Anything else is refused, and changes nothing."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter, ValidationError

from aceydeucey.app.fields import PlayText, Strict, malformed
from aceydeucey.app.settings import NewGame, Settings
from aceydeucey.rules import CHECKERS, OFF, RESERVE, Side, Step
from aceydeucey.table import Action, Refused

LONGEST_MESSAGE = 4096

Face = Annotated[int, Field(ge=1, le=6)]
Place = Annotated[int, Field(ge=OFF, le=RESERVE)]
Count = Annotated[int, Field(ge=0, lt=2**53)]


class Request(Strict):
    """The answer repeats `id`. A message that changes something acts once, however often its `id` is sent."""

    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{8,64}$")] | None = None


class Ping(Request):
    type: Literal["ping"]


class Open(Request):
    type: Literal["open"]
    table: Count


class New(Request):
    type: Literal["new"]
    setup: NewGame


class Learn(Request):
    type: Literal["lesson"]
    chapter: Count


class Leave(Request):
    type: Literal["leave"]


class Remember(Request):
    type: Literal["settings"]
    changes: Settings


class Look(Request):
    """Asks for an earlier line of the move list, or for the whole turn that ends with it."""

    type: Literal["look"]
    line: Count
    whole_turn: bool


class AtTable(Request):
    """Chosen while the page showed `table` at `seq`, and stale if that has changed."""

    table: Count
    seq: Count


class Move(Strict):
    source: Place = Field(alias="from")
    to: Place
    die: Face
    hit: bool = False


class Moving(Strict):
    """An action that moves checkers or names a double."""

    kind: Literal["move", "name", "play"]
    moves: list[Move] = Field(default=[], max_length=4)
    double: Face | Literal[0] = 0
    text: PlayText = ""

    def action(self, side: Side) -> Action:
        steps = tuple(Step(move.source, move.to, move.die, move.hit) for move in self.moves)
        return Action(self.kind, side, None, steps, self.double, self.text)


class Act(AtTable):
    type: Literal["act"]
    kind: Literal[
        "throw", "correct", "move", "name", "play", "done", "undo", "take-back", "hint", "seed",
        "double", "take", "drop", "resign", "accept", "decline",
    ]  # fmt: skip
    moves: list[Move] = Field(default=[], max_length=4)
    dice: tuple[Face, Face] | None = None
    double: Face | Literal[0] = 0
    text: PlayText = ""
    score: int = Field(default=0, ge=0, le=CHECKERS)
    side: Side | None = None

    def action(self, side: Side) -> Action:
        steps = tuple(Step(move.source, move.to, move.die, move.hit) for move in self.moves)
        return Action(self.kind, side, self.dice, steps, self.double, self.text, self.score)


class Explain(AtTable):
    """Asks why a checker cannot leave a place, reach one, or go from the one to the other."""

    type: Literal["explain"]
    source: Place | None = Field(alias="from")
    to: Place | None


class Finish(AtTable):
    """Asks the engine to play one throw of the bear-off in the player's place."""

    type: Literal["finish"]


class Again(AtTable):
    type: Literal["again"]


class Coach(Request):
    """Says whether a player would allow hints and the tutor in a game with a friend."""

    type: Literal["coach"]
    table: Count
    agree: bool


Message = Ping | Open | New | Learn | Leave | Remember | Look | Act | Explain | Finish | Again | Coach
_READER: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


def read_message(text: str | bytes) -> Message:
    if len(text) > LONGEST_MESSAGE:
        raise Refused(f"that message is too long: the limit is {LONGEST_MESSAGE} characters")
    try:
        return _READER.validate_json(text)
    except ValidationError as error:
        raise malformed("message", error.errors()[0]) from error
