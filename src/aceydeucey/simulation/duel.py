"""Two players, many games: each set of dice is played from both seats, and the luck is taken out."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from aceydeucey.engine import warm_up
from aceydeucey.engine.kernels.selfplay import MOST_THROWS
from aceydeucey.records import Record
from aceydeucey.referee import play_games
from aceydeucey.rules import Position, Rules, Side
from aceydeucey.simulation.entrants import check_entrant, contents_of, entrant
from aceydeucey.simulation.estimate import Estimate
from aceydeucey.simulation.luck import game_luck
from aceydeucey.simulation.workers import cores, workers

# A task costs a cluster some milliseconds, so a long duel sends its pairs several at a time.
ENOUGH_TASKS, MOST_PAIRS_A_TASK = 1000, 16


class Played(NamedTuple):
    """One game, as the first player fared. A whole match scores 1 or -1, and a stopped game 0."""

    points: int
    luck: float
    record: str | None

    @property
    def stopped(self) -> bool:
        return not self.points


Pair = tuple[Played, Played]


@dataclass(frozen=True)
class Duel:
    first: str
    second: str
    rules: Rules
    cube: bool = False
    keep_records: bool = False
    # What the players' files hold, by name, for workers that cannot read them.
    files: dict[str, bytes | None] = field(default_factory=dict, repr=False, compare=False)
    match: int | None = None

    @property
    def start(self) -> Position:
        return Position.start(self.rules, cube=self.cube, match=self.match)

    def pairs(self, count: int, seed: int, scheduler: str | None = None) -> Iterator[Pair]:
        """Play pairs of games on all cores, or on a cluster. A seed gives the same results on either."""
        names = self.first, self.second
        for name in names:
            check_entrant(name, self.start)
        if scheduler is None:
            warm_up(self.rules)  # once here, so that the workers find the kernels compiled
            sent, size = self, 1
        else:
            sent = replace(self, files={name: contents_of(name) for name in names})
            size = min(1 + count // ENOUGH_TASKS, MOST_PAIRS_A_TASK)
        dice = random.Random(seed)
        seeds = [dice.randrange(1_000_000_000) for _ in range(count)]
        with workers(min(cores(), count), scheduler) as pool:
            for some in pool.map(sent.play, (seeds[first : first + size] for first in range(0, count, size))):
                yield from some

    def play(self, seeds: Sequence[int]) -> list[Pair]:
        return [self.pair(seed) for seed in seeds]

    def pair(self, seed: int) -> Pair:
        return self._game(Side.WHITE, seed), self._game(Side.BLACK, seed)

    def _game(self, side: Side, seed: int) -> Played:
        names = {side: self.first, side.other: self.second}
        players = {
            seat: entrant(name, self.files.get(name))(2 * seed + (seat is Side.BLACK))
            for seat, name in names.items()
        }
        games = play_games(self.start, players, seed, MOST_THROWS)
        record = Record.of(games, names[Side.WHITE], names[Side.BLACK], (("Seed", str(seed)),))
        last, luck = games[-1], sum(map(game_luck, games)) * (1 if side is Side.WHITE else -1)
        won = int(bool(last.winner)) if self.match else last.points
        return Played(won if last.winner is side else -won, luck, str(record) if self.keep_records else None)


def as_played(pairs: Sequence[Pair]) -> Estimate:
    return Estimate.of([(one.points + other.points) / 2 for one, other in pairs])


def without_luck(pairs: Sequence[Pair]) -> Estimate:
    return Estimate.of([sum(game.points - game.luck for game in pair) / 2 for pair in pairs])
