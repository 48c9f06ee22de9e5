"""The schema, and the migrations that bring any older file up to it.

The schema is internal. Its version is in `PRAGMA user_version`, and covers the JSON in the rows too.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from aceydeucey.store.errors import Damaged, TooNew
from aceydeucey.store.private import create_private
from aceydeucey.text import Message

APPLICATION_ID = int.from_bytes(b"AcDc")
LOCAL_PROFILE = 1

# MIGRATIONS[n] takes a file from version n to n + 1. A released entry is never edited.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        f"PRAGMA application_id = {APPLICATION_ID}",
        "CREATE TABLE profiles (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL)",
        f"INSERT INTO profiles VALUES ({LOCAL_PROFILE}, 'local')",
        """CREATE TABLE settings (
            profile INTEGER NOT NULL REFERENCES profiles,
            key TEXT NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (profile, key)
        )""",
        """CREATE TABLE tables (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            owner INTEGER NOT NULL REFERENCES profiles,
            created TEXT NOT NULL,
            updated TEXT NOT NULL,
            setup TEXT NOT NULL,
            summary TEXT NOT NULL
        )""",
        "CREATE INDEX tables_by_owner ON tables (owner)",
        """CREATE TABLE seats (
            table_id INTEGER NOT NULL REFERENCES tables,
            side TEXT NOT NULL,
            name TEXT NOT NULL,
            kind TEXT NOT NULL,
            player TEXT NOT NULL,
            profile INTEGER REFERENCES profiles,
            PRIMARY KEY (table_id, side)
        )""",
        "CREATE INDEX seats_by_profile ON seats (profile)",
        """CREATE TABLE log (
            table_id INTEGER NOT NULL REFERENCES tables,
            seq INTEGER NOT NULL,
            action_id TEXT NOT NULL,
            at TEXT NOT NULL,
            action TEXT NOT NULL,
            outcome TEXT NOT NULL,
            PRIMARY KEY (table_id, seq),
            UNIQUE (table_id, action_id)
        )""",
        """CREATE TABLE ratings (
            profile INTEGER NOT NULL REFERENCES profiles,
            table_id INTEGER NOT NULL REFERENCES tables,
            game INTEGER NOT NULL,
            level TEXT NOT NULL,
            decisions INTEGER NOT NULL,
            loss REAL NOT NULL,
            PRIMARY KEY (profile, table_id, game)
        )""",
        """CREATE TABLE puzzles (
            profile INTEGER NOT NULL REFERENCES profiles,
            position TEXT NOT NULL,
            played TEXT NOT NULL DEFAULT '',
            tries INTEGER NOT NULL DEFAULT 0,
            last_try INTEGER NOT NULL DEFAULT 0,
            solved INTEGER NOT NULL DEFAULT FALSE,
            PRIMARY KEY (profile, position)
        )""",
    ),
    (
        """CREATE TABLE devices (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            token_hash BLOB NOT NULL UNIQUE,
            profile INTEGER NOT NULL REFERENCES profiles,
            name TEXT NOT NULL,
            created TEXT NOT NULL,
            seen TEXT NOT NULL
        )""",
        "CREATE INDEX devices_by_profile ON devices (profile)",
        """CREATE TABLE links (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            token_hash BLOB NOT NULL UNIQUE,
            kind TEXT NOT NULL,
            maker INTEGER NOT NULL REFERENCES profiles,
            expires TEXT NOT NULL,
            details TEXT NOT NULL,
            table_id INTEGER REFERENCES tables,
            taker INTEGER REFERENCES profiles,
            device INTEGER REFERENCES devices ON DELETE SET NULL,
            claim_hash BLOB
        )""",
        "CREATE INDEX links_by_maker ON links (maker)",
        "ALTER TABLE seats ADD COLUMN coach INTEGER NOT NULL DEFAULT FALSE",
        "ALTER TABLE seats ADD COLUMN again INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE tables ADD COLUMN follows INTEGER REFERENCES tables",
        "CREATE UNIQUE INDEX tables_by_follows ON tables (follows)",
        "ALTER TABLE tables ADD COLUMN request TEXT",
    ),
    (
        "ALTER TABLE links ADD COLUMN made_on INTEGER REFERENCES devices ON DELETE SET NULL",
        "ALTER TABLE seats ADD COLUMN lender INTEGER REFERENCES profiles",
        "ALTER TABLE seats ADD COLUMN lent_on INTEGER REFERENCES devices ON DELETE SET NULL",
        "CREATE INDEX seats_by_lender ON seats (lender) WHERE lender IS NOT NULL",
        # Whoever invites is White, so anybody else in that seat has it from them.
        """UPDATE seats SET lender = (SELECT owner FROM tables WHERE id = table_id)
            WHERE side = 'w' AND profile != (SELECT owner FROM tables WHERE id = table_id)""",
    ),
    (
        """CREATE TABLE imports (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            profile INTEGER NOT NULL REFERENCES profiles,
            digest TEXT NOT NULL,
            added TEXT NOT NULL,
            name TEXT NOT NULL,
            summary TEXT NOT NULL,
            text TEXT NOT NULL,
            UNIQUE (profile, digest)
        )""",
        """CREATE TABLE reviews (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            profile INTEGER NOT NULL REFERENCES profiles,
            table_id INTEGER REFERENCES tables,
            import_id INTEGER REFERENCES imports ON DELETE CASCADE,
            game INTEGER NOT NULL,
            digest TEXT NOT NULL,
            level TEXT NOT NULL,
            sides TEXT NOT NULL,
            helped INTEGER NOT NULL,
            set_position INTEGER NOT NULL,
            findings TEXT NOT NULL,
            UNIQUE (profile, table_id, game),
            UNIQUE (import_id, game),
            CHECK ((table_id IS NULL) != (import_id IS NULL))
        )""",
    ),
    (
        """CREATE TABLE removed (
            profile INTEGER NOT NULL REFERENCES profiles,
            table_id INTEGER NOT NULL REFERENCES tables,
            at TEXT NOT NULL,
            PRIMARY KEY (profile, table_id)
        )""",
    ),
    (
        "ALTER TABLE puzzles ADD COLUMN run INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE puzzles ADD COLUMN tried_on TEXT",
        "UPDATE puzzles SET run = solved",
        """CREATE TABLE daily (
            profile INTEGER NOT NULL REFERENCES profiles,
            day TEXT NOT NULL,
            position TEXT NOT NULL,
            tries TEXT NOT NULL,
            PRIMARY KEY (profile, day)
        )""",
    ),
]


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """Take the write lock, then commit everything or nothing."""
    db.execute("BEGIN IMMEDIATE")
    try:
        yield
        db.commit()
    except BaseException:
        db.rollback()
        raise


def version_of(db: sqlite3.Connection, path: Path | None) -> int:
    """The file's schema version. Refuses a file that is another program's, or too new."""
    version, application, objects = db.execute(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if application != APPLICATION_ID and (version or objects):
        raise Damaged(path, Message("store.foreign"))
    if version > len(MIGRATIONS):
        raise TooNew(path)
    return int(version)


def prepare(db: sqlite3.Connection, path: Path | None) -> None:
    """Check the file, then migrate it if it is old. Nothing is written until the checks pass."""
    version = version_of(db, path)
    if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise Damaged(path, "it fails SQLite's integrity check")
    if version == len(MIGRATIONS):
        return
    with transaction(db):
        version = version_of(db, path)  # another process may have migrated while we waited for the lock
        if path and 0 < version < len(MIGRATIONS):
            _back_up(path, version)
        for migration in MIGRATIONS[version:]:
            for statement in migration:
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def backup_of(path: Path, version: int) -> Path:
    return path.with_name(f"{path.name}.v{version}.backup")


def _back_up(path: Path, version: int) -> None:
    # A connection that holds the write lock cannot be the source of a backup, so a second one reads.
    create_private(backup := backup_of(path, version))
    with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(backup)) as target:
        source.backup(target)
