"""Small pieces of English, and users' text made safe to stand among them."""

import unicodedata
from collections.abc import Sequence

NUMBERS = ("none", "one", "two", "three", "four")
_JOINERS = "\u200c\u200d"  # Persian names and emoji need them
_UNPRINTABLE = ("Cc", "Cf", "Cs", "Zl", "Zp")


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


def listed(parts: Sequence[str]) -> str:
    """Return `a`, `a and b`, or `a, b and c`."""
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def sentence(text: str) -> str:
    """Return a clause as a sentence. A move at its start keeps its case."""
    first = text[:1] if "/" in text.partition(" ")[0] else text[:1].upper()
    return f"{first}{text[1:]}{'' if text.endswith(('.', '?')) else '.'}"
