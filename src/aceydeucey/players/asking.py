"""Asking a player what it does, and reporting one that misbehaves."""

import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

from aceydeucey.rules import HalfPlayed, Play, Position, RuleError, Side, printable, quoted, read_chain
from aceydeucey.text import say

from .race import likely_score

Player = Callable[[Position], Play | str]
"""Asked once for each stage. It may also have `doubles`, `takes` and `accepts_resignation` attributes."""


class BotError(RuleError):
    """A bot could not be loaded, raised an exception, or answered with an illegal play."""


def ask_play(player: Player, position: Position, seed: int | None = None) -> Play:
    """Return the player's legal play for this stage. `seed` is only quoted, if the player fails."""
    answer = _call(player, position, seed)
    if not isinstance(answer, Play | str):
        raise _failure(say("cli.bot.not_a_play", answer=quoted(repr(answer))), position, seed)
    try:
        return _checked(position, answer)
    except RuleError as error:
        raise _failure(
            say("cli.bot.illegal", answer=quoted(str(answer), 80), error=error), position, seed
        ) from error
    except (AttributeError, IndexError, TypeError) as error:
        raise _failure(say("cli.bot.no_steps"), position, seed) from error


def _checked(position: Position, answer: Play | str) -> Play:
    """Return the answer's first stage, with its hits marked as the board has them."""
    play = next(iter(read_chain(position, answer).plays), Play()) if isinstance(answer, str) else answer
    if play.cube or play.named is not None:
        position.apply(play)
        return play
    played = HalfPlayed(position, play.steps)
    played.finish()
    return played.play


def ask_doubles(player: Player, position: Position, seed: int | None = None) -> bool:
    """Say whether the player doubles. It is asked only where it may, and by default it never does."""
    doubles = getattr(player, "doubles", None)
    return bool(doubles and position.can_double and _call(doubles, position, seed))


def ask_takes(player: Player, position: Position, seed: int | None = None) -> bool:
    """Say whether the player takes, at stage `doubled`. By default it does."""
    takes = getattr(player, "takes", None)
    return not takes or bool(_call(takes, position, seed))


def ask_resignation(player: Player, position: Position, resigner: Side, points: int) -> bool:
    """Say whether the player accepts a resignation for `points`, counted before the cube.

    By default it accepts what wins the match, or is as much as the race looks like giving it.
    """
    if accepts := getattr(player, "accepts_resignation", None):
        return bool(_call(lambda asked: accepts(asked, resigner, points), position, None))
    if position.match and points * position.stake >= position.match.needs(resigner.other):
        return True
    return points >= likely_score(position, resigner.other)


def describe_exception(error: BaseException) -> str:
    """Return an exception and the line that raised it, on one line."""
    text = f"{type(error).__name__}: {error}" if str(error) else type(error).__name__
    frames = traceback.extract_tb(error.__traceback__)
    ours = Path(__file__).parent.parent
    theirs = [frame for frame in frames if not Path(frame.filename).is_relative_to(ours)]
    if theirs and not isinstance(error, SyntaxError):
        text += f" ({Path(theirs[-1].filename).name}, line {theirs[-1].lineno})"
    return printable(text)


def _call(question: Callable[[Position], Any], position: Position, seed: int | None) -> Any:
    try:
        return question(position)
    except (Exception, SystemExit) as error:
        raise _failure(say("cli.bot.raised", error=describe_exception(error)), position, seed) from error


def _failure(what: str, position: Position, seed: int | None) -> BotError:
    key = "cli.bot.failed" if seed is None else "cli.bot.failed_with_seed"
    return BotError(say(key, what=what, position=position, seed=seed))
