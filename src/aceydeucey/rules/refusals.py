"""Why a move is not allowed, as one player would tell another."""

from itertools import accumulate, permutations

from .board import BAR, HOME, OFF, PLACE_NAMES, RESERVE, all_home, describe_place, pips_from
from .movement import Mover
from .wording import NUMBERS, count_of

_FROZEN = "all your checkers are home, so none may move forward: they can only be borne off"
BACKWARDS = "checkers only move forward, from 24 down to 1"


def against_step(mover: Mover, source: int, die: int) -> str | None:
    """Return why `die` may not be played from `source`, or None if it may."""
    if die not in mover.dice:
        return f"you have no {die} to play"
    if reason := _against_source(mover, source):
        return reason
    step = mover.step(source, die)
    if step is None:
        return _against_landing(mover, max(pips_from(source) - die, OFF)) or (
            f"bearing off needs the exact number: a {die} does not take a checker off the {source} point"
            if mover.rules.exact_bearoff
            else f"a {die} bears off from the {source} point only when no checker stands higher"
        )
    if mover.wastes_a_die(step):
        after = mover.after(step)
        freezes = mover.rules.frozen_home and all_home(after.mine)
        cause = "brings your last checker home, which freezes the rest and wastes" if freezes else "wastes"
        return f"{_duty(mover)}: {step} {cause} {'the' if len(after.dice) == 1 else 'a'} {after.dice[0]}"
    if mover.shuns_higher_die(step):
        return f"only one die can be played, so it must be the higher, the {mover.dice[0]}"
    return None


def against_move(mover: Mover, source: int, target: int) -> str | None:
    """Return why no dice take a checker from `source` to `target`, or None if some do."""
    if not mover.dice:
        return "there are no dice left to play"
    if reason := _against_source(mover, source):
        return reason
    if not OFF <= target < pips_from(source):
        return BACKWARDS
    reasons = [_against_route(mover, source, dice) for dice in dice_for(mover.dice, source, target)]
    if None in reasons:
        return None
    if source in HOME or target != OFF or not reasons:
        reasons.insert(0, _against_landing(mover, target))
    return next(filter(None, reasons), None) or wrong_distance(mover, source, target)


def dice_for(dice: tuple[int, ...], source: int, target: int) -> list[tuple[int, ...]]:
    """Return the runs of dice that cover a move, shortest first. Bearing off may overshoot."""
    distance = pips_from(source) - target
    runs = set()
    for order in set(permutations(dice)):
        for count, covered in enumerate(accumulate(order), 1):
            if covered >= distance:
                if covered == distance or target == OFF:
                    runs.add(order[:count])
                break
    return sorted(runs, key=lambda run: (len(run), run))


def wrong_distance(mover: Mover, source: int, target: int) -> str:
    distance, dice = pips_from(source) - target, mover.dice
    if len(set(dice)) > 1:
        have = f"a {dice[0]} and a {dice[1]}"
    else:
        have = f"a {dice[0]}" if len(dice) == 1 else f"{NUMBERS[len(dice)]} {dice[0]}s"
    move = f"{PLACE_NAMES[source]}/{PLACE_NAMES[target]}"
    return f"{move} is {count_of(distance, 'pip')}, and you have {have} to play"


def against_stopping(start: Mover, now: Mover) -> str:
    """Return why a stage that began as `start` may not end at `now`, where a die can still be played."""
    step = next(filter(now.allows, now.steps()))
    if now.dice == start.dice:
        return f"you cannot pass while a move is possible, such as {step}"
    return f"{_duty(start)}: {'the' if len(now.dice) == 1 else 'a'} {step.die} is still to play"


def _duty(mover: Mover) -> str:
    if len(set(mover.dice)) > 1:
        return "both dice can be played, so both must be"
    count, die = NUMBERS[mover.playable()], mover.dice[0]
    return f"{count} {die}s can be played, so {count} must be"


def _against_source(mover: Mover, source: int) -> str | None:
    if source == OFF:
        return "a checker that is borne off stays off"
    if not OFF < source <= RESERVE:
        return f"there is no point {source}"
    if mover.mine[BAR] and source != BAR:
        return "your checker on the bar must enter first"
    return None if mover.mine[source] else f"you have no checker {describe_place(source)}"


def _against_landing(mover: Mover, target: int) -> str | None:
    if target != OFF:
        if mover.rules.frozen_home and all_home(mover.mine):
            return _FROZEN
        return f"the {target} point is held by your opponent" if mover.holds(target) else None
    if all_home(mover.mine):
        return None
    farthest = max(place for place, count in enumerate(mover.mine) if count)
    return f"bearing off waits until all your checkers are home, and one is {describe_place(farthest)}"


def _against_route(mover: Mover, source: int, dice: tuple[int, ...]) -> str | None:
    for die in dice:
        step = mover.step(source, die)
        if step is None or not mover.allows(step):
            return against_step(mover, source, die)
        mover, source = mover.after(step), step.target
    return None
