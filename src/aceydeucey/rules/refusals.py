"""Why a move is not allowed, as one player would tell another."""

from itertools import accumulate, permutations

from .board import BAR, HOME, OFF, PLACE_NAMES, RESERVE, all_home, describe_place, pips_from
from .errors import IllegalPlayError
from .movement import Mover
from .play import Step
from .wording import in_words, phrase


def against_step(mover: Mover, source: int, die: int) -> str | None:
    """Return why `die` may not be played from `source`, or None if it may."""
    if die not in mover.dice:
        return phrase("move.no_such_die", die=die)
    if reason := _against_source(mover, source):
        return reason
    step = mover.step(source, die)
    if step is None:
        return _against_landing(mover, max(pips_from(source) - die, OFF)) or (
            phrase("move.not_exact", die=die, source=source)
            if mover.rules.exact_bearoff
            else phrase("move.higher_checker", die=die, source=source)
        )
    if mover.wastes_a_die(step):
        after = mover.after(step)
        freezes = mover.rules.frozen_home and all_home(after.mine)
        key = "move.freezes" if freezes else "move.wastes"
        return phrase(key, duty=_duty(mover), step=step, left=len(after.dice), die=after.dice[0])
    if mover.shuns_higher_die(step):
        return phrase("move.higher_die", die=mover.dice[0])
    return None


def against_move(mover: Mover, source: int, target: int) -> str | None:
    """Return why no dice take a checker from `source` to `target`, or None if some do."""
    if not mover.dice:
        return phrase("move.no_dice")
    if reason := _against_source(mover, source):
        return reason
    if not OFF <= target < pips_from(source):
        return phrase("move.backwards")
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
    dice, move = mover.dice, f"{PLACE_NAMES[source]}/{PLACE_NAMES[target]}"
    pips = pips_from(source) - target
    if len(set(dice)) > 1:
        return phrase("move.distance", move=move, pips=pips, high=dice[0], low=dice[1])
    key = "move.distance_one_die" if len(dice) == 1 else "move.distance_double"
    return phrase(key, move=move, pips=pips, count=in_words(len(dice)), die=dice[0])


def against_stopping(start: Mover, now: Mover) -> str:
    """Return why a stage that began as `start` may not end at `now`, where a die can still be played."""
    step = next(filter(now.allows, now.steps()))
    if now.dice == start.dice:
        return phrase("move.cannot_pass", step=step)
    return phrase("move.unplayed", duty=_duty(start), left=len(now.dice), die=step.die)


def _duty(mover: Mover) -> str:
    if len(set(mover.dice)) > 1:
        return phrase("move.both_dice")
    count, die = in_words(mover.playable()), mover.dice[0]
    return phrase("move.all_moves", count=count, die=die)


def _against_source(mover: Mover, source: int) -> str | None:
    if source == OFF:
        return phrase("move.stays_off")
    if not OFF < source <= RESERVE:
        return phrase("move.no_point", source=source)
    if mover.mine[BAR] and source != BAR:
        return phrase("move.bar_first")
    return None if mover.mine[source] else phrase("move.no_checker", where=describe_place(source))


def _against_landing(mover: Mover, target: int) -> str | None:
    if target != OFF:
        if mover.rules.frozen_home and all_home(mover.mine):
            return phrase("move.frozen")
        return phrase("move.held", target=target) if mover.holds(target) else None
    if all_home(mover.mine):
        return None
    farthest = max(place for place, count in enumerate(mover.mine) if count)
    return phrase("move.not_home", where=describe_place(farthest))


def _against_route(mover: Mover, source: int, dice: tuple[int, ...]) -> str | None:
    for die in dice:
        step = mover.step(source, die)
        if step is None or not mover.allows(step):
            return against_step(mover, source, die)
        mover, source = mover.after(step), step.target
    return None


def legal_step(mover: Mover, source: int, die: int, look_ahead: bool = True) -> Step:
    step = mover.step(source, die) if OFF < source <= RESERVE and die in mover.dice else None
    if step is None or (look_ahead and not mover.allows(step)):
        raise IllegalPlayError(against_step(mover, source, die))
    return step
