"""Which games have been removed from the list, in a backup."""

from collections.abc import Iterable

from aceydeucey.app.backup.entries import Merging, Saving, Tally
from aceydeucey.app.backup.file import Entry


class Removed(Entry, frozen=True):
    table: Tally


def save_removed(saving: Saving) -> Iterable[Removed]:
    for row in saving.store.tables(saving.profile, removed=True):
        if row.id in saving.places:
            yield Removed(saving.places[row.id])


def merge_removed(merging: Merging, it: Removed) -> bool:
    """A game that was here already stays on the list, or off it."""
    if added := (table := merging.table(it.table)) in merging.added:
        merging.store.set_removed(merging.profile, table, True)
    return added
