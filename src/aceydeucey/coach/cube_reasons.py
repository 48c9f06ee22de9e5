"""Why a cube action is right."""

from aceydeucey import engine
from aceydeucey.coach.advice import Option
from aceydeucey.coach.reasons import worths
from aceydeucey.text import Message


def cube_reason(best: Option, other: Option, *, yours: bool) -> Message:
    """With `yours`, it is said to the one who decides."""
    cube = best.start.cube
    terms = {"owned": bool(cube and cube.owner), "taken": best.taken}
    actions = [
        Message(f"coach.action.{it.plays[0] if it.plays else 'hold'}", **terms) for it in (best, other)
    ]
    worth, _, second = worths(best, other)
    key = "coach.cube.too_good" if best.too_good else "coach.cube.reason"
    figures = {"win": best.win, "gammon": best.gammons[0], "worth": worth, "second": second}
    return Message(key, yours=yours, race=_race(best), best=actions[0], other=actions[1], **figures)


def _race(option: Option) -> Message:
    position, sides = option.start, (option.side, option.side.other)
    turns, their_turns = (engine.expected_turns(position, side) for side in sides)
    pips, their_pips = map(position.pips, sides)
    kind = "turns" if turns and their_turns else "pips"
    if kind == "pips" and position.rules.exact_bearoff:  # a side at home is far slower than its pips say
        kind = "home" if turns else "they_are_home" if their_turns else kind
    return Message(
        f"coach.race.{kind}", pips=pips, their_pips=their_pips, turns=turns, their_turns=their_turns
    )
