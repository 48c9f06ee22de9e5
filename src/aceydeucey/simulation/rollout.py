"""Rollouts: several starts played out with the same dice, until their order or their values are clear."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from aceydeucey.engine import warm_up
from aceydeucey.rules import Side
from aceydeucey.simulation.estimate import Estimate
from aceydeucey.simulation.playout import Start, play_out

BATCH = 8
LEAST_GAMES = 64  # with fewer, the interval is itself too uncertain to stop on
MOST_GAMES = 20_000
# The order is looked at after every batch, so a lead has to clear more than its plain 95% interval.
_CLEAR = 1.5
# A standing goes over every game so far, so a long rollout waits for this many times as many before the next.
_GROWTH = 1.01

Trial = list[tuple[float, float]]
"""One set of dice: each start's worth and win, less their luck."""


class Outcome(NamedTuple):
    """How one start has fared. `behind` compares it with the leader game by game, on the same dice."""

    worth: Estimate
    win: float
    behind: Estimate


class Standing(NamedTuple):
    games: int
    outcomes: list[Outcome]
    clear: bool  # whether every start is clearly ahead of the next
    done: bool
    progress: float


@dataclass(frozen=True)
class Rollout:
    """It stops once the order is clear or every worth is known `within` this, unless `games` is given."""

    starts: tuple[Start, ...]
    side: Side
    seed: int
    within: float = 0.02
    games: int | None = None

    def run(self, processes: int | None = None, scheduler: str | None = None) -> Iterator[Standing]:
        """Yield the standing as batches end. Batches are counted in order, whichever core played them."""
        from aceydeucey.simulation.workers import cores, workers  # a browser has no processes

        if scheduler is None:
            warm_up(self.starts[0].position.rules)  # once here, so that the workers find the kernels compiled
        trials: list[Trial] = []
        batches, due = self.batches(), 0.0
        with workers(processes or cores(), scheduler) as pool:
            for batch in pool.map(self.play, batches):
                trials += batch
                if len(trials) < min(due, batches[-1].stop):
                    continue
                standing, due = self.standing(trials), _GROWTH * len(trials)
                yield standing
                if standing.done:
                    return

    def batches(self) -> list[range]:
        most = self.games or MOST_GAMES
        return [range(first, min(first + BATCH, most)) for first in range(0, most, BATCH)]

    def play(self, batch: range) -> list[Trial]:
        return [[self.play_one(game, start) for start in range(len(self.starts))] for game in batch]

    def play_one(self, game: int, start: int) -> tuple[float, float]:
        return play_out(self.starts[start], self.side, f"{self.seed} {game}")

    def standing(self, trials: list[Trial]) -> Standing:
        games, columns = len(trials), list(zip(*trials, strict=True))
        worths = [[worth for worth, _ in column] for column in columns]

        def lead(one: list[float], other: list[float]) -> Estimate:
            return Estimate.of([mine - yours for mine, yours in zip(one, other, strict=True)])

        order = sorted(worths, key=fmean, reverse=True)
        outcomes = [
            Outcome(Estimate.of(each), min(max(fmean(win for _, win in column), 0), 1), lead(order[0], each))
            for each, column in zip(worths, columns, strict=True)
        ]
        leads = [lead(*pair) for pair in pairwise(order)]
        clear = bool(leads) and games >= LEAST_GAMES and all(it.mean > _CLEAR * it.spread for it in leads)
        if self.games:
            return Standing(games, outcomes, clear, games >= self.games, games / self.games)
        widest = max(outcome.worth.spread for outcome in outcomes)
        needed = min(max(games * (widest / self.within) ** 2, LEAST_GAMES), MOST_GAMES)
        done = clear or games >= needed
        return Standing(games, outcomes, clear, done, 1.0 if done else games / needed)
