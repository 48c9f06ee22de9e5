"""Refusals, in a player's words."""

import unicodedata

_JOINERS = "\u200c\u200d"  # Persian names and emoji need them
_UNPRINTABLE = ("Cc", "Cf", "Cs", "Zl", "Zp")


class RuleError(ValueError):
    """Input that the game refuses. The message is one line, fit to show to a player."""


class NotationError(RuleError):
    """Text that cannot be read as a position, a play or a rule set."""


class ImpossiblePositionError(RuleError):
    """A position that breaks a rule."""


class IllegalPlayError(RuleError):
    """A play, throw or cube action that the rules do not allow here."""


class AmbiguousPlayError(IllegalPlayError):
    """A typed move that could hit either of two checkers."""


def printable(text: str) -> str:
    """Return `text` as one line that cannot steer a terminal or reverse the text around it."""
    return "".join(map(_printable, text))


def _printable(character: str) -> str:
    if character in _JOINERS or unicodedata.category(character) not in _UNPRINTABLE:
        return character
    return " " if character.isspace() else "\ufffd"


def count_of(number: int, noun: str) -> str:
    """Return `1 point` or `2 points`."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def quoted(text: str, limit: int = 40) -> str:
    """Return somebody's text, shortened and safe, for use inside a message."""
    return f'"{printable(text[:limit])}{"..." if len(text) > limit else ""}"'
