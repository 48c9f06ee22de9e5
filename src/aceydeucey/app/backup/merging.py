"""Adding a backup's tables to a profile's. A table is known again by when it was made and how it has gone."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import datetime
from typing import Literal, NamedTuple

from aceydeucey.app.backup.replaying import Played, play_game, play_on
from aceydeucey.app.backup.tables import MILLISECOND, BackedTable, TableReader
from aceydeucey.rules import RuleError, Side
from aceydeucey.store import Store, Wishes
from aceydeucey.store.backups import Origin
from aceydeucey.table import Standing, Table
from aceydeucey.text import say

MOST_COPIES = 20
"""Of one table, since each is compared with all the others."""
Fate = Literal["added", "continued", "twice", "known"]


class Copy(NamedTuple):
    """A table that is here already. `shared` is how many steps of their course it has in common."""

    table: int
    has_all: bool
    is_behind: bool
    shared: int


class TableMerger:
    def __init__(self, store: Store, profile: int) -> None:
        self._store, self._profile = store, profile
        self._reader = TableReader(store, profile)
        self._by_time: dict[datetime, list[Origin]] = defaultdict(list)
        for origin in self._reader.origins:
            self._by_time[origin.created].append(origin)
        self._friends: dict[int, int] = {}
        self._sought = Counter[datetime]()

    def holder(self, backed: BackedTable) -> int | None:
        """Return the table that has all of this one already."""
        return next((copy.table for copy in self._copies(backed) if copy.has_all), None)

    def merge(self, backed: BackedTable, played: list[Played], earlier: list[int]) -> tuple[int, Fate]:
        """`earlier` are the tables that those before it in the backup have become."""
        copies = list(self._copies(backed))
        if known := next((copy for copy in copies if copy.has_all), None):
            return known.table, "known"
        for copy in copies:
            # A file must not make a friend's moves for them.
            if copy.is_behind and not self._is_shared(copy.table) and self._continue(copy, backed):
                return copy.table, "continued"
        table = self._add(backed, played)
        if backed.follows is not None and backed.follows < len(earlier):
            match = earlier[backed.follows]
            if not (self._is_shared(match) or self._store.rematch_of(match)):
                self._store.save_rematch(match, table)
        return table, "twice" if copies else "added"

    def _is_shared(self, table: int) -> bool:
        return self._store.is_shared(table, self._profile)

    def _copies(self, backed: BackedTable) -> Iterator[Copy]:
        self._sought[backed.created] += 1
        if max(self._sought[backed.created], len(self._by_time[backed.created])) > MOST_COPIES:
            raise RuleError(say("backup.too_many_copies", most=MOST_COPIES))
        for origin in self._by_time[backed.created]:
            if (here := self._reader.read(origin)).terms() == backed.terms():
                ours, theirs = list(here.course()), list(backed.course())
                yield Copy(origin.id, ours[: len(theirs)] == theirs, theirs[: len(ours)] == ours, len(ours))

    def _continue(self, copy: Copy, backed: BackedTable) -> bool:
        """Play the rest at the table that is here, unless that has come by other seeds or another secret."""
        table = Table.open(self._store, copy.table, viewer=self._profile)
        setup, game = table.setup, table.game
        current, *later = backed.games[game.number - 1 :]
        made = copy.shared - sum(number < game.number - 1 for number, *_ in backed.course()) - 1
        rest = []
        for deed in current.deeds:
            if (action := deed.read()).kind != "seed":
                made -= 1
                rest += [deed] * (made < 0)
            elif not (game.sealed and game.sealed.seed(action.side)):
                rest.append(deed)
        try:
            played = [play_on(setup, game, table.seq, backed.created + current.began * MILLISECOND, rest, [])]
            for each in later:
                played.append(play_game(setup, backed.created, each, played[-1]))
        except RuleError:
            return False
        summary = Standing.of(setup, [*table.games[:-1], *(it.ending for it in played)]).to_json()
        for it in played:
            self._store.extend(table.id, it.rows, summary)
        return True

    def _add(self, backed: BackedTable, played: list[Played]) -> int:
        store = self._store
        if backed.friend and backed.friend not in self._friends:
            self._friends[backed.friend] = store.add_profile("guest")
        setup = backed.setup(self._profile, self._friends.get(backed.friend))
        summary = Standing.of(setup, [it.ending for it in played]).to_json()
        first, *rest = played[0].rows
        table = store.add_table(self._profile, setup.to_json(), summary, setup.seat_rows(), first)
        store.extend(table, rest, summary)
        for it in played[1:]:
            store.extend(table, it.rows, summary)
        for side, seat in (Side.WHITE, backed.white), (Side.BLACK, backed.black):
            store.save_wishes(table, side, Wishes(seat.coach))
        self._by_time[backed.created].append(Origin(table, backed.created, None))
        return table
