"""A turn is a chain of stages. This says which stage follows which."""

import re
from enum import StrEnum
from typing import NamedTuple

from .errors import IllegalPlayError, NotationError
from .ruleset import Rules
from .wording import phrase, quoted

FACES = range(1, 7)


class StageKind(StrEnum):
    ROLL = "roll"
    THROWN = "thrown"
    NAME = "name"
    NAMED = "named"
    COMPLEMENT = "complement"
    DOUBLED = "doubled"
    DROPPED = "dropped"
    WON = "won"


_PREFIXES = {StageKind.THROWN: "", StageKind.NAMED: "n", StageKind.COMPLEMENT: "c"}


class Stage(NamedTuple):
    """Where a turn stands. `dice` is a pair, high first, or empty when there is nothing to move.

    `again` marks a complement that a new throw follows.
    """

    kind: StageKind
    dice: tuple[int, ...] = ()
    again: bool = False

    @classmethod
    def thrown(cls, first: int, second: int) -> "Stage":
        for die in first, second:
            if die not in FACES:
                raise IllegalPlayError(phrase("notation.no_face", die=die))
        return cls(StageKind.THROWN, (max(first, second), min(first, second)))

    @classmethod
    def parse(cls, text: str) -> "Stage":
        for kind in StageKind:
            if text == kind and kind not in _PREFIXES:
                return cls(kind)
        if re.fullmatch("[0-9]{2}", text):
            return cls.thrown(int(text[0]), int(text[1]))
        if re.fullmatch(r"n([1-6])\1|c([1-6])\2r?", text):
            kind = StageKind.NAMED if text[0] == "n" else StageKind.COMPLEMENT
            return cls(kind, (int(text[1]),) * 2, again=text.endswith("r"))
        raise NotationError(phrase("notation.not_a_stage", text=quoted(text)))

    def __str__(self) -> str:
        if not self.dice:
            return self.kind.value
        return f"{_PREFIXES[self.kind]}{self.digits}{'r' if self.again else ''}"

    @property
    def digits(self) -> str:
        """The dice as they are written, such as `65`."""
        return "".join(map(str, self.dice))

    @property
    def spoken(self) -> str:
        """The dice as they stand in a sentence, such as `6-5` and `1-2`."""
        return "1-2" if self.dice == (2, 1) else "-".join(self.digits)

    @property
    def in_chain(self) -> bool:
        """Whether there are dice to play, or a double to name."""
        return bool(self.dice) or self.kind is StageKind.NAME

    @property
    def is_double(self) -> bool:
        return bool(self.dice) and self.dice[0] == self.dice[1]

    @property
    def dice_to_play(self) -> tuple[int, ...]:
        """One die for each move: a double has four."""
        return self.dice * 2 if self.is_double else self.dice

    def following(self, rules: Rules, in_full: bool) -> "Stage | None":
        """Return the mover's next stage once these dice are played, or None if the turn passes."""
        if self.kind is StageKind.COMPLEMENT:
            return ROLL if self.again and (in_full or not rules.forfeit_throw) else None
        if not self.is_double:
            return NAME if rules.acey_deucey and in_full and self.dice == (2, 1) else None
        again = in_full and (self.kind is StageKind.NAMED or rules.doubles_again)
        if rules.complements and (in_full or not rules.forfeit_complement):
            return Stage(StageKind.COMPLEMENT, (7 - self.dice[0],) * 2, again)
        return ROLL if again else None


ROLL = Stage(StageKind.ROLL)
NAME = Stage(StageKind.NAME)
DOUBLED = Stage(StageKind.DOUBLED)
DROPPED = Stage(StageKind.DROPPED)
WON = Stage(StageKind.WON)
