"""The guide's advice on moving. Each question sorts the plays of an ordinary throw into two kinds."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from aceydeucey.engine import Candidate
from aceydeucey.rules import BAR, HOME, OFF, RESERVE, Position, opposite
from aceydeucey.simulation.playout import Start
from aceydeucey.store import Json
from book import advice
from book.advice import Case, Choice
from book.figures import Work, engine

GAMES = 6000
_EVERY_PLAY = 1000


@dataclass(frozen=True)
class Advice:
    """In a `situation`, a play that scores highest by `merit` should beat one that scores less.

    The best of each kind is the engine's choice. A play whose merit is None belongs to neither.
    """

    situation: str
    better: str
    worse: str
    applies: Callable[[Position], bool]
    merit: Callable[[Candidate], int | None]

    @property
    def words(self) -> tuple[str, str, str]:
        return self.situation, self.better, self.worse

    def case(self, thrown: Position) -> Case | None:
        return ordinary_case(thrown, self.merit) if self.applies(thrown) else None

    def __reduce__(self) -> tuple[Callable[[str], "Advice"], tuple[str]]:
        """It reaches a worker by name, since a lambda cannot be sent."""
        return _named, (next(key for key, each in ADVICE.items() if each is self),)


def ordinary_case(thrown: Position, merit: Callable[[Candidate], int | None]) -> Case | None:
    if thrown.stage.is_double or thrown.stage.dice == (2, 1):
        return None
    merits = [(score, each) for each in _ranked(thrown) if (score := merit(each)) is not None]
    most = max((score for score, _ in merits), default=0)
    worse = next((each for score, each in merits if score < most), None)
    if worse is None:
        return None
    better = next(each for score, each in merits if score == most)
    choices = [Choice(each.plays[0], Start(each.position)) for each in (better, worse)]
    return Case(thrown, choices[0], choices[1], better.equity - worse.equity)


def _named(key: str) -> Advice:
    return ADVICE[key]


@lru_cache(maxsize=256)
def _ranked(thrown: Position) -> list[Candidate]:
    return engine().rank(thrown, _EVERY_PLAY)


def ahead(position: Position) -> range:
    """White's points that a black checker has still to pass."""
    last = min(max(place for place, count in enumerate(position.black) if count), BAR)
    return range(opposite(last) + 1, BAR)


def in_contact(position: Position) -> bool:
    return any(position.white[ahead(position).start :])


def wall(position: Position) -> int:
    """The most points in a row that White holds in front of a black checker."""
    runs = groupby(position.white[point] > 1 for point in ahead(position))
    return max((len(list(run)) for held, run in runs if held), default=0)


def outside(position: Position) -> int:
    return sum(position.white[HOME.stop :])


def _blot_on(position: Position, points: range) -> bool:
    return any(position.black[opposite(point)] == 1 for point in points)


def _entered(play: Candidate) -> int:
    return sum(step.source == RESERVE for step in play.plays[0].steps)


def _hits_on(play: Candidate, points: range) -> bool | None:
    """None for a play that hits elsewhere."""
    hits = [step.target for step in play.plays[0].steps if step.hit]
    return bool(hits) if all(point in points for point in hits) else None


def _spares(play: Candidate, points: range) -> bool | None:
    hits = _hits_on(play, points)
    return None if hits is None else not hits


def _hits_freely(play: Candidate, points: range) -> bool | None:
    """None too for a hit that gives up a point, or the last checker in reserve."""
    steps, after = play.plays[0].steps, play.position.white
    left = Counter(step.source for step in steps if step.source != BAR)
    left.subtract(step.target for step in steps)
    costly = any(after[at] < (1 if at == RESERVE else 2) <= after[at] + gone for at, gone in left.items())
    hits = _hits_on(play, points)
    return None if hits and costly else hits


def _stays_above(play: Candidate, point: int) -> bool:
    return not any(step.source > point >= step.target for step in play.plays[0].steps)


_NEAR, _FAR = range(1, 13), range(13, 25)

ADVICE = {
    "enter": Advice(
        "With 12 or more checkers in reserve",
        "entering at least one",
        "entering none",
        lambda at: at.white[RESERVE] >= 12,
        lambda play: _entered(play) > 0,
    ),
    "run": Advice(
        "With 2 to 4 in reserve",
        "moving on the board with at least one die",
        "entering with both",
        lambda at: 2 <= at.white[RESERVE] <= 4,
        lambda play: _entered(play) < 2,
    ),
    "last": Advice(
        "With one checker in reserve",
        "leaving it there",
        "entering it",
        lambda at: at.white[RESERVE] == 1,
        lambda play: not _entered(play),
    ),
    "linger": Advice(
        "With 4 or more in reserve",
        "keeping out of your home",
        "bringing a checker in",
        lambda at: at.white[RESERVE] >= 4 and any(at.white[7:18]),
        lambda play: _stays_above(play, 6),
    ),
    "spare": Advice(
        "While the opponent has 4 or more in reserve",
        "hitting nothing",
        "hitting on your points 12 to 1",
        lambda at: at.black[RESERVE] >= 4 and _blot_on(at, _NEAR),
        lambda play: _spares(play, _NEAR),
    ),
    "hit": Advice(
        "Where it gives up neither a point nor your last checker in reserve",
        "hitting on your points 24 to 13",
        "hitting nothing",
        lambda at: _blot_on(at, _FAR),
        lambda play: _hits_freely(play, _FAR),
    ),
    "anchor": Advice(
        "With just two checkers on your 19 point, and the opponent still to pass them",
        "holding the point",
        "giving it up",
        lambda at: at.white[19] == 2 and 19 in ahead(at),
        lambda play: play.position.white[19] > 1,
    ),
    "wall": Advice(
        "With 4 or more points in a row in front of an opposing checker",
        "keeping at least 4 in a row",
        "breaking them up",
        lambda at: wall(at) >= 4,
        lambda play: wall(play.position) >= 4,
    ),
    "high": Advice(
        "With your reserve empty and the sides still in contact",
        "putting nothing more on your points 3 to 1",
        "playing a checker down there",
        lambda at: not at.white[RESERVE] and not at.white[OFF] and in_contact(at) and any(at.white[4:10]),
        lambda play: _stays_above(play, 3),
    ),
    "outside": Advice(
        "In a race, with 2 or more checkers outside",
        "moving only those",
        "moving one that is already home",
        lambda at: outside(at) >= 2 and not in_contact(at),
        lambda play: all(step.source not in HOME for step in play.plays[0].steps),
    ),
    "gaps": Advice(
        "In a race, with 1 to 3 checkers outside",
        "leaving the fewest home points empty",
        "leaving more",
        lambda at: 1 <= outside(at) <= 3 and not in_contact(at),
        lambda play: sum(play.position.white[point] > 0 for point in HOME),
    ),
}


def measure(work: Work) -> Json:
    return advice.measure(ADVICE, GAMES, work)
