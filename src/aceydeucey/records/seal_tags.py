"""The tags in which a game's record carries its seal and its deciding dice."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from aceydeucey.rules import quoted
from aceydeucey.text import say

from .seal import SECRET, SEED, VERSION, Seal
from .source import RecordError
from .tags import Tags

_SEED = SEED, "seed"
_DIGEST = SECRET, "digest"
_FORMS = {
    "DiceHash": _DIGEST,
    "WhiteSeed": _SEED,
    "BlackSeed": _SEED,
    "DiceSecret": _DIGEST,
    "DecidingDice": (re.compile("-|[1-6]{2}( [1-6]{2})*"), "pairs"),
}


class UnknownVersion(RecordError):
    """The dice were derived in a way that this program does not know."""


class Sealed(NamedTuple):
    """`deciding` is None for a game from a set position, and empty if it ended before they were thrown."""

    seal: Seal
    deciding: Sequence[tuple[int, int]] | None

    def tags(self) -> Tags:
        seal, deciding = self
        pairs = "" if deciding is None else " ".join(f"{white}{black}" for white, black in deciding) or "-"
        values = seal.hash, seal.white, seal.black, seal.secret, pairs
        tags = ("DiceVersion", str(seal.version)), *zip(_FORMS, values, strict=True)
        return tuple((name, value) for name, value in tags if value)


def read_sealed(tags: Tags) -> Sealed | None:
    """Return what a game's tags say of its dice, or None if they say nothing."""
    version = _value(tags, "DiceVersion")
    if version and version != str(VERSION):
        raise UnknownVersion(say("records.dice_tag.version", version=quoted(version), known=VERSION))
    values = {name: _value(tags, name) for name in _FORMS}
    if not version and not any(values.values()):
        return None
    for name, (form, kind) in _FORMS.items():
        if values[name] and not form.fullmatch(values[name]):
            raise RecordError(say(f"records.dice_tag.{kind}", tag=name, value=quoted(values[name], 70)))
    digest, white, black, secret, pairs = values.values()
    if not (version and digest):
        raise RecordError(say("records.dice_tag.missing", tag="DiceHash" if version else "DiceVersion"))
    deciding = [(int(pair[0]), int(pair[1])) for pair in pairs.strip("-").split()]
    return Sealed(Seal(digest, white, black, secret), deciding if pairs else None)


def _value(tags: Tags, name: str) -> str:
    values = {" ".join(value.lower().split()) for key, value in tags if key.lower() == name.lower()}
    if len(values) > 1:
        raise RecordError(say("records.dice_tag.twice", tag=name))
    return values.pop() if values else ""
