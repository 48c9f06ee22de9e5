"""Making points and keeping them, and the spare checkers that make the next."""

from aceydeucey.coach.advice import Topic
from aceydeucey.coach.claims.claim import Claim, Idea, high_first
from aceydeucey.coach.claims.end import FAR_HOME, End
from aceydeucey.rules import BAR, HOME
from aceydeucey.rules.stage import FACES

_OUTFIELD = range(HOME.stop, FAR_HOME.start)
_BUILDING = range(HOME.stop, 13)


def _held(better: End, other: End, zone: range, topic: Topic) -> Claim | None:
    gained = high_first(better.in_the_way.intersection(zone) - other.mine.points)
    ceded = high_first(other.in_the_way.intersection(zone) - better.mine.points)
    if not gained:
        return None
    figures = {"mine": gained, "count": len(gained), "theirs": ceded}
    start = other.before_complement
    broken = [point for point in gained if start and start.mover.mine[point] > 1 and better.before[point] > 1]
    if start and broken:
        die = start.stage.dice[0]
        claim = Claim("complement_breaks", "complement", mine=broken, count=len(broken), die=die)
        return claim.at(broken, broken)
    had = {better.before[point] > 1 for point in gained}
    name = "keeps" if had == {True} else "makes" if had == {False} else "holds"
    if topic == "anchor":
        return Claim(f"{name}_anchor", topic, **figures).at(gained, gained)
    if ceded:
        return Claim(f"{name}_instead", topic, **figures).at(gained, ceded)
    return Claim(name, topic, **figures).at(gained, gained)


def _home_counts(end: End) -> list[float]:
    held = [point in end.in_the_way for point in HOME]
    return [*held, sum(held) ** 2 / 6]


def _home(better: End, other: End) -> Claim | None:
    mine, theirs = (high_first(end.mine.points.intersection(HOME)) for end in (better, other))
    claim = _held(better, other, HOME, "points")
    if (
        len(mine) > len(theirs)
        and better.theirs.checkers[BAR]
        and not (claim and claim.topic == "complement")
    ):
        return Claim("closes", "points", mine=len(mine), theirs=len(theirs)).at(mine, theirs)
    return claim


def _outfield_counts(end: End) -> list[float]:
    held = [point in end.in_the_way for point in _OUTFIELD]
    return [*held, -(end.mine.last in end.in_the_way), -sum(held) * (end.mine.last in _OUTFIELD)]


def _outfield(better: End, other: End) -> Claim | None:
    last = other.mine.last
    if last in _OUTFIELD and last in other.in_the_way and better.mine.last < last:
        return Claim("clears", "home", theirs=last).at([last], [last])
    return _held(better, other, _OUTFIELD, "points")


def _anchor_counts(end: End) -> list[float]:
    held = [point in end.in_the_way for point in FAR_HOME]
    return [*held, any(held), any(held[:3])]


def _anchor(better: End, other: End) -> Claim | None:
    return _held(better, other, FAR_HOME, "anchor")


def _covers(end: End, blot: int) -> list[int]:
    return [blot + die for die in FACES if blot + die in end.mine.spares]


def _builders(end: End) -> list[int]:
    return high_first(place for place in end.mine.spares if place in _BUILDING)


def _builder_counts(end: End) -> list[float]:
    mine = end.mine
    covers = {blot: len(_covers(end, blot)) ** 0.5 for blot in end.blots}
    open_points = (it for it in end.ahead if 3 < it < 12 and it not in mine.at and it not in mine.blocks)
    return [
        sum(mine.checkers[4:12]) * end.in_contact,
        len(_builders(end)) * end.in_contact,
        sum(cover for blot, cover in covers.items() if blot < 13),
        sum(cover for blot, cover in covers.items() if blot >= 13),
        sum(len(_covers(end, point)) ** 2 for point in open_points) / 12,
    ]


def _building(better: End, other: End) -> Claim | None:
    if not better.in_contact:
        return None
    for blot in better.blots:
        mine, theirs = _covers(better, blot), _covers(other, blot)
        if blot in other.blots and len(mine) > len(theirs):
            claim = Claim("covers", "points", point=blot, mine=len(mine), theirs=len(theirs))
            return claim.at([blot, *mine], [blot, *theirs])
    mine, theirs = _builders(better), _builders(other)
    if len(mine) > len(theirs):
        return Claim("builders", "points", mine=len(mine), theirs=len(theirs)).at(mine, theirs)
    near = [sum(end.mine.checkers[4:12]) for end in (better, other)]
    if near[0] > near[1]:
        claim = Claim("near_home", "points", mine=near[0], theirs=near[1])
        return claim.at(better.mine.places(4, 11), other.mine.places(4, 11))
    return None


def _pile_counts(end: End) -> list[float]:
    zones = (end.mine.checkers[low : low + 6] for low in (7, 13, 19))
    return [-sum(count - most for count in zone if count > most) for zone in zones for most in (2, 3)]


def _piles(better: End, other: End) -> Claim | None:
    mine, theirs = better.mine.checkers, other.mine.checkers
    lower = [point for point in range(HOME.stop, BAR) if theirs[point] > max(mine[point], 2)]
    if not (lower and other.in_contact):
        return None
    point = max(lower, key=lambda point: (theirs[point] - max(mine[point], 2), theirs[point]))
    return Claim("piles", "points", point=point, mine=mine[point], theirs=theirs[point]).at([point], [point])


IDEAS = {
    "home points": Idea(_home_counts, _home),
    "outfield points": Idea(_outfield_counts, _outfield),
    "anchors": Idea(_anchor_counts, _anchor),
    "builders": Idea(_builder_counts, _building),
    "piles": Idea(_pile_counts, _piles),
}
