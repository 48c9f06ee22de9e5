"""Which games of a backup had been taken off the list."""

from collections.abc import Iterator

from aceydeucey.app.backup.entries import Merging, Saving, Tally
from aceydeucey.app.backup.file import Entry


class Removal(Entry, frozen=True):
    table: Tally


def save_removals(saving: Saving) -> Iterator[Removal]:
    for row in saving.store.tables(saving.profile, removed=True):
        if row.id in saving.places:
            yield Removal(saving.places[row.id])


def merge_removal(merging: Merging, it: Removal) -> bool:
    """A game that was here already stays where it is."""
    if is_new := (table := merging.table(it.table)) in merging.added:
        merging.store.set_removed(merging.profile, table, True)
    return is_new
