"""What an error was about, from how the play that was made differs from the better one."""

from typing import Literal, get_args

from aceydeucey.coach.advice import Option
from aceydeucey.rules import BAR, Position, opposite

Theme = Literal["entering", "hitting", "blocks", "naming", "race", "cube"]
THEMES: tuple[Theme, ...] = get_args(Theme)
_HALFWAY = 12


def theme_of(best: Option, made: Option) -> Theme:
    """Return the first theme that fits, so that an error has exactly one."""
    if best.is_cube:
        return "cube"
    if best.named and made.named and best.named != made.named:
        return "naming"
    if best.end.checkers(best.side.other) != made.end.checkers(best.side.other):
        return "hitting"
    if is_coming_home(best.start):
        return "race"
    return "entering" if _entries(best) != _entries(made) else "blocks"


def is_coming_home(position: Position) -> bool:
    """Say whether the mover's last checker is past halfway, or past all of the other side's."""
    mine, theirs = (
        max(place for place, count in enumerate(position.checkers(side)) if count)
        for side in (position.turn, position.turn.other)
    )
    return mine <= _HALFWAY or mine < opposite(theirs)


def _entries(option: Option) -> list[int]:
    return sorted(step.target for step in option.steps if step.source >= BAR)
