"""Coming home, the shape that the home board is left in, and bearing off."""

from aceydeucey.coach.claims.claim import Claim, Idea, either_way, high_first, numbers
from aceydeucey.coach.claims.end import End
from aceydeucey.rules import CHECKERS, HOME, OFF

_NEARLY_HOME = 6  # checkers outside, with which the home board's shape begins to count
_ALMOST_HOME = 3


def _deep_counts(end: End) -> list[float]:
    low = end.mine.checkers[1:6]
    costs = (*low, *(max(count - 2, 0) for count in low[:3]), sum(low[:3]) ** 2 / 10)
    return [-cost * (end.mine.outside > 0 or not end.rules.frozen_home) for cost in costs]


def _deep(better: End, other: End) -> Claim | None:
    if not better.mine.outside and (better.rules.exact_bearoff or not better.in_contact):
        return None
    for point in 2, 3, 1, 4, 5:
        mine, theirs = (sum(end.mine.checkers[1 : point + 1]) for end in (better, other))
        if mine >= theirs or better.mine.checkers[OFF] != other.mine.checkers[OFF]:
            continue
        places = better.mine.places(1, point), other.mine.places(1, point)
        figures = {"point": point, "mine": mine, "theirs": theirs}
        if point > 3:
            return Claim("high", "high", **figures).at(*places)
        start = other.before_complement
        if start and (added := theirs - sum(start.mover.mine[1 : point + 1])) >= theirs - mine:
            die = start.stage.dice[0]
            return Claim("complement_buries", "complement", die=die, added=added, **figures).at(*places)
        return Claim("buried", "high", **figures).at(*places)
    return None


def _shape_matters(end: End) -> bool:
    return end.mine.outside <= _NEARLY_HOME or not end.in_contact


def _gap_counts(end: End) -> list[float]:
    home = end.mine.checkers[HOME.start : HOME.stop]
    return [*(count > 0 for count in home), *(count > 1 for count in home), home[0] > 0 and home[1] > 0]


def _gaps(better: End, other: End) -> Claim | None:
    if not _shape_matters(better):
        return None
    mine, theirs = better.mine.checkers, other.mine.checkers
    if filled := high_first(point for point in HOME if mine[point] and not theirs[point]):
        name = (
            "fills_frozen"
            if other.is_frozen(other.mine)
            else "fills_exact"
            if other.rules.exact_bearoff
            else "fills"
        )
        return Claim(name, "gaps", mine=filled, count=len(filled), numbers=numbers(filled)).at(filled, filled)
    if thin := high_first(point for point in HOME if mine[point] > theirs[point] == 1):
        return Claim("thin", "spread", mine=thin, count=len(thin)).at(thin, thin)
    return None


def _stack_counts(end: End) -> list[float]:
    home = end.mine.checkers[HOME.start : HOME.stop]
    squares = sum(count * count for count in home)
    costs = (
        *(max(count - most, 0) for most in (2, 3) for count in home),
        sum(max(count - 4, 0) for count in home),
        max(home),
        squares / 8,
        squares**0.5,
        sum((low + high) ** 2 for low, high in zip(home[:3], home[:2:-1], strict=True)) / 12,
    )
    # A double and its complement take four from each of two points.
    in_fours = [(count + 3) // 4 for count in home]
    frozen = (
        3 * max(home),
        3 * squares**0.5,
        2 * sum(in_fours),
        2 * sum(map(max, in_fours[:3], in_fours[:2:-1])),
    )
    return [*(-cost for cost in costs), *(-cost * end.rules.exact_bearoff for cost in frozen)]


def _stacks(better: End, other: End) -> Claim | None:
    mine, theirs = better.mine.checkers, other.mine.checkers
    point = max(HOME, key=lambda point: theirs[point] ** 2 - mine[point] ** 2)
    if theirs[point] <= max(mine[point], 2):
        return None
    figures = {"point": point, "mine": mine[point], "theirs": theirs[point]}
    if other.rules.exact_bearoff and _shape_matters(other):
        name = "stacks_frozen" if other.is_frozen(other.mine) else "stacks_exact"
        return Claim(name, "spread", **figures).at([point], [point])
    return Claim("piles", "points" if other.in_contact else "spread", **figures).at([point], [point])


def _to_clear(end: End) -> list[int]:
    """The home points with checkers that an opposing one can still hit as they come off."""
    return high_first(point for point in HOME if point in end.ahead and end.mine.checkers[point])


def _pairs(end: End) -> list[int]:
    return [point for point in _to_clear(end) if end.mine.checkers[point] == 2]


def _clearing_counts(end: End) -> list[float]:
    piles = [end.mine.checkers[point] for point in _to_clear(end)]
    costs = len(piles), piles.count(2), piles.count(3), piles.count(5), max(_to_clear(end), default=0) / 2
    return [-3 * cost for cost in costs]


def _clearing(better: End, other: End) -> Claim | None:
    if max(better.mine.outside, other.mine.outside) > _ALMOST_HOME:
        return None
    mine, theirs = _to_clear(better), _to_clear(other)
    if len(mine) < len(theirs):
        return Claim("to_clear", "home", mine=len(mine), theirs=len(theirs)).at(mine, theirs)
    mine, theirs = _pairs(better), _pairs(other)
    if len(mine) < len(theirs):
        return Claim("bare_pairs", "shots", mine=len(mine), theirs=len(theirs)).at(mine, theirs)
    return None


def _off_counts(end: End) -> list[float]:
    off = end.mine.checkers[OFF]
    return [3 * off, 3 * (off > 0), -3 * (CHECKERS - off) ** 0.5]


def _off(better: End, other: End) -> Claim | None:
    mine, theirs = better.mine.checkers[OFF], other.mine.checkers[OFF]
    if mine <= theirs:
        return None
    if other.faces_gammon and other.option.gammons[1] > 0.01:
        return Claim("saves_gammon", "outside", mine=mine).at([OFF], [OFF])
    return Claim("off", "home", mine=mine, theirs=theirs).at([OFF], [OFF])


def _pips_outside(end: End) -> int:
    return sum((place - HOME[-1]) * count for place, count in end.mine.at.items() if place > HOME[-1])


def _coming_counts(end: End) -> list[float]:
    mine = end.mine
    crossings = sum((place - 1) // 6 * count for place, count in mine.at.items())
    return [
        *either_way(not mine.outside, mine.outside),
        -min(mine.outside, 3),
        -crossings,
        -_pips_outside(end) / 6,
    ]


def _coming(better: End, other: End) -> Claim | None:
    mine, theirs = better.mine.outside, other.mine.outside
    places = better.mine.places(HOME.stop), other.mine.places(HOME.stop)
    pips = {"mine": _pips_outside(better), "theirs": _pips_outside(other)}
    if theirs and not mine:
        return Claim("all_home", "outside", theirs=theirs).at(*places)
    if mine and other.is_frozen(other.mine):
        return Claim("not_frozen", "gaps").at(places[0], other.mine.places(1))
    if pips["mine"] < pips["theirs"] and other.faces_gammon and other.option.gammons[1] > 0.05:
        return Claim("runs_from_gammon", "outside", **pips).at(*places)
    if mine < theirs and _shape_matters(better):
        return Claim("outside", "outside", mine=mine, theirs=theirs).at(*places)
    if mine > theirs and better.in_contact:
        return Claim("in_play", "linger", more=mine - theirs).at(
            better.mine.places(1, HOME[-1]), other.mine.places(1, HOME[-1])
        )
    if pips["mine"] < pips["theirs"] and _shape_matters(better):
        return Claim("nearer_home", "outside", **pips).at(*places)
    return None


IDEAS = {
    "deep checkers": Idea(_deep_counts, _deep),
    "gaps": Idea(_gap_counts, _gaps),
    "stacks": Idea(_stack_counts, _stacks),
    "clearing": Idea(_clearing_counts, _clearing),
    "off": Idea(_off_counts, _off),
    "coming home": Idea(_coming_counts, _coming),
}
