"""How much choice a stage holds, found without listing all of it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from aceydeucey.rules import HalfPlayed, Play, Position, Stage, StageKind, Step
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
    only, *others = islice(_endings(half, set()), 2)
    return None if others else only.steps[len(half.steps) :]


def namings(position: Position) -> list[Naming]:
    """Return the six doubles, for a position at `name`."""
    return [_naming(position, double) for double in FACES]


def _naming(position: Position, double: int) -> Naming:
    named = position.apply(Play(named=double))
    complement = 7 - double if position.rules.complements else 0
    best = Naming(double, 0, complement, 0, False)
    for ending in _endings(HalfPlayed(named), set()):
        after = ending.finish()
        option = best._replace(moves=len(ending.steps), complement_moves=0)
        following: Stage | None = after.stage if after.turn == position.turn else None
        if after.stage.kind is StageKind.COMPLEMENT:
            option = option._replace(complement_moves=len(next(_endings(HalfPlayed(after), set())).steps))
            following = after.stage.following(after.rules, in_full=option.complement_moves == 4)
        best = max(best, option._replace(again=following is not None and following.kind is StageKind.ROLL))
        if best.moves == 4 and (best.complement_moves == 4 or not complement):
            break
    return best


def _endings(half: HalfPlayed, seen: set[object]) -> Iterator[HalfPlayed]:
    """Yield one way to each distinct result, lazily."""
    steps = half.next_steps()
    state = half.white, half.black, half.dice_left if steps else ()
    if state not in seen:
        seen.add(state)
        if not steps:
            yield half
        for step in steps:
            yield from _endings(replace(half, steps=(*half.steps, step)), seen)
