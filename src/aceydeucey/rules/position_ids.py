"""Finding another program's position ID in what was pasted, and saying what is lost between it and us."""

import re
from itertools import product

from .errors import NotationError
from .gnubg_id import read_gnubg_id
from .id_contents import IdContents
from .state import GameState
from .wording import phrase
from .xgid import read_xgid

LONGEST_PASTE = 10_000
"""Both programs copy an ID together with a drawing of the board and their analysis."""

BARE_XGID = re.compile(r"[-a-pA-P]{26}:[0-9]+:")
POSITION_LABEL = re.compile(r"position\s?id\b", re.IGNORECASE)
MATCH_LABEL = re.compile(r"match\s?id\b", re.IGNORECASE)

_DIGIT = "[A-Za-z0-9+/]"
_XGID_LABEL = re.compile(r"xgid\s*+[=:]\s*+(?!xgid)|xgid\s++(?=\S{26}:)", re.IGNORECASE)
_POSITION_ID = re.compile(rf"(?i:position\s?id)[\s:=]*+({_DIGIT}{{14}})(?:(?!{_DIGIT})|(?=Match))")
_MATCH_ID = re.compile(rf"(?i:match\s?id)[\s:=]*+({_DIGIT}{{12}})(?!{_DIGIT})")
_PAIR = re.compile(rf"(?<!{_DIGIT})({_DIGIT}{{14}})[\s:]++({_DIGIT}{{12}})(?!{_DIGIT})")
_REVERSED_PAIR = re.compile(rf"({_DIGIT}{{12}})[\s:]++({_DIGIT}{{14}})")
_PART_OF_A_PAIR = re.compile(
    rf"(?i:(?:position|match|gnubg|gnu backgammon)\s?id\b)|^{_DIGIT}{{14}}(?::[^:]*)?$"
)
_TYPOGRAPHY = str.maketrans({"\u2013": "--", "\u2014": "---"})  # what forums make of a run of dashes


def read_id(text: str) -> IdContents | None:
    """Return what the ID in `text` holds, or None if the text is not meant as one."""
    if len(text) > LONGEST_PASTE:
        return None
    text = text.strip()
    dashed = text.translate(_TYPOGRAPHY)
    starts = [0] if BARE_XGID.match(dashed) else [label.end() for label in _XGID_LABEL.finditer(dashed)]
    found = [read_xgid(dashed[start:]) for start in starts]
    found += [read_gnubg_id(*pair) for pair in _gnubg_pairs(text)]
    if not found and _PART_OF_A_PAIR.search(text):
        raise NotationError(phrase("id.half"))
    if any(other.position_fields() != found[0].position_fields() for other in found[1:]):
        raise NotationError(phrase("id.several"))
    return found[0] if found else None


def _gnubg_pairs(text: str) -> list[tuple[str, str]]:
    if backwards := _REVERSED_PAIR.fullmatch(text):
        return [(backwards[2], backwards[1])]
    boards, matches = set(_POSITION_ID.findall(text)), set(_MATCH_ID.findall(text))
    return list(product(boards, matches)) or _PAIR.findall(text)


def awaits_match_id(text: str) -> bool:
    return bool(_POSITION_ID.search(text)) and not MATCH_LABEL.search(text) and not _PAIR.search(text)


def id_notice(text: str) -> str | None:
    """Return what to tell a person whose ID asks for a rule that we do not play."""
    held = read_id(text)
    if not held or not held.unplayed:
        return None
    return phrase("id.unplayed", unplayed=list(held.unplayed))


def left_out_of_ids(position: GameState) -> str | None:
    """Return how the game that an ID describes differs from this position's."""
    always = [
        *[phrase("id.has_cube")] * (not position.cube),
        *[phrase("id.counts_gammons")] * bool(position.rules.switches),
    ]
    return phrase("id.left_out", always=always) if always else None
