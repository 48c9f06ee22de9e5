"""Filling in a catalogue's templates, and making users' text safe to stand in them.

A template is a `str.format` string with named fields, and four additions:

- `{pips:# pip|# pips}` gives the first form for 1, `True` and `YOU`, else the second. `#` is the value.
  A third form, in front, is for 0.
- `{Who}` is the field `who` with a capital, unless that is a plain string, such as a name or a move.
- A list is written as `a, b and c`.
- `{win:.1%}` is written by `percent`.
"""

import tomllib
import unicodedata
from collections.abc import Mapping, Sequence
from enum import Enum
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

LANGUAGE = "en"
_CATALOGUE = Path(__file__).with_name(f"{LANGUAGE}.toml")
_JOINERS = "\u200c\u200d"  # Persian names and emoji need them
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\ufffd"  # fillers, a blank of Braille, and what `printable` leaves
_ROUNDING_ERROR = 1e-7
_UNPRINTABLE = ("Cc", "Cf", "Cs", "Zl", "Zp")


class Reader(Enum):
    YOU = "you"

    def __str__(self) -> str:
        return phrase("common.you")


YOU = Reader.YOU


@cache
def read_catalogue(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text("utf-8"))


def phrase(key: str, /, **fields: object) -> str:
    """Return one of the rules' own phrases, by its `section.name`."""
    section, name = key.split(".")
    return fill(read_catalogue(_CATALOGUE)[section][name], fields)


def fill(template: str, fields: Mapping[str, object]) -> str:
    text = ""
    for before, name, spec, capital in _parts(template):
        text += before + _field(fields[name], spec, capital) if name else before
    return text


@cache
def _parts(template: str) -> list[tuple[str, str, str, bool]]:
    parts = ((before, name or "", spec or "") for before, name, spec, _ in Formatter().parse(template))
    return [(before, name.lower(), spec, name[:1].isupper()) for before, name, spec in parts]


def _field(value: object, spec: str, capital: bool) -> str:
    if "|" in spec:
        *zero, one, other = spec.split("|")
        form = one if value is YOU or value == 1 else zero[0] if zero and value == 0 else other
        return form.replace("#", _field(value, "", capital))
    if spec.endswith("%") and isinstance(value, float):
        return percent(value, int(spec[1]))
    text = listed(value) if isinstance(value, list) else format(value, spec)
    return text[:1].upper() + text[1:] if capital and not isinstance(value, str) else text


def percent(chance: float, digits: int = 1) -> str:
    """Return a chance so that it reads 100% only if it is certain, and 0% only if it is impossible."""
    step = 10.0 ** -(digits + 2)
    if _ROUNDING_ERROR < chance <= step / 2:
        return f"<{step:.{digits}%}"
    if _ROUNDING_ERROR < 1 - chance <= step / 2:
        return f">{1 - step:.{digits}%}"
    return f"{chance:.{digits}%}"


def printable(text: str) -> str:
    """Return `text` as one line that cannot steer a terminal or reverse the text around it."""
    return "".join(map(_printable, text))


def visible(text: str) -> str:
    """Return the characters of `text` that show anything by themselves."""
    shown = (it for it in text if it not in _BLANKS)
    return "".join(it for it in shown if unicodedata.category(it) not in (*_UNPRINTABLE, "Zs", "Mn", "Me"))


def _printable(character: str) -> str:
    if character in _JOINERS or unicodedata.category(character) not in _UNPRINTABLE:
        return character
    return " " if character.isspace() else "\ufffd"


def quoted(text: str, limit: int = 40) -> str:
    """Return somebody's text, shortened and safe, for use inside a message."""
    return f'"{printable(text[:limit])}{"..." if len(text) > limit else ""}"'


def listed(parts: Sequence[object]) -> str:
    """Return `a`, `a and b`, or `a, b and c`."""
    *most, last = [*map(str, parts)] or [""]
    return phrase("common.list", most=", ".join(most), last=last) if most else last


def either(parts: Sequence[object]) -> str:
    """Return `a or b or c`."""
    return phrase("common.or").join(map(str, parts))


def in_words(number: int) -> str:
    """Return a number from 1 to 4 as a word."""
    return phrase(f"number.{number}")


def sentence(text: str) -> str:
    """Return a clause as a sentence. A move at its start keeps its case."""
    first = text[:1] if "/" in text.partition(" ")[0] else text[:1].upper()
    return f"{first}{text[1:]}{'' if text.endswith(('.', '?')) else '.'}"
