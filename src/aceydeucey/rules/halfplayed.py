"""A stage played one die at a time."""

from dataclasses import dataclass, field, replace

from . import refusals, typed
from .board import Checkers, Side
from .listing import ways
from .movement import Mover
from .play import Play, Step
from .position import Position
from .wording import quoted


@dataclass(frozen=True, slots=True)
class HalfPlayed:
    """A position with dice to play, and the steps made so far. Illegal steps are refused."""

    position: Position
    steps: tuple[Step, ...] = ()
    mover: Mover = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        steps, mover = self.position.make_steps(self.steps)
        object.__setattr__(self, "steps", steps)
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
    def board(self) -> Position:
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
        return HalfPlayed(self.position, (*self.steps, refusals.legal_step(self.mover, source, die)))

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

    def finish(self) -> Position:
        """Return the position at the next stage."""
        return self.position.after_stage(self.mover)


def stage_of(moment: Position | HalfPlayed) -> tuple[Position, tuple[Step, ...]]:
    """Return where the stage began, and the steps made since."""
    if not isinstance(moment, Position | HalfPlayed):
        raise TypeError(f"{quoted(repr(moment))} is not a Position: Position.parse reads the text of one")
    return (moment.position, moment.steps) if isinstance(moment, HalfPlayed) else (moment, ())
