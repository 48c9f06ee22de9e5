"""The one-line text of a position. Reading it does not check that the position can be."""

import re
from collections import Counter
from functools import lru_cache
from typing import Any

from .board import PLACE_NAMES, Checkers, Side, arrange
from .errors import NotationError
from .position_ids import read_id
from .ruleset import EUROPEAN, Rules
from .stage import Stage
from .stakes import Cube, Match
from .state import GameState
from .typed import tidy
from .wording import phrase, quoted

_KEYS = {
    "rules": "=(.*)",
    "cube": "=([0-9]+)([wb])?",
    "match": "=([0-9]+)",
    "score": "=([0-9]+)-([0-9]+)",
    "crawford": "",
}


def write_position(position: GameState) -> str:
    fields = [_write_side(position.white), _write_side(position.black), position.turn, str(position.stage)]
    if position.rules != EUROPEAN:
        fields.append(f"rules={position.rules}")
    if position.cube:
        fields.append(f"cube={position.cube}")
    if match := position.match:
        fields.append(f"match={match.length}")
        if any(match.score):
            fields.append(f"score={match.score[0]}-{match.score[1]}")
        if match.crawford:
            fields.append("crawford")
    return ":".join(fields)


def _write_side(checkers: Checkers) -> str:
    places = zip(reversed(PLACE_NAMES), reversed(checkers), strict=True)
    return ",".join(name if count == 1 else f"{count}@{name}" for name, count in places if count)


def read_fields(text: str) -> dict[str, Any]:
    """Return the fields of `Position` that the text gives, be it ours or another program's ID."""
    if held := read_id(text):
        return held.position_fields()
    parts = re.sub(" ?([:,@=]) ?", r"\1", tidy(text)).split(":")
    if len(parts) < 4:
        raise NotationError(phrase("notation.not_a_position", text=quoted(text.strip())))
    white, black, turn, stage, *keys = parts
    if turn not in ("w", "b"):
        raise NotationError(phrase("notation.turn", turn=quoted(turn)))
    return {
        "white": _read_side(white, Side.WHITE),
        "black": _read_side(black, Side.BLACK),
        "turn": Side(turn),
        "stage": Stage.parse(stage),
        **_read_keys(keys),
    }


@lru_cache(64)  # the positions of a stored game then share the side that has not moved
def _read_side(text: str, side: Side) -> Checkers:
    counts: Counter[int] = Counter()
    for item in text.split(","):
        found = re.fullmatch(r"(?:([0-9]+)@)?(\w+)", item)
        if not found or found[2] not in PLACE_NAMES:
            raise NotationError(phrase("notation.not_a_place", item=quoted(item), side=side.label))
        counts[PLACE_NAMES.index(found[2])] += int(found[1] or 1)
    return arrange(counts)


def _read_keys(keys: list[str]) -> dict[str, Any]:
    given: dict[str, re.Match[str]] = {}
    for key in keys:
        name = key.partition("=")[0]
        if name not in _KEYS:
            raise NotationError(phrase("notation.no_key", name=quoted(name), keys=", ".join(_KEYS)))
        if name in given:
            raise NotationError(phrase("notation.key_twice", name=name))
        if not (value := re.fullmatch(name + _KEYS[name], key)):
            example = phrase(f"notation.key_{name}")
            raise NotationError(phrase("notation.key_value", key=quoted(key), example=example))
        given[name] = value
    fields: dict[str, Any] = {}
    if rules := given.get("rules"):
        fields["rules"] = Rules.parse(rules[1])
    if cube := given.get("cube"):
        fields["cube"] = Cube(int(cube[1]), Side(cube[2]) if cube[2] else None)
    if match := given.get("match"):
        score = given.get("score")
        points = (int(score[1]), int(score[2])) if score else (0, 0)
        fields["match"] = Match(int(match[1]), points, "crawford" in given)
    elif "score" in given or "crawford" in given:
        raise NotationError(phrase("notation.needs_match"))
    return fields
