"""A position: all the state of play between two stages."""

from dataclasses import dataclass, replace

from . import validity
from .board import Checkers, Side, pips
from .chain import read_chain
from .errors import IllegalPlayError, ImpossiblePositionError
from .gnubg_id import write_gnubg_id
from .halfplayed import HalfPlayed
from .listing import ways
from .movement import Mover
from .play import CubeWord, Play, Step
from .position_text import read_fields, write_position
from .ruleset import EUROPEAN, Rules
from .stage import DOUBLED, DROPPED, FACES, NAME, ROLL, WON, Stage, StageKind
from .stakes import Cube, Match, win_score
from .wording import quoted
from .xgid import write_xgid


@dataclass(frozen=True, slots=True)
class Position:
    """An immutable position. `start` and `parse` check it; after building one by hand, call `checked`."""

    white: Checkers
    black: Checkers
    turn: Side = Side.WHITE
    stage: Stage = ROLL
    rules: Rules = EUROPEAN
    cube: Cube | None = None
    match: Match | None = None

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

    def checkers(self, side: Side) -> Checkers:
        return self.white if side == Side.WHITE else self.black

    def pips(self, side: Side) -> int:
        return pips(self.checkers(side))

    @property
    def mover(self) -> Mover:
        turn = self.turn
        return Mover(self.checkers(turn), self.checkers(turn.other), self.stage.dice_to_play, self.rules)

    @property
    def to_act(self) -> Side:
        """The side whose turn it is, but for the answer to a double."""
        return self.turn.other if self.stage == DOUBLED else self.turn

    @property
    def awaiting(self) -> str:
        """What has to happen next, in words."""
        mover = self.turn.label
        if self.winner:
            return f"the game is over, and {mover} has won"
        if self.stage == ROLL:
            return f"{mover} is to throw the dice"
        if self.stage == NAME:
            return f"{mover} is to name a double, from 11 to 66"
        if self.stage == DOUBLED:
            return f"{self.turn.other.label} is to take or drop"
        return f"{mover} is to play {self.stage.digits}"

    def throw(self, first: int, second: int) -> "Position":
        if self.stage != ROLL:
            raise IllegalPlayError(f"the dice cannot be thrown now: {self.awaiting}")
        return replace(self, stage=Stage.thrown(first, second))

    def plays(self) -> list[Play]:
        """Return one play for each distinct result of this stage. Cube actions are not listed."""
        if self.stage == NAME:
            return [Play(named=die) for die in FACES]
        return [Play(way) for way in ways(self.mover)] if self.stage.dice else []

    def apply(self, play: Play | str) -> "Position":
        """Return the position after one stage's play, or after the text of one or more whole stages."""
        if isinstance(play, str):
            end = read_chain(self, play).end
            return end if end != self else self.apply(Play())
        if play.cube:
            return self._after_cube(play.cube)
        if play.named is None:
            return HalfPlayed(self, play.steps).finish()
        if self.stage != NAME:
            raise IllegalPlayError(f"no double can be named now: {self.awaiting}")
        return replace(self, stage=Stage(StageKind.NAMED, Stage.thrown(play.named, play.named).dice))

    @property
    def can_double(self) -> bool:
        return self.stage == ROLL and validity.against_cube(self) is None

    def _after_cube(self, word: CubeWord) -> "Position":
        if word == "double":
            if self.can_double:
                return replace(self, stage=DOUBLED)
            reason = validity.against_cube(self) or f"that is done before throwing, and {self.awaiting}"
            raise IllegalPlayError(f"{self.turn.label} cannot double: {reason}")
        if self.stage != DOUBLED or word not in ("take", "drop"):
            raise IllegalPlayError(f"there is no double to {word}: {self.awaiting}")
        if word == "drop":
            return replace(self, stage=DROPPED)
        return replace(self, stage=ROLL, cube=Cube(2 * self.stake, self.turn.other))

    @property
    def stake(self) -> int:
        """The cube's value, or 1 without a cube."""
        return self.cube.value if self.cube else 1

    @property
    def winner(self) -> Side | None:
        return self.turn if self.stage in (WON, DROPPED) else None

    @property
    def points(self) -> int:
        """What the winner scores, the cube included. It is 0 while the game goes on."""
        if self.stage == WON:
            return self.stake * win_score(self.checkers(self.turn.other), self.rules)
        return self.stake if self.stage == DROPPED else 0

    def resignation_points(self, score: int) -> int:
        """Return what resigning for `score`, one of `rules.win_scores`, costs with the cube."""
        if self.winner:
            raise IllegalPlayError(f"nobody can resign: {self.awaiting}")
        scores = self.rules.win_scores
        if score not in scores:
            worth = f"1 to {scores[-1]}" if len(scores) > 1 else "1"
            raise IllegalPlayError(f"a win scores {worth} in {self.rules}, so nobody can resign for {score}")
        return score * self.stake

    def next_game(self, winner: Side, points: int) -> "Position | None":
        """Return the start of the game after this one, or None if these points end the match."""
        match = self.match.after(winner, points) if self.match else None
        if match and match.winner:
            return None
        if match and not self.cube:
            match = match._replace(crawford=False)
        return Position.start(self.rules, cube=self.cube is not None, match=match)


def stage_of(moment: Position | HalfPlayed) -> tuple[Position, tuple[Step, ...]]:
    """Return where the stage began, and the steps made since."""
    if not isinstance(moment, Position | HalfPlayed):
        raise TypeError(f"{quoted(repr(moment))} is not a Position: Position.parse reads the text of one")
    return (moment.position, moment.steps) if isinstance(moment, HalfPlayed) else (moment, ())
