"""Saved games."""

from typing import Annotated, Literal

from msgspec import Meta

from aceydeucey.app.protocol.base import Count, Request, Value
from aceydeucey.app.protocol.playing import DiceCheck
from aceydeucey.rules import Side


class ListGames(Request, frozen=True, tag="games"):
    page: Annotated[int, Meta(ge=1, le=10**9)] = 1
    removed: bool = False


class Remove(Request, frozen=True, tag="remove"):
    """Takes a table off the asker's list, or puts it back."""

    table: Count
    removed: bool


class LevelTally(Value, frozen=True):
    level: str
    won: int
    lost: int
    helped: int


class OpenWithFriend(Value, frozen=True):
    """`asked`: the friend has asked for another game. `asking`: the viewer has."""

    name: str
    turn: Literal["yours", "theirs", "asked", "asking"]


class ListedTable(Value, frozen=True):
    id: int
    players: str
    terms: str
    updated: str
    outcome: str
    finished: bool
    friend: bool
    mat: bool
    open: OpenWithFriend | None = None


class Games(Value, frozen=True):
    levels: list[LevelTally]
    tables: list[ListedTable]
    more: bool
    any_removed: bool


class CountDice(Request, frozen=True, tag="dice"):
    table: Count


class Measure(Value, frozen=True):
    """A total over all the throws."""

    seen: float
    expected: float
    deviation: float


class Throws(Value, frozen=True):
    throws: int
    doubles: Measure
    acey_deuceys: Measure
    pips: Measure


class DiceStatistics(Value, frozen=True):
    sides: dict[Side, Throws]


class ListSeals(Request, frozen=True, tag="seals"):
    table: Count


class Seals(Value, frozen=True):
    games: list[DiceCheck]


class Export(Request, frozen=True, tag="record"):
    """With `games`, only the first so many, which must be over: that record never changes."""

    table: Count
    kind: Literal["txt", "mat"] = "txt"
    games: Count = 0
