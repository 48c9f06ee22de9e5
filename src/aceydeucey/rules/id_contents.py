"""What an XGID and a GNU Backgammon ID both hold."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from .board import BAR, CHECKERS, Side
from .errors import RuleError
from .ruleset import Rules
from .stage import Stage
from .stakes import Cube, Match
from .state import GameState
from .wording import phrase

_LARGEST = 1 << 15  # a Match ID's cube, and one more than its longest match


class IdContents(NamedTuple):
    """The side on roll is White, and comes first. A side is its points 1 to 24 and then its bar.

    A `length` of 0 is single games. `unplayed` names the rules that the ID asks for and we do not play.
    """

    sides: tuple[Sequence[int], Sequence[int]]
    stage: Stage
    doublings: int
    owner: Side | None
    length: int
    score: tuple[int, int]
    crawford: bool
    unplayed: tuple[str, ...] = ()

    @classmethod
    def of(cls, position: GameState) -> "IdContents":
        if reason := against_ids(position):
            raise RuleError(reason)
        turn, cube, match = position.turn, position.cube or Cube(), position.match or Match(0)
        white, black = match.score
        return cls(
            sides=(position.checkers(turn)[1 : BAR + 1], position.checkers(turn.other)[1 : BAR + 1]),
            stage=position.stage,
            doublings=cube.value.bit_length() - 1,
            owner=cube.owner and (Side.WHITE if cube.owner is turn else Side.BLACK),
            length=match.length,
            score=(white, black) if turn is Side.WHITE else (black, white),
            crawford=match.crawford,
        )

    def position_fields(self) -> dict[str, Any]:
        white, black = ((max(0, CHECKERS - sum(side)), *side, 0) for side in self.sides)
        return {
            "white": white,
            "black": black,
            "turn": Side.WHITE,
            "stage": self.stage,
            "rules": Rules("backgammon"),
            "cube": Cube(2**self.doublings, self.owner),
            "match": Match(self.length, self.score, self.crawford) if self.length else None,
        }


def against_ids(position: GameState) -> str | None:
    """Return why no ID can hold this position."""
    if position.rules.preset != "backgammon":
        return phrase("id.only_backgammon", preset=position.rules.preset)
    if position.winner:
        return phrase("id.over")
    if position.stake > _LARGEST or (position.match and position.match.length >= _LARGEST):
        return phrase("id.too_large", cube=_LARGEST, match=_LARGEST - 1)
    return None
