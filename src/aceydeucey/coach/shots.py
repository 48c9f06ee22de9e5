"""Shots, counted exactly: the throws with which some legal chain hits, up to the next throw."""

from functools import cache

from aceydeucey.rules import BAR, RESERVE, Position, Rules, Stage, StageKind, opposite
from aceydeucey.rules.movement import Mover
from aceydeucey.rules.stage import FACES

_THROWS = [Stage.thrown(high, low) for high in FACES for low in range(1, high + 1)]
_NAMED = [Stage(StageKind.NAMED, (die, die)) for die in FACES]


def shots(position: Position) -> int:
    """Return how many of the 36 throws let the side whose turn it is hit a checker."""
    return sum(1 if throw.is_double else 2 for throw in hitting_throws(position))


def hitting_throws(position: Position) -> list[Stage]:
    mover = position.mover
    facing = {point: mover.theirs[opposite(point)] for point in range(1, BAR)}
    blots = sum(1 << point for point, count in facing.items() if count == 1)
    free = sum(1 << point for point, count in facing.items() if count < 2)

    def begins(mover: Mover, stage: Stage | None) -> bool:
        return any(hits(mover._replace(dice=each.dice_to_play), each) for each in _choices(stage))

    @cache
    def hits(mover: Mover, stage: Stage) -> bool:
        places = sum(1 << place for place in range(1, RESERVE) if mover.mine[place])
        places |= bool(mover.mine[RESERVE]) << BAR
        if not blots & _reach(places, free, mover.dice, stage, mover.rules):
            return False
        steps = sorted(mover.steps(), key=lambda step: not step.hit)
        if not steps:
            return begins(mover, stage.following(mover.rules, in_full=not mover.dice))
        return any(mover.allows(step) and (step.hit or hits(mover.after(step), stage)) for step in steps)

    return [throw for throw in _THROWS if begins(mover, throw)]


def _choices(stage: Stage | None) -> list[Stage]:
    """Return the dice that can be played next in the same chain."""
    if stage and stage.kind is StageKind.NAME:
        return _NAMED
    return [stage] if stage and stage.dice else []


def _reach(places: int, free: int, dice: tuple[int, ...], stage: Stage, rules: Rules) -> int:
    """Return, one bit each, the points that a checker could land on if only blocks stood in its way.

    That is never too few, so it spares the search every chain that cannot hit.
    """
    reached = 0
    for order in {dice, dice[::-1]}:
        spread = places
        for die in order:
            spread |= spread >> die & free
        reached |= spread
    further = reached
    for after in _choices(stage.following(rules, in_full=True)):
        further |= _reach(reached, free, after.dice_to_play, after, rules)
    return further
