"""A stage played one die at a time."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from . import refusals, typed
from .board import OFF, RESERVE, Checkers, Side
from .errors import IllegalPlayError
from .listing import ways
from .movement import Mover
from .play import Play, Step
from .stage import ROLL, WON

if TYPE_CHECKING:
    from .position import Position


@dataclass(frozen=True, slots=True)
class HalfPlayed:
    """A position with dice to play, and the steps made so far. Illegal steps are refused."""

    position: "Position"
    steps: tuple[Step, ...] = ()
    mover: Mover = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if not self.position.stage.dice:
            raise IllegalPlayError(f"there are no dice to play: {self.position.awaiting}")
        mover, steps = self.position.mover, []
        # Steps that use every die waste none, which saves looking ahead.
        uses_all = len(self.steps) == len(mover.dice)
        for given in self.steps:
            step = _legal_step(mover, given.source, given.die, look_ahead=not uses_all)
            if step.target != given.target:
                raise IllegalPlayError(f"that {step.die} moves {step}, not to {given.target}")
            steps.append(step)
            mover = mover.after(step)
        object.__setattr__(self, "steps", tuple(steps))
        object.__setattr__(self, "mover", mover)

    def checkers(self, side: Side) -> Checkers:
        return self.mover.mine if side == self.position.turn else self.mover.theirs

    @property
    def white(self) -> Checkers:
        return self.checkers(Side.WHITE)

    @property
    def black(self) -> Checkers:
        return self.checkers(Side.BLACK)

    @property
    def board(self) -> "Position":
        """The checkers as they stand now, to be drawn. It still has all the stage's dice."""
        return replace(self.position, white=self.white, black=self.black)

    @property
    def dice_left(self) -> tuple[int, ...]:
        """The dice not yet played, high first, whether or not they can be."""
        return self.mover.dice

    @property
    def complete(self) -> bool:
        """Whether nothing more can be played."""
        return not any(self.mover.steps())

    @property
    def play(self) -> Play:
        return Play(self.steps)

    def next_steps(self) -> list[Step]:
        """Return the steps that can end in a legal stage."""
        return list(filter(self.mover.allows, self.mover.steps()))

    def plays(self) -> list[Play]:
        """Return one whole play, the steps so far included, for each result that can still be reached."""
        return [Play(self.steps + way) for way in ways(self.mover)]

    def step(self, source: int, die: int) -> "HalfPlayed":
        return HalfPlayed(self.position, (*self.steps, _legal_step(self.mover, source, die)))

    def read(self, text: str) -> tuple[Step, ...]:
        """Return the further steps that typed moves stand for. They need not use up the stage."""
        hops = typed.read_hops(text)
        return typed.find_steps(self.mover, hops, whole=not hops or bool(typed.PASS.search(text)))

    def move(self, text: str) -> "HalfPlayed":
        """Make typed moves."""
        return HalfPlayed(self.position, self.steps + self.read(text))

    def why_not(self, source: int, target: int) -> str | None:
        """Return why a checker may not go from `source` to `target` now, or None if it may."""
        return refusals.against_move(self.mover, source, target)

    def finish(self) -> "Position":
        """Return the position at the next stage."""
        position, mover = self.position, self.mover
        if not self.complete:
            raise IllegalPlayError(refusals.against_stopping(position.mover, mover))
        stage = WON if mover.has_won else position.stage.following(position.rules, in_full=not mover.dice)
        turn = position.turn if stage else position.turn.other
        return type(position)(
            self.white, self.black, turn, stage or ROLL, position.rules, position.cube, position.match
        )


def _legal_step(mover: Mover, source: int, die: int, look_ahead: bool = True) -> Step:
    step = mover.step(source, die) if OFF < source <= RESERVE and die in mover.dice else None
    if step is None or (look_ahead and not mover.allows(step)):
        raise IllegalPlayError(refusals.against_step(mover, source, die))
    return step
