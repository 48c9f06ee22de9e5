"""What can go wrong with the saved games, in words for a player."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class StoreError(OSError):
    """The saved games could not be read or written. Nothing was changed."""


class Unavailable(StoreError):
    """The disk is full, read-only or busy. The same request can be made again."""


class Damaged(StoreError):
    def __init__(self, path: Path | None, detail: str) -> None:
        super().__init__(
            f"the saved games in {path} are damaged ({detail}). The file is left as it was: "
            "put a backup in its place, or move it away to start afresh"
        )


class TooNew(StoreError):
    def __init__(self, path: Path | None) -> None:
        super().__init__(
            f"the saved games in {path} are from a newer version of aceydeucey. "
            "The file is left as it was: upgrade aceydeucey to use it"
        )


class NotFound(StoreError):
    """There is no such table, or it is someone else's."""


class Conflict(StoreError):
    """Another writer added to the log first."""


_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "the file or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "the file cannot be opened; its folder may be read-only",
    sqlite3.SQLITE_IOERR: "the disk refused to read or write; it may be full",
    sqlite3.SQLITE_BUSY: "another program has the file locked",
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
        raise Unavailable(f"{cause} ({path})") from error
    except OSError as error:
        raise Unavailable(f"cannot use {error.filename or path}: {error.strerror}") from error
