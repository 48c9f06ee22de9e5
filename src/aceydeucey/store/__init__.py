"""Saved games, profiles and settings in one SQLite file. It knows nothing of the rules."""

from aceydeucey.store.daily import DailyRow, DailyTry
from aceydeucey.store.database import Json
from aceydeucey.store.errors import Conflict, Damaged, NotFound, StoreError, TooNew, Unavailable
from aceydeucey.store.friends import LentSeat, Wishes
from aceydeucey.store.links import LinkKind, LinkRow
from aceydeucey.store.private import create_private, make_private
from aceydeucey.store.progress import PuzzleRow, RatingRow
from aceydeucey.store.reviews import ImportRow, ReviewRow, Source
from aceydeucey.store.schema import LOCAL_PROFILE
from aceydeucey.store.store import Store
from aceydeucey.store.tables import LogRow, SeatRow, TableRow

__all__ = [
    "LOCAL_PROFILE",
    "Conflict",
    "DailyRow",
    "DailyTry",
    "Damaged",
    "ImportRow",
    "Json",
    "LentSeat",
    "LinkKind",
    "LinkRow",
    "LogRow",
    "NotFound",
    "PuzzleRow",
    "RatingRow",
    "ReviewRow",
    "SeatRow",
    "Source",
    "Store",
    "StoreError",
    "TableRow",
    "TooNew",
    "Unavailable",
    "Wishes",
    "create_private",
    "make_private",
]
