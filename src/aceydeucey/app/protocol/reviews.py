"""Reviews, and the imported files that are kept with theirs."""

from typing import Annotated

from msgspec import Meta

from aceydeucey.app.protocol.base import Count, Request, Value
from aceydeucey.app.protocol.coaching import Level, VerdictView
from aceydeucey.rules import Side


class ReviewTable(Request, frozen=True, tag="review"):
    """`level` is the least that is wanted: a game that has had a deeper review is shown with that."""

    table: Count
    level: Level = "expert"


class ReviewFile(Request, frozen=True, tag="review-file"):
    content: bytes
    name: Annotated[str, Meta(max_length=255)] = ""
    level: Level = "expert"


class ReviewImport(Request, frozen=True, tag="review-import"):
    file: Count
    level: Level = "expert"


class MomentView(VerdictView, frozen=True):
    """`stakes` are the score and the cube."""

    line: int
    luck: str
    white_wins: float
    stakes: str


class Worst(Value, frozen=True):
    """One of a side's worst decisions: a game's number, and an index into its `moments`."""

    side: Side
    game: int
    moment: int


class Overview(Value, frozen=True):
    """`summary` sets luck against skill, and each row of `figures` has White's figure and Black's."""

    result: str
    summary: str
    figures: dict[str, list[str]]
    worst: list[Worst]


class GameReview(Overview, frozen=True):
    """`stored` is the number under which it is kept, if it is."""

    number: int
    stored: int | None
    level: Level
    start_win: float
    moments: list[MomentView]


class RecordReview(Value, frozen=True):
    """`sides` are the visitor's own. `problems` are the lines of a file that cannot be right.

    `whole` is of all the games, if there are several, and `file` the number under which a file is kept.
    """

    names: dict[Side, str]
    level: Level
    sides: list[Side]
    games: list[GameReview]
    whole: Overview | None
    in_match: bool
    decided: bool
    jacoby: bool
    crawford: bool
    file: int | None
    problems: list[str]
    notes: list[str]


class SumUp(Request, frozen=True, tag="sum-up"):
    """Reviews what is not yet reviewed at a table, and asks how its last game, or its whole match, went."""

    table: Count


class Summary(Value, frozen=True):
    lines: list[str]


class ListImports(Request, frozen=True, tag="imports"):
    pass


class ListedImport(Value, frozen=True):
    id: int
    name: str
    added: str
    players: str
    terms: str
    score: str


class Imports(Value, frozen=True):
    files: list[ListedImport]


class RemoveImport(Request, frozen=True, tag="remove-import"):
    file: Count
