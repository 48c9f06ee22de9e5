"""Reviews, and the imported files that some of them are of."""

import hashlib
import json
from datetime import datetime
from typing import Any, NamedTuple

from aceydeucey.store.database import Database, Json, insert, timestamp
from aceydeucey.store.errors import NotFound
from aceydeucey.text import Message

_COLUMNS = "table_id, import_id, game, digest, level, sides, helped, set_position, findings"


class Source(NamedTuple):
    """What was reviewed: a table, or else an imported file."""

    table: int | None = None
    file: int | None = None


class ReviewRow(NamedTuple):
    """The review of one game. `digest` is of its plays, and `sides` has the letters of the profile's own."""

    source: Source
    game: int
    digest: str
    level: str
    sides: str
    helped: bool
    set_position: bool
    findings: Json
    id: int = 0


class ImportRow(NamedTuple):
    id: int
    added: datetime
    name: str
    summary: Json


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


class Reviews(Database):
    def put_review(self, profile: int, row: ReviewRow) -> int:
        """Keep a review in place of any other of that game, and return its number."""
        _, *terms, findings, _ = row
        with self._writing() as db:
            sql = f"INSERT OR REPLACE INTO reviews (profile, {_COLUMNS}) VALUES (?{', ?' * 9})"
            return insert(db, sql, profile, *row.source, *terms, json.dumps(findings, separators=(",", ":")))

    def reviews(self, profile: int, source: Source, game: int | None = None) -> list[ReviewRow]:
        condition = "table_id IS ? AND import_id IS ? AND game = coalesce(?, game)"
        return self._reviews(profile, condition, *source, game)

    def own_reviews(self, profile: int) -> list[ReviewRow]:
        """The reviews of the games that a profile played in, in the order of their tables."""
        return self._reviews(profile, "sides != ''")

    def review(self, profile: int, number: int) -> ReviewRow:
        if not (found := self._reviews(profile, "id = ?", number)):
            raise NotFound(Message("store.no_review"))
        return found[0]

    def _reviews(self, profile: int, condition: str, *values: Any) -> list[ReviewRow]:
        sql = f"SELECT id, {_COLUMNS} FROM reviews WHERE profile = ? AND {condition} ORDER BY table_id, game"
        with self._reading() as db:
            return [
                ReviewRow._make(
                    (Source(table, file), *terms, bool(helped), bool(set_up), json.loads(found), number)
                )
                for number, table, file, *terms, helped, set_up, found in db.execute(sql, (profile, *values))
            ]

    def import_of(self, profile: int, text: str) -> int | None:
        """Return the number under which this same text is kept, if it is."""
        sql = "SELECT max(id) FROM imports WHERE profile = ? AND digest = ?"
        with self._reading() as db:
            number: int | None = db.execute(sql, (profile, digest(text))).fetchone()[0]
            return number

    def add_import(
        self, profile: int, name: str, summary: Json, text: str, at: datetime | None = None
    ) -> int:
        sql = "INSERT INTO imports (profile, digest, added, name, summary, text) VALUES (?, ?, ?, ?, ?, ?)"
        with self._writing() as db:
            return insert(db, sql, profile, digest(text), timestamp(at), name, json.dumps(summary), text)

    def imports(self, profile: int) -> list[ImportRow]:
        """The latest first."""
        sql = "SELECT id, added, name, summary FROM imports WHERE profile = ? ORDER BY added DESC, id DESC"
        with self._reading() as db:
            return [
                ImportRow(number, datetime.fromisoformat(added), name, json.loads(summary))
                for number, added, name, summary in db.execute(sql, (profile,))
            ]

    def imported_text(self, profile: int, number: int) -> str:
        with self._reading() as db:
            row = db.execute(
                "SELECT text FROM imports WHERE profile = ? AND id = ?", (profile, number)
            ).fetchone()
        if not row:
            raise NotFound(Message("store.no_import"))
        return str(row[0])

    def remove_import(self, profile: int, number: int) -> None:
        """Its reviews go with it."""
        with self._writing() as db:
            db.execute("DELETE FROM imports WHERE profile = ? AND id = ?", (profile, number))
