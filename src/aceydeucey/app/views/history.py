"""Past games, and how their dice fell."""

from collections.abc import Callable, Iterable
from math import sqrt
from statistics import fmean, pstdev

from aceydeucey.app.friend import as_seen_by, sides_of
from aceydeucey.app.views import narration
from aceydeucey.app.views.view import dice_check
from aceydeucey.engine.levels import LEVELS
from aceydeucey.records.mat_writer import against_mat
from aceydeucey.rules import Side, count_of
from aceydeucey.store import Json, Store
from aceydeucey.table import Pair, SavedTable, Table, results_by_level, saved_tables

PAGE_GAMES = 50
ALL_THROWS = [(first, second) for first in range(1, 7) for second in range(1, 7)]


def games(store: Store, viewer: int, page: int) -> Json:
    tables = saved_tables(store, viewer, limit=PAGE_GAMES + 1, skip=(page - 1) * PAGE_GAMES)
    tallies = results_by_level(store, viewer)
    return {
        "levels": [
            {"level": level, "won": tally.won, "lost": tally.lost, "helped": tally.helped}
            for level in LEVELS
            if (tally := tallies.get(level))
        ],
        "tables": [_summary(table, viewer) for table in tables[:PAGE_GAMES]],
        "more": len(tables) > PAGE_GAMES,
    }


def _summary(table: SavedTable, viewer: int) -> Json:
    setup, standing = as_seen_by(table.setup, sides_of(table.setup, viewer)), table.standing
    results, match = standing.results, setup.start.match
    if standing.finished and not match and len(results) == 1:
        outcome = f"{narration.who(setup, results[0].winner)} won {count_of(results[0].points, 'point')}"
    else:
        outcome = narration.standing_text(setup, standing).removesuffix(".") if results else ""
    return {
        "id": table.id,
        "players": f"{setup.white.title} – {setup.black.title}",
        "terms": narration.terms(setup, setup.start, any(result.helped for result in results)),
        "updated": table.updated.isoformat(),
        "outcome": outcome,
        "finished": standing.finished,
        "friend": table.setup.apart,
        "mat": not against_mat(setup.start),
    }


def seals(table: Table) -> Json:
    """Return what the page needs to check the dice of the games before the latest."""
    return {"games": [check for game in table.games[:-1] if (check := dice_check(game))]}


def dice_statistics(table: Table) -> Json:
    """Return each side's throws at a table beside what fair dice give. Deciding dice are left out."""
    events = [event for game in table.games for event in game.events if event.kind == "throw"]
    return {
        side: _measures(
            [event.dice for event in events if event.side == side and event.dice and event.drew_dice]
        )
        for side in Side
    }


def _measures(throws: list[Pair]) -> Json:
    count = len(throws)

    def tally(values: Iterable[float], fair: Iterable[float]) -> Json:
        possible = list(fair)
        return {
            "seen": sum(values),
            "expected": count * fmean(possible),
            "deviation": sqrt(count) * pstdev(possible),
        }

    measures: dict[str, Callable[[Pair], int]] = {
        "doubles": lambda dice: dice[0] == dice[1],
        "acey_deuceys": lambda dice: sorted(dice) == [1, 2],
        "pips": sum,
    }
    return {"throws": count} | {
        name: tally(map(of, throws), map(of, ALL_THROWS)) for name, of in measures.items()
    }
