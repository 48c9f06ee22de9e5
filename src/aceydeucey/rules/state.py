"""The state of play between two stages, and what comes of a throw or a play. `Position` adds the texts."""

from dataclasses import dataclass, replace
from typing import Self

from . import refusals
from .board import Checkers, Side, pips
from .errors import IllegalPlayError
from .listing import ways
from .movement import Mover
from .play import CubeWord, Play, Step
from .ruleset import EUROPEAN, Rules
from .stage import DOUBLED, DROPPED, FACES, NAME, ROLL, WON, Stage, StageKind
from .stakes import LARGEST_CUBE, Cube, Match, win_score
from .wording import phrase


@dataclass(frozen=True, slots=True)
class GameState:
    white: Checkers
    black: Checkers
    turn: Side = Side.WHITE
    stage: Stage = ROLL
    rules: Rules = EUROPEAN
    cube: Cube | None = None
    match: Match | None = None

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
        side = self.turn.label
        if self.winner:
            return phrase("awaiting.over", side=side)
        if self.stage == ROLL:
            return phrase("awaiting.throw", side=side)
        if self.stage == NAME:
            return phrase("awaiting.name", side=side)
        if self.stage == DOUBLED:
            return phrase("awaiting.answer", side=self.turn.other.label)
        return phrase("awaiting.play", side=side, dice=self.stage.spoken)

    def throw(self, first: int, second: int) -> Self:
        if self.stage != ROLL:
            raise IllegalPlayError(phrase("state.cannot_throw", awaiting=self.awaiting))
        return replace(self, stage=Stage.thrown(first, second))

    def plays(self) -> list[Play]:
        """Return one play for each distinct result of this stage. Cube actions are not listed."""
        if self.stage == NAME:
            return [Play(named=die) for die in FACES]
        return [Play(way) for way in ways(self.mover)] if self.stage.dice else []

    def after(self, play: Play) -> Self:
        if play.cube:
            return self._after_cube(play.cube)
        if play.named is None:
            return self.after_stage(self.make_steps(play.steps)[1])
        if self.stage != NAME:
            raise IllegalPlayError(phrase("state.cannot_name", awaiting=self.awaiting))
        return replace(self, stage=Stage(StageKind.NAMED, Stage.thrown(play.named, play.named).dice))

    def make_steps(self, steps: tuple[Step, ...]) -> tuple[tuple[Step, ...], Mover]:
        """Check the first steps of this stage. Return them with their hits, and the board after them."""
        if not self.stage.dice:
            raise IllegalPlayError(phrase("state.no_dice", awaiting=self.awaiting))
        mover, made = self.mover, []
        # Steps that use every die waste none, which saves looking ahead.
        uses_all = len(steps) == len(mover.dice)
        for given in steps:
            step = refusals.legal_step(mover, given.source, given.die, look_ahead=not uses_all)
            if step.target != given.target:
                raise IllegalPlayError(
                    phrase("state.wrong_target", die=step.die, step=step, target=given.target)
                )
            made.append(step)
            mover = mover.after(step)
        return tuple(made), mover

    def after_stage(self, mover: Mover) -> Self:
        """Return the state at the next stage, once this one has come to `mover`."""
        if any(mover.steps()):
            raise IllegalPlayError(refusals.against_stopping(self.mover, mover))
        stage = WON if mover.has_won else self.stage.following(self.rules, in_full=not mover.dice)
        white, black = (mover.mine, mover.theirs) if self.turn == Side.WHITE else (mover.theirs, mover.mine)
        turn = self.turn if stage else self.turn.other
        return type(self)(white, black, turn, stage or ROLL, self.rules, self.cube, self.match)

    @property
    def can_double(self) -> bool:
        return self.stage == ROLL and self.against_cube() is None

    def _after_cube(self, word: CubeWord) -> Self:
        if word == "double":
            if self.can_double:
                return replace(self, stage=DOUBLED)
            reason = self.against_cube() or phrase("cube.too_late", awaiting=self.awaiting)
            raise IllegalPlayError(phrase("cube.cannot_double", side=self.turn.label, reason=reason))
        if self.stage != DOUBLED or word not in ("take", "drop"):
            raise IllegalPlayError(phrase("state.no_double", takes=word == "take", awaiting=self.awaiting))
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
            raise IllegalPlayError(phrase("state.cannot_resign", awaiting=self.awaiting))
        scores = self.rules.win_scores
        if score not in scores:
            key = "state.resign_score" if len(scores) > 1 else "state.resign_single"
            raise IllegalPlayError(phrase(key, most=scores[-1], rules=self.rules, score=score))
        return score * self.stake

    def against_cube(self) -> str | None:
        """Return why the side whose turn it is has no use of the cube, whatever the stage."""
        if not self.cube:
            return phrase("cube.unused")
        if self.cube.value >= LARGEST_CUBE:
            return phrase("cube.limit", most=LARGEST_CUBE)
        if self.cube.owner is self.turn.other:
            return phrase("cube.owned", side=self.turn.other.label)
        if self.match and self.match.crawford:
            return phrase("cube.crawford")
        if self.white == self.black == self.rules.starting_checkers:
            return phrase("cube.first_throw")
        return None
