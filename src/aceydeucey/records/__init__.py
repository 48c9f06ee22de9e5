"""Game records: reading and writing the native text and `.mat`."""

from .game import Game, Line, Resignation
from .reading import LARGEST_RECORD, parse_record, read_record
from .record import Record
from .source import Problem, ProblemError, RecordError

__all__ = [
    "LARGEST_RECORD",
    "Game",
    "Line",
    "Problem",
    "ProblemError",
    "Record",
    "RecordError",
    "Resignation",
    "parse_record",
    "read_record",
]
