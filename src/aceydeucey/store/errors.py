"""What can go wrong with the saved games."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from aceydeucey.text import Message


class StoreError(OSError):
    """The saved games could not be read or written. Nothing was changed."""


class Unavailable(StoreError):
    """The disk is full, read-only or busy. The same request can be made again."""


class Damaged(StoreError):
    def __init__(self, path: Path | None, detail: Message | str) -> None:
        super().__init__(Message("store.damaged", path=path, detail=detail))


class TooNew(StoreError):
    def __init__(self, path: Path | None) -> None:
        super().__init__(Message("store.too_new", path=path))


class NotFound(StoreError):
    """There is no such table, or it is someone else's."""


class Conflict(StoreError):
    """Another writer added to the log first."""


_CAUSES = {
    getattr(sqlite3, f"SQLITE_{name}"): name.lower()
    for name in ("FULL", "READONLY", "CANTOPEN", "IOERR", "BUSY")
}


@contextmanager
def explained(path: Path | None) -> Iterator[None]:
    """Turn the failures of SQLite and the disk into a StoreError that names the cause."""
    try:
        yield
    except (StoreError, sqlite3.ProgrammingError, sqlite3.IntegrityError):
        raise  # already explained, or the caller's mistake
    except (sqlite3.DatabaseError, json.JSONDecodeError) as error:
        # The low byte of an extended result code is the primary code.
        cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        if cause is None:
            raise Damaged(path, str(error)) from error
        raise Unavailable(Message(f"store.cause.{cause}", path=path)) from error
    except OSError as error:
        raise Unavailable(
            Message("store.unusable", path=error.filename or path, reason=error.strerror)
        ) from error
