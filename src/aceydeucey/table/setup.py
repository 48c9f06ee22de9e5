"""What is settled before the first throw: who sits where, the rules, and the dice."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, Self, cast
from unicodedata import category, normalize

from aceydeucey.rules import Position, Side, printable
from aceydeucey.rules.wording import visible
from aceydeucey.store import LOCAL_PROFILE, Json, SeatRow, TableRow
from aceydeucey.table.dice import Dice, seeded_dice
from aceydeucey.table.events import Refused, trusted_position
from aceydeucey.text import Message, say

LONGEST_NAME = 40
SeatKind = Literal["person", "computer", "bot"]


@dataclass(frozen=True, slots=True)
class Seat:
    """`player` is a computer's level, or a bot's `file.py:function`. `profile` is a person's."""

    name: str
    kind: SeatKind = "person"
    player: str = ""
    profile: int | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", " ".join(printable(self.name).split()))
        if not 0 < len(self.name) <= LONGEST_NAME:
            raise Refused(Message("table.name_length", most=LONGEST_NAME))

    @classmethod
    def person(cls, name: str, profile: int = LOCAL_PROFILE) -> Self:
        """Only a new seat needs a name that shows: one that was stored without still opens."""
        if name.strip() and not visible(name):
            raise Refused(Message("table.invisible_name"))
        return cls(name, profile=profile)

    @classmethod
    def computer(cls, level: str) -> Self:
        return cls("Computer", "computer", level)

    @classmethod
    def bot(cls, name: str, spec: str) -> Self:
        return cls(name[:LONGEST_NAME], "bot", spec)

    @property
    def is_person(self) -> bool:
        return self.kind == "person"

    def is_called(self, name: str) -> bool:
        """Say whether a reader would take a name for this one."""
        mine, other = (_as_read(it) for it in (self.name, name))
        return mine == other

    @property
    def is_you(self) -> bool:
        """Whether its name is the pronoun, as a player's is until they give another."""
        return self.is_called(say("game.you"))

    @property
    def title(self) -> str:
        """The name, with a computer's level."""
        return f"{self.name} ({self.player})" if self.kind == "computer" else self.name


def _as_read(name: str) -> str:
    """Leave out all that does not show. A mark after a letter does, unless it only selects a variant."""
    plain = re.sub("[\u034f\ufe00-\ufe0f]", "", normalize("NFKC", name).casefold())
    return "".join(it for it in plain if visible(it) or category(it) == "Mn")


@dataclass(frozen=True)
class Setup:
    """`start` carries the rules, the cube and the match. The first game opens with the deciding dice,
    unless `set_position` says that it goes on from `start` as it stands.
    """

    white: Seat
    black: Seat
    start: Position
    set_position: bool = False
    manual_dice: bool = False
    seed: int | None = None

    def __post_init__(self) -> None:
        if self.manual_dice and self.seed is not None:
            raise Refused(Message("table.seed_and_manual"))

    def seat(self, side: Side) -> Seat:
        return self.white if side == Side.WHITE else self.black

    @cached_property
    def people(self) -> list[Side]:
        return [side for side in Side if self.seat(side).is_person]

    @cached_property
    def apart(self) -> bool:
        """Whether two people play, each from a device of their own."""
        return self.white.profile != self.black.profile and self.white.is_person and self.black.is_person

    @property
    def dice(self) -> Dice | None:
        """The dice of `seed`. Without one they are typed in, or follow from each game's seal."""
        return None if self.seed is None else seeded_dice(self.seed)

    def to_json(self) -> Json:
        return {
            "start": str(self.start),
            "set_position": self.set_position,
            "manual_dice": self.manual_dice,
            "seed": self.seed,
        }

    def seat_rows(self) -> list[SeatRow]:
        seats = {side: self.seat(side) for side in Side}
        return [
            SeatRow(side, seat.name, seat.kind, seat.player, seat.profile) for side, seat in seats.items()
        ]

    @classmethod
    def from_row(cls, row: TableRow) -> Self:
        seats = {
            seat.side: Seat(seat.name, cast(SeatKind, seat.kind), seat.player, seat.profile)
            for seat in row.seats
        }
        given: Json = row.setup | {"start": trusted_position(row.setup["start"])}
        return cls(seats[Side.WHITE], seats[Side.BLACK], **given)
