"""The rules of European Acey-Deucey and its relatives, as immutable values. Standard library only."""

from .board import BAR, CHECKERS, HOME, OFF, PLACE_NAMES, RESERVE, Checkers, Side, all_home, opposite, pips
from .chain import read_chain, write_chain
from .errors import (
    AmbiguousPlayError,
    IllegalPlayError,
    ImpossiblePositionError,
    NotationError,
    RuleError,
)
from .halfplayed import HalfPlayed, stage_of
from .play import DOUBLE, DROP, TAKE, Play, Step
from .position import Position
from .ruleset import EUROPEAN, PRESETS, SWITCHES, Rules
from .stage import Stage, StageKind
from .stakes import Cube, Match
from .wording import listed, printable, quoted, sentence

__all__ = [
    "BAR",
    "CHECKERS",
    "DOUBLE",
    "DROP",
    "EUROPEAN",
    "HOME",
    "OFF",
    "PLACE_NAMES",
    "PRESETS",
    "RESERVE",
    "SWITCHES",
    "TAKE",
    "AmbiguousPlayError",
    "Checkers",
    "Cube",
    "HalfPlayed",
    "IllegalPlayError",
    "ImpossiblePositionError",
    "Match",
    "NotationError",
    "Play",
    "Position",
    "RuleError",
    "Rules",
    "Side",
    "Stage",
    "StageKind",
    "Step",
    "all_home",
    "listed",
    "opposite",
    "pips",
    "printable",
    "quoted",
    "read_chain",
    "sentence",
    "stage_of",
    "write_chain",
]
