"""How much choice a stage holds, found without listing all of it."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from aceydeucey.rules import HalfPlayed, Play, Position, Stage, StageKind, Step
from aceydeucey.rules.movement import Mover
from aceydeucey.rules.stage import FACES


class Naming(NamedTuple):
    """One double that may be named, and the most that it can give. `complement` is 0 where there is none."""

    double: int
    moves: int
    complement: int
    complement_moves: int
    again: bool


def forced_steps(half: HalfPlayed) -> tuple[Step, ...] | None:
    """Return the rest of a stage that can end in only one way, or None if there is a choice."""
    only, *others = islice(_endings(half.mover, (), set()), 2)
    return None if others else only


def namings(position: Position) -> list[Naming]:
    """Return the six doubles, for a position at `name`."""
    return [_naming(position, double) for double in FACES]


def _naming(position: Position, double: int) -> Naming:
    named = position.apply(Play(named=double))
    complement = 7 - double if position.rules.complements else 0
    best = Naming(double, 0, complement, 0, False)
    for steps in _endings(named.mover, (), set()):
        after = HalfPlayed(named, steps).finish()
        option = best._replace(moves=len(steps), complement_moves=0)
        following: Stage | None = after.stage if after.turn == position.turn else None
        if after.stage.kind is StageKind.COMPLEMENT:
            option = option._replace(complement_moves=len(next(_endings(after.mover, (), set()))))
            following = after.stage.following(after.rules, in_full=option.complement_moves == 4)
        best = max(best, option._replace(again=following is not None and following.kind is StageKind.ROLL))
        if best.moves == 4 and (best.complement_moves == 4 or not complement):
            break
    return best


def _endings(mover: Mover, made: tuple[Step, ...], seen: set[object]) -> Iterator[tuple[Step, ...]]:
    """Yield one way to each distinct result, lazily."""
    over = not any(mover.steps())
    state = mover.mine, mover.theirs, () if over else mover.dice
    if state not in seen:
        seen.add(state)
        if over:
            yield made
        for step in filter(mover.allows, mover.steps()):
            yield from _endings(mover.after(step), (*made, step), seen)
