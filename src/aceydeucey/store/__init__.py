"""Saved games, profiles and settings in one SQLite file. It knows nothing of the rules."""

from aceydeucey.store.errors import Conflict, Damaged, NotFound, StoreError, TooNew, Unavailable
from aceydeucey.store.schema import LOCAL_PROFILE
from aceydeucey.store.store import Json, LogRow, PuzzleRow, RatingRow, SeatRow, Store, TableRow

__all__ = [
    "LOCAL_PROFILE",
    "Conflict",
    "Damaged",
    "Json",
    "LogRow",
    "NotFound",
    "PuzzleRow",
    "RatingRow",
    "SeatRow",
    "Store",
    "StoreError",
    "TableRow",
    "TooNew",
    "Unavailable",
]
