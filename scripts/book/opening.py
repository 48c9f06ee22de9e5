"""The opening book: the likeliest plays of each first throw, rolled out until they can be told apart."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean

from aceydeucey.engine import Candidate
from aceydeucey.rules import Play, Position, write_chain
from aceydeucey.rules.stage import FACES
from aceydeucey.simulation.estimate import Estimate
from aceydeucey.simulation.playout import Start
from aceydeucey.store import Json
from book.figures import Work, arrows, differences, engine, figure, worth

THROWS = 8
MOST_GAMES = 6400
CANDIDATES = 10
CANDIDATES_A_NAME = 6
SHOWN = 6
# On an empty board a double and its complement can be played in either order, so 1-1 offers what 6-6 does.
NAMES = (6, 5, 4)
_BATCH = 32
# The plays are compared after every round, so to be set aside, one must trail by more than its interval.
_CLEAR = 1.5

Results = Mapping[Position, Sequence[float]]


class Race:
    """The plays of one throw, by the position that each leaves, and how many games each has been given."""

    def __init__(self, ends: Iterable[Position], results: Results) -> None:
        self.given, self._results = dict.fromkeys(ends, 0), results

    def worths(self, end: Position) -> Sequence[float]:
        return self._results[end][: self.given[end]]

    @property
    def leader(self) -> Position:
        return max(self.given, key=lambda end: (self.given[end], fmean(self.worths(end))))

    def behind(self) -> dict[Position, list[float]]:
        best = self.worths(self.leader)
        return {end: differences(best, self.worths(end)) for end in self.given}

    def short_of(self, games: int) -> list[Position]:
        """The plays that need more games. One set aside comes back if it is close to a new leader."""
        if not any(self.given.values()):
            return list(self.given)
        gaps = {end: Estimate.of(each) for end, each in self.behind().items()}
        close = [end for end, gap in gaps.items() if gap.mean <= _CLEAR * gap.spread]
        return [end for end in close if self.given[end] < games and len(close) > 1]


def rounds(most: int) -> list[int]:
    """The games that a close play has had after each round."""
    return [most >> halvings for halvings in (4, 3, 2, 1) if most >> halvings >= 64] + [most]


def measure(work: Work) -> Json:
    start, most = Position.start(), work.games(MOST_GAMES)
    throws = [start.throw(high, low) for high in FACES for low in range(1, high + 1)]
    named = {die: _after_naming(start.throw(2, 1), die) for die in NAMES}
    plays = {
        thrown: _merged(each for plays in named.values() for each in plays)
        if thrown.stage.dice == (2, 1)
        else engine().rank(thrown, CANDIDATES)
        for thrown in throws
    }

    results: dict[Position, list[float]] = defaultdict(list)  # shared, as two throws can end alike
    races = {thrown: Race((each.position for each in plays[thrown]), results) for thrown in throws}
    for games in rounds(most):
        while short := [(race, end) for race in races.values() for end in race.short_of(games)]:
            _extend(results, dict.fromkeys(end for _, end in short), games, work)
            for race, end in short:
                race.given[end] = games
    _extend(results, [start], most, work)

    naming = start.throw(2, 1)
    return {
        "throws_played": THROWS,
        "games": sum(map(len, results.values())),
        "first_throw": figure(results[start]),
        "throws": [_entry(thrown, plays[thrown], races[thrown]) for thrown in throws],
        "names": sorted(
            ({"die": die, **_lines(naming, named[die], races[naming])[0]} for die in NAMES), key=_order
        ),
    }


def _after_naming(thrown: Position, die: int) -> list[Candidate]:
    name = Play(named=die)
    found = (
        replace(each, plays=(first, name, *each.plays))
        for first in thrown.plays()
        for each in engine().rank(thrown.apply(first).apply(name), CANDIDATES_A_NAME)
    )
    return _merged(found)[:CANDIDATES_A_NAME]


def _merged(candidates: Iterable[Candidate]) -> list[Candidate]:
    distinct: dict[Position, Candidate] = {}
    for each in candidates:
        distinct.setdefault(each.position, each)
    return sorted(distinct.values(), key=lambda each: -each.equity)


def _extend(results: dict[Position, list[float]], ends: Iterable[Position], games: int, work: Work) -> None:
    jobs = [
        (end, range(first, min(first + _BATCH, games)))
        for end in ends
        for first in range(len(results[end]), games, _BATCH)
    ]
    for (end, _), worths in zip(jobs, work.each(partial(_play, work.seed), jobs), strict=True):
        results[end] += worths


def _play(seed: int, job: tuple[Position, range]) -> list[float]:
    end, games = job
    return [worth(Start(end), f"{seed} opening", game, THROWS) for game in games]


def _entry(thrown: Position, candidates: list[Candidate], race: Race) -> Json:
    lines = _lines(thrown, candidates, race)
    return {
        "dice": thrown.stage.dice,
        "worth": figure(race.worths(race.leader)),
        "rolled_out": len(lines),
        "plays": lines[:SHOWN],
    }


def _lines(thrown: Position, candidates: list[Candidate], race: Race) -> list[Json]:
    behind, leader = race.behind(), race.leader
    lines = [
        {
            "text": write_chain(thrown, each.plays),
            "position": str(each.position),
            "moves": arrows(each.plays),
            "behind": figure(behind[each.position]),
            "standing": "best" if each.position == leader else standing(behind[each.position]),
        }
        for each in candidates
    ]
    return sorted(lines, key=_order)


def standing(behind: Sequence[float]) -> str:
    gap = Estimate.of(behind)
    return "worse" if gap.mean > gap.spread else "tied"


def _order(line: Json) -> tuple[int, float]:
    return ("best", "tied", "worse").index(line["standing"]), line["behind"]["mean"]
