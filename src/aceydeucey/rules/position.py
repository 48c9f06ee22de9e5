"""A position: the state of a game, with its texts and its checks."""

from . import validity
from .board import Side
from .chain import read_chain
from .errors import ImpossiblePositionError
from .gnubg_id import write_gnubg_id
from .play import Play
from .position_text import read_fields, write_position
from .ruleset import EUROPEAN, Rules
from .stage import ROLL
from .stakes import Cube, Match
from .state import GameState
from .xgid import write_xgid


class Position(GameState):
    """An immutable position. `start` and `parse` check it; after building one by hand, call `checked`."""

    __slots__ = ()

    @classmethod
    def start(
        cls,
        rules: Rules | str = EUROPEAN,
        *,
        turn: Side = Side.WHITE,
        cube: bool = False,
        match: Match | int | None = None,
    ) -> "Position":
        """Return a game's first position, with `turn` about to throw. `match` may be a length."""
        rules = Rules.parse(rules) if isinstance(rules, str) else rules
        match = Match(match) if isinstance(match, int) else match
        checkers = rules.starting_checkers
        return cls(checkers, checkers, Side(turn), ROLL, rules, Cube() if cube else None, match).checked()

    @classmethod
    def parse(cls, text: str) -> "Position":
        return cls(**read_fields(text)).checked()

    def checked(self) -> "Position":
        """Return this position, or refuse it if it cannot be."""
        for fault in validity.faults(self):
            raise ImpossiblePositionError(fault)
        return self

    def __str__(self) -> str:
        return write_position(self)

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r})"

    def xgid(self) -> str:
        """Return eXtreme Gammon's ID for a `backgammon` position."""
        return write_xgid(self)

    def gnubg_id(self) -> str:
        """Return GNU Backgammon's `PositionID:MatchID` for a `backgammon` position."""
        return write_gnubg_id(self)

    def apply(self, play: Play | str) -> "Position":
        """Return the position after one stage's play, or after the text of one or more whole stages."""
        if isinstance(play, str):
            end = read_chain(self, play).end
            return end if end != self else self.after(Play())
        return self.after(play)

    def next_game(self, winner: Side, points: int) -> "Position | None":
        """Return the start of the game after this one, or None if these points end the match."""
        match = self.match.after(winner, points) if self.match else None
        if match and match.winner:
            return None
        if match and not self.cube:
            match = match._replace(crawford=False)
        return Position.start(self.rules, cube=self.cube is not None, match=match)
