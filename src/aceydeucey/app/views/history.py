"""Past games, and how their dice fell."""

from collections.abc import Callable
from math import sqrt
from statistics import fmean, pstdev

from msgspec.structs import replace

from aceydeucey.app.friend import sides_of
from aceydeucey.app.protocol.games import (
    DiceStatistics,
    Games,
    LevelTally,
    ListedTable,
    Measure,
    OpenWithFriend,
    Seals,
    Throws,
)
from aceydeucey.app.turns import open_games
from aceydeucey.app.views.view import dice_check
from aceydeucey.engine.levels import LEVELS
from aceydeucey.narration.narrator import Narrator, terms
from aceydeucey.records.mat_writer import against_mat
from aceydeucey.rules import Side
from aceydeucey.store import Store
from aceydeucey.table import Pair, SavedTable, Table, results_by_level, saved_tables
from aceydeucey.table.saved import saved_table
from aceydeucey.text import say

PAGE_GAMES = 50
ALL_THROWS = [(first, second) for first in range(1, 7) for second in range(1, 7)]


def games(store: Store, viewer: int, page: int, removed: bool) -> Games:
    """The games with friends that wait for anybody head the first page."""
    tables = saved_tables(store, viewer, limit=PAGE_GAMES + 1, skip=(page - 1) * PAGE_GAMES, removed=removed)
    tallies = results_by_level(store, viewer)
    levels = [LevelTally(level, it.won, it.lost, it.helped) for level in LEVELS if (it := tallies.get(level))]
    waiting = {} if removed else {it.table: it for it in open_games(store, viewer)}
    first = [
        replace(
            _summary(saved_table(store, viewer, it.table), viewer), open=OpenWithFriend(it.friend, it.turn)
        )
        for it in waiting.values()
        if page == 1
    ]
    listed = first + [_summary(table, viewer) for table in tables[:PAGE_GAMES] if table.id not in waiting]
    return Games(levels, listed, len(tables) > PAGE_GAMES, bool(store.tables(viewer, limit=1, removed=True)))


def _summary(table: SavedTable, viewer: int) -> ListedTable:
    setup, standing = table.setup, table.standing
    narrator = Narrator.of(setup, sides_of(setup, viewer) if setup.apart else ())
    results, match = standing.results, setup.start.match
    if standing.finished and not match and len(results) == 1:
        outcome = say("game.result.won", who=narrator.who(results[0].winner), points=results[0].points)
    else:
        outcome = narrator.standing(standing) if results else ""
    return ListedTable(
        id=table.id,
        players=f"{setup.white.title} – {setup.black.title}",
        terms=terms(
            setup.start, manual_dice=setup.manual_dice, helped=any(result.helped for result in results)
        ),
        updated=table.updated.isoformat(),
        outcome=outcome,
        finished=standing.finished,
        friend=table.setup.apart,
        mat=not against_mat(setup.start),
    )


def seals(table: Table) -> Seals:
    """Return what the page needs to check the dice of the games before the latest."""
    return Seals([check for game in table.games[:-1] if (check := dice_check(game))])


def dice_statistics(table: Table) -> DiceStatistics:
    """Return each side's throws at a table beside what fair dice give. Deciding dice are left out."""
    events = [it for game in table.games for it in game.events if it.kind == "throw" and it.drew_dice]
    thrown = {side: [event.dice for event in events if event.side == side and event.dice] for side in Side}
    return DiceStatistics({side: _throws(throws) for side, throws in thrown.items()})


def _throws(throws: list[Pair]) -> Throws:
    def measure(of: Callable[[Pair], int]) -> Measure:
        fair = list(map(of, ALL_THROWS))
        return Measure(sum(map(of, throws)), len(throws) * fmean(fair), sqrt(len(throws)) * pstdev(fair))

    doubles, acey_deuceys = measure(lambda it: it[0] == it[1]), measure(lambda it: sorted(it) == [1, 2])
    return Throws(len(throws), doubles, acey_deuceys, pips=measure(sum))
