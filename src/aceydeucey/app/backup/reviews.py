"""Reviews in a backup, and the imported files that some of them are of."""

from collections.abc import Iterator
from datetime import datetime
from typing import Annotated, Literal, Self

from msgspec import Meta, convert, to_builtins
from msgspec.structs import replace

from aceydeucey.app.backup.entries import GameNumber, Merging, Saving, Tally
from aceydeucey.app.backup.file import Entry
from aceydeucey.app.protocol.coaching import Level
from aceydeucey.app.reviewing import MOST_LINES
from aceydeucey.app.views.reviews import import_summary
from aceydeucey.coach import stored
from aceydeucey.coach.advice import COACH_LEVELS
from aceydeucey.records import parse_record
from aceydeucey.rules import RuleError, printable
from aceydeucey.store import Json, ReviewRow, Source
from aceydeucey.text import say


class GameReview(Entry, frozen=True):
    game: GameNumber
    digest: Annotated[str, Meta(max_length=64)]
    level: Level
    sides: Literal["", "w", "b", "wb"]
    helped: bool
    set_position: bool
    findings: stored.Findings

    def checked(self) -> Self:
        for decision in self.findings.decisions:
            if not 0 <= decision.line <= MOST_LINES:
                raise RuleError(say("app.no_line"))
            stored.restored(decision)  # the rules read its position and its plays
        return self

    def merge(self, merging: Merging, source: Source) -> bool:
        """One that is here gives way only to a deeper one."""
        store, depth = merging.store, COACH_LEVELS.index
        here = store.reviews(merging.profile, source, self.game)
        if here and not (here[0].digest == self.digest and depth(self.level) > depth(here[0].level)):
            return False
        terms = self.game, self.digest, self.level, self.sides, self.helped, self.set_position
        store.put_review(merging.profile, ReviewRow(source, *terms, to_builtins(self.findings)))
        return True


class TableReview(GameReview, frozen=True):
    table: Tally


def _fields(row: ReviewRow) -> Json:
    return {name: getattr(row, name) for name in GameReview.__struct_fields__}


def save_reviews(saving: Saving) -> Iterator[TableReview]:
    for table, place in saving.places.items():
        for row in saving.store.reviews(saving.profile, Source(table=table)):
            yield convert(_fields(row) | {"table": place}, TableReview)


def merge_review(merging: Merging, it: TableReview) -> bool:
    return it.merge(merging, Source(table=merging.table(it.table)))


class Import(Entry, frozen=True):
    """`summary` is not written, and is worked out afresh."""

    added: Annotated[datetime, Meta(tz=True)]
    name: Annotated[str, Meta(max_length=1000)]
    text: str
    reviews: list[GameReview]
    summary: Json | None = None

    def checked(self) -> Self:
        record = parse_record(self.text, keep_going=True)
        if not 1970 < self.added.year < 9000:
            raise RuleError(say("backup.bad_date"))
        if not record.games or any(it.checked().game > len(record.games) or it.sides for it in self.reviews):
            raise RuleError(say("backup.no_table"))
        return replace(self, name=printable(self.name), summary=import_summary(record))


def save_imports(saving: Saving) -> Iterator[Import]:
    store, profile, _ = saving
    for row in reversed(store.imports(profile)):
        reviews = [convert(_fields(it), GameReview) for it in store.reviews(profile, Source(file=row.id))]
        yield Import(row.added, row.name, store.imported_text(profile, row.id), reviews)


def merge_import(merging: Merging, it: Import) -> bool:
    store, profile = merging.store, merging.profile
    if not (number := (known := store.import_of(profile, it.text))):
        merging.policy.cap("imports", len(store.imports(profile)))
        number = store.add_import(profile, it.name, it.summary or {}, it.text, it.added)
    return bool(sum(review.merge(merging, Source(file=number)) for review in it.reviews)) or not known
