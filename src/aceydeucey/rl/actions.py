"""Between actions and the rules' steps, plays and notation."""

import operator
from typing import SupportsIndex

from aceydeucey.rl.kernel import ACTIONS
from aceydeucey.rules import (
    BAR,
    OFF,
    HalfPlayed,
    IllegalPlayError,
    Play,
    Position,
    Step,
    opposite,
    quoted,
    stage_of,
)
from aceydeucey.table.notation import read_plays
from aceydeucey.text import say

Moment = Position | HalfPlayed
"""A position, or once a step of its stage has been made, that stage half played."""


def checked(action: SupportsIndex | None) -> int:
    try:
        number = operator.index(action)  # type: ignore[arg-type]
    except TypeError:
        number = -1
    if not 0 <= number < ACTIONS:
        raise IllegalPlayError(say("rl.bad_action", last=ACTIONS - 1, action=quoted(repr(action))))
    return number


def play_of(moment: Moment, action: int) -> Play:
    """Return the one step or naming that an action stands for, legal or not."""
    source, die = action // 6, action % 6 + 1
    if source == OFF:
        return Play(named=die)
    target = max(min(source, BAR) - die, OFF)
    theirs = moment.checkers(stage_of(moment)[0].turn.other)
    return Play((Step(source, target, die, hit=target != OFF and theirs[opposite(target)] == 1),))


def actions_of(play: Play) -> list[int]:
    return [play.named - 1] if play.named else [6 * step.source + step.die - 1 for step in play.steps]


def after(moment: Moment, play: Play) -> Moment:
    """Make further steps, or name a double, as the rules allow. A stage with nothing left to play stays."""
    position, made = stage_of(moment)
    if play.cube or play.named is not None:
        return position.apply(play)
    return HalfPlayed(position, made + play.steps)


def read(moment: Moment, play: Play | str) -> list[int]:
    """Return the legal actions that make a play, or a text of any part of what is left of the chain."""
    position, made = stage_of(moment)
    if position.winner:
        raise IllegalPlayError(position.awaiting)
    if isinstance(play, str):
        return [action for part in read_plays(position, made, play).plays for action in actions_of(part)]
    after(moment, play)
    return actions_of(play)
