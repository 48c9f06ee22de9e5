"""The connection, and its transactions.

The file has a rollback journal, because even reading a WAL database needs room and permission to write.
A shared server turns WAL on for speed.
"""

import hashlib
import secrets
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self

from aceydeucey.store import schema
from aceydeucey.store.errors import TooNew, explained
from aceydeucey.store.private import create_private, make_private

Json = dict[str, Any]

LOCK_WAIT_SECONDS = 5.0
TOKEN_BYTES = 16


class Database:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self._lock = threading.RLock()
        self._refused = False
        with explained(path):
            if path:
                path.parent.mkdir(0o700, parents=True, exist_ok=True)
                create_private(path)  # SQLite gives a journal the mode of its database
            self._db = _connect(path)
            if path:
                for suffix in "", "-journal", "-wal", "-shm":
                    make_private(Path(f"{path.resolve()}{suffix}"))
                for version in range(1, len(schema.MIGRATIONS)):
                    make_private(schema.backup_of(path, version))

    def write_ahead(self) -> None:
        """Commit through a write-ahead log, which takes one sync instead of several, until `fold`."""
        with self._lock, suppress(sqlite3.OperationalError):  # it stays as safe, only slower
            self._db.execute("PRAGMA journal_mode = WAL").fetchall()
            self._db.execute("PRAGMA user_version").fetchall()  # only a reader keeps others from folding it

    def fold(self) -> None:
        """Make the database one file again, which a read-only disk can serve. Only its last user can."""
        with self._lock, suppress(sqlite3.Error):
            self._db.execute("PRAGMA busy_timeout = 0").fetchall()
            self._db.execute("PRAGMA user_version").fetchall()  # a read, to learn the file's present mode
            self._db.execute("PRAGMA journal_mode = DELETE").fetchall()

    def close(self) -> None:
        with self._lock:
            self.fold()
            self._db.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def together(self) -> AbstractContextManager[object]:
        """Commit all that this thread writes in the block at its end, or none of it. Other threads wait.

        A failed write must end the block.
        """
        return self._writing()

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        with self._lock, explained(self.path):
            yield self._db

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with self._reading():
            if self._db.in_transaction:
                yield self._db
                return
            if self._refused and self.path:
                # SQLite decides that a file is read-only when it opens it, so a retry opens it again.
                stale, self._db = self._db, _connect(self.path)
                stale.close()
                self._refused = False
            try:
                with schema.transaction(self._db):
                    if self._db.execute("PRAGMA user_version").fetchone()[0] > len(schema.MIGRATIONS):
                        raise TooNew(self.path)  # a newer program has migrated the file
                    yield self._db
            except Exception as error:
                cause = error.__cause__ or error  # a write within `together` has been explained already
                self._refused = getattr(cause, "sqlite_errorcode", None) == sqlite3.SQLITE_READONLY
                raise


def _connect(path: Path | None) -> sqlite3.Connection:
    db = sqlite3.connect(
        path or ":memory:", timeout=LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
    )
    try:
        db.execute("PRAGMA foreign_keys = ON")
        db.execute("PRAGMA synchronous = EXTRA")  # FULL does not sync the journal's removal, which commits
        db.execute("PRAGMA fullfsync = ON")  # on macOS, a plain fsync stops at the drive's cache
        schema.prepare(db, path)
    except BaseException:
        db.close()
        raise
    return db


def timestamp(at: datetime | None = None) -> str:
    return (at or datetime.now(UTC)).astimezone(UTC).isoformat(timespec="microseconds")


def insert(db: sqlite3.Connection, sql: str, *values: object) -> int:
    row = db.execute(sql, values).lastrowid
    assert row is not None
    return row


def new_token() -> str:
    return secrets.token_urlsafe(TOKEN_BYTES)


def hashed(token: str) -> bytes:
    """A token is random and long, so its hash needs neither salt nor stretching."""
    return hashlib.sha256(token.encode(errors="replace")).digest()
