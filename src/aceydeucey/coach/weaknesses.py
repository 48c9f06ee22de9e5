"""Where a player's loss comes from, theme by theme, and how that is changing."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from math import hypot
from typing import Literal, NamedTuple

from aceydeucey.coach.advice import mark_for
from aceydeucey.coach.rating import FEWEST_DECISIONS, Rating
from aceydeucey.coach.stored import StoredDecision, findings_in, restored
from aceydeucey.coach.themes import THEMES, Theme, theme_of
from aceydeucey.simulation.estimate import Estimate
from aceydeucey.store import ReviewRow, Store
from aceydeucey.table import saved_tables

RECENT_GAMES = 10
FEWEST_TO_COMPARE = 3  # games, both earlier and recent

Change = Literal["better", "worse", "unclear"]


class GameLosses(NamedTuple):
    decisions: int
    losses: dict[Theme, float]
    marked: Counter[Theme]


class Weakness(NamedTuple):
    """`points` are this theme's part of the rating, and `marked` counts the errors that earned a mark."""

    theme: Theme
    points: float
    marked: int
    before: float | None
    change: Change | None


class Weaknesses(NamedTuple):
    """`themes` are over the `recent` games, the worst first, and are compared with the `earlier` ones."""

    recent: int
    earlier: int
    themes: list[Weakness]


def own_games(store: Store, profile: int) -> list[ReviewRow]:
    """Return the reviews of the games that the profile has kept, the oldest table's first."""
    kept = {table.id for table in saved_tables(store, profile)}
    order: dict[int | None, int] = {it.id: n for n, it in enumerate(store.origins(profile)) if it.id in kept}
    rows = (row for row in store.own_reviews(profile) if row.source.table in order)
    return sorted(rows, key=lambda row: order[row.source.table])


def games_to_count(games: Sequence[ReviewRow], helped: bool) -> list[ReviewRow]:
    """As for the rating, a game must be played from the start, on one side alone, and not be too short."""
    alike = [row for row in games if row.helped == helped and len(row.sides) == 1 and not row.set_position]
    latest = (row for row in reversed(alike) if len(own_decisions(row)) >= FEWEST_DECISIONS)
    return list(islice(latest, 2 * RECENT_GAMES))[::-1]


def own_decisions(row: ReviewRow) -> list[StoredDecision]:
    return [it for it in findings_in(row).decisions if it.counts and it.side in row.sides]


@lru_cache(4096)
def theme_of_error(decision: StoredDecision) -> Theme:
    verdict = restored(decision).verdict
    return theme_of(verdict.best, verdict.made)


def losses_in(row: ReviewRow) -> GameLosses:
    decisions = own_decisions(row)
    game = GameLosses(len(decisions), dict.fromkeys(THEMES, 0.0), Counter())
    for decision in decisions:
        if decision.loss:
            theme = theme_of_error(decision)
            game.losses[theme] += decision.loss
            game.marked[theme] += bool(mark_for(decision.loss))
    return game


def weaknesses(games: Sequence[GameLosses]) -> Weaknesses | None:
    """Compare the later half of some games with the earlier half, once there are enough."""
    if not games:
        return None
    half = len(games) // 2 if len(games) >= 2 * FEWEST_TO_COMPARE else 0
    earlier, recent = games[:half], games[half:]
    themes = [
        Weakness(
            theme,
            _points(recent, theme),
            sum(game.marked[theme] for game in recent),
            _points(earlier, theme) if earlier else None,
            _change(earlier, recent, theme) if earlier else None,
        )
        for theme in THEMES
    ]
    return Weaknesses(len(recent), len(earlier), sorted(themes, key=lambda it: -it.points))


def _points(games: Sequence[GameLosses], theme: Theme) -> float:
    decisions, loss = sum(game.decisions for game in games), sum(game.losses[theme] for game in games)
    return Rating(decisions, loss, "expert").number or 0.0


def _change(earlier: Sequence[GameLosses], recent: Sequence[GameLosses], theme: Theme) -> Change:
    """A change is clear if it is outside the 95% interval that the games' own scatter gives."""
    spreads = (Estimate.of([_points([game], theme) for game in games]).spread for games in (earlier, recent))
    rise = _points(recent, theme) - _points(earlier, theme)
    if abs(rise) <= hypot(*spreads):
        return "unclear"
    return "worse" if rise > 0 else "better"
