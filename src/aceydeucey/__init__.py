"""European Acey-Deucey: the rules, players and records. Importing this needs only the standard library."""

from aceydeucey import diagrams
from aceydeucey.players import Player, heuristic, random_player
from aceydeucey.records import Record, parse_record, read_record
from aceydeucey.records.mat_writer import write_mat
from aceydeucey.referee import play
from aceydeucey.rules import BAR, OFF, RESERVE, HalfPlayed, Play, Position, RuleError, Rules, Side, Step
from aceydeucey.rules.position_ids import id_notice

__version__ = "0.1.0"

# What a notebook draws. It is added here because the rules import no other layer.
Position._repr_svg_ = diagrams.diagram  # type: ignore[attr-defined]
HalfPlayed._repr_svg_ = lambda half: diagrams.diagram(half.position, half.steps)  # type: ignore[attr-defined]

__all__ = [
    "BAR",
    "OFF",
    "RESERVE",
    "HalfPlayed",
    "Play",
    "Player",
    "Position",
    "Record",
    "RuleError",
    "Rules",
    "Side",
    "Step",
    "heuristic",
    "id_notice",
    "parse_record",
    "play",
    "random_player",
    "read_record",
    "write_mat",
]
