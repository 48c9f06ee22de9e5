"""Moves gained and moves saved: the extra throw, the reserve, and what can be played while others wait."""

from aceydeucey.coach.claims.claim import Claim, Idea, either_way, numbers
from aceydeucey.coach.claims.end import FAR_HOME, End
from aceydeucey.rules import BAR, HOME, RESERVE
from aceydeucey.rules.stage import FACES

_DEEP = 3  # a checker on this point or a lower one does little more in the game
_FEW_IN_RESERVE = 3


def _again(better: End, other: End) -> Claim | None:
    if not better.again or other.again:
        return None
    return Claim("again", "name")


def _pips(better: End, other: End) -> Claim | None:
    further = other.mine.pips - better.mine.pips
    if further > 0 and other.mine.outside:
        return Claim("further", "name" if better.option.named else "complement", mine=further)
    if further >= 0 or not (better.in_contact and better.mine.outside):
        return None
    start, played = better.before_complement, len(better.option.plays[-1].steps)
    if start and played < 4:
        return Claim("dodges_complement", "complement", die=start.stage.dice[0], played=played, mine=-further)
    return Claim("slower", "linger", mine=-further)


def _reserve_counts(end: End) -> list[float]:
    waiting, on_bar = end.mine.checkers[RESERVE], end.mine.checkers[BAR]
    return [*either_way(waiting), waiting > 0, waiting > 1, waiting > 2, -(waiting**2) / 15, -on_bar]


def _reserve(better: End, other: End) -> Claim | None:
    mine, theirs = better.mine.checkers, other.mine.checkers
    if mine[BAR] < theirs[BAR]:
        return Claim("enters", "entering", mine=mine[BAR], theirs=theirs[BAR]).at([BAR], [BAR])
    figures = {"mine": mine[RESERVE], "theirs": theirs[RESERVE]}
    if mine[RESERVE] < theirs[RESERVE]:
        return Claim("brings_in", "enter", **figures).at([RESERVE], [RESERVE])
    if mine[RESERVE] > theirs[RESERVE]:
        few = mine[RESERVE] <= _FEW_IN_RESERVE
        return Claim("keeps_reserve", "last" if few else "entering", **figures).at([RESERVE], [RESERVE])
    return None


def _runners(end: End) -> list[int]:
    """The places between the two homes that are not behind a wall."""
    return [it for it in end.mine.at if HOME.stop <= it < FAR_HOME.start and it not in end.mine.trapped]


def _time(end: End) -> int:
    """The pips that the runners can move before they are all home."""
    return sum((place - HOME[-1]) * end.mine.at[place] for place in _runners(end))


def _time_counts(end: End) -> list[float]:
    free = ((place, count) for place, count in end.mine.spares.items() if place not in end.mine.trapped)
    spare = sum((place - 4) * count for place, count in free if 4 < place < BAR)
    counts = _time(end) ** 0.5 / 3, spare**0.5 / 3, min(spare, 24) / 12
    return [count * end.in_contact for count in counts]


def _timing(better: End, other: End) -> Claim | None:
    waits = better.in_contact and (better.mine.trapped or better.mine.last >= FAR_HOME.start)
    if not waits or _time(better) <= _time(other):
        return None
    return Claim("time", "linger", mine=_time(better), theirs=_time(other)).at(
        _runners(better), _runners(other)
    )


def _harmless(end: End, die: int) -> int:
    """How many spare checkers can play a die without going deep."""
    spares = end.mine.spares.items()
    return sum(count for place, count in spares if place - die > _DEEP and place - die not in end.mine.blocks)


def _awkward(end: End) -> list[int]:
    """The numbers that can be played, but only by giving up a point or going deep."""
    mine = end.mine
    if mine.checkers[BAR] or not (end.in_contact and mine.outside):
        return []
    playable = (die for die in FACES if any(at > die and at - die not in mine.blocks for at in mine.at))
    return [die for die in playable if not _harmless(end, die)]


def _awkward_counts(end: End) -> list[float]:
    awkward, harmless = _awkward(end), [_harmless(end, die) for die in FACES] * end.in_contact
    return [
        *(-(die in awkward) for die in (4, 5, 6)),
        -len(awkward),
        -sum(count < 2 for count in harmless) / 2,
        -sum(max(4 - count, 0) for count in harmless) / 8,
    ]


def _next_throw(better: End, other: End) -> Claim | None:
    dice = [die for die in _awkward(other) if die not in _awkward(better)]
    if dice and better.mine.outside and better.in_contact and not better.mine.checkers[BAR]:
        return Claim("awkward", "linger", theirs=numbers(dice))
    mine, theirs = ([place for place in end.mine.spares if place > HOME[-1]] for end in (better, other))
    counts = sum(map(better.mine.spares.__getitem__, mine)), sum(map(other.mine.spares.__getitem__, theirs))
    if better.in_contact and counts[0] > counts[1] < 5:
        return Claim("spare_checkers", "linger", mine=counts[0], theirs=counts[1]).at(mine, theirs)
    return None


def _back_counts(end: End) -> list[float]:
    mine, back = end.mine, end.mine.beyond(FAR_HOME.start - 1)
    return [
        *either_way(back, sum(mine.checkers[22:BAR]), mine.beyond(12), mine.checkers[24]),
        -(back > 0),
        back > 1,
    ]


def _back(better: End, other: End) -> Claim | None:
    ends = better, other
    if better.faces_gammon and not better.in_contact and better.mine.last < FAR_HOME.start <= other.mine.last:
        return Claim("saves_backgammon", "outside").at(other=other.mine.places(FAR_HOME.start))
    for name, points in ("far_home", FAR_HOME), ("far_side", range(13, BAR)), ("far_corner", range(22, BAR)):
        mine, theirs = (sum(end.mine.checkers[points.start : points.stop]) for end in ends)
        places = (end.mine.places(points.start, points[-1]) for end in ends)
        # A checker that only waits in reserve has not left.
        if mine < theirs and better.mine.beyond(points.start - 1) < other.mine.beyond(points.start - 1):
            return Claim(f"leaves_{name}", "escape", mine=mine, theirs=theirs).at(*places)
        if mine > theirs and better.in_contact and better.mine.beyond(24) == other.mine.beyond(24):
            return Claim(f"stays_{name}", "linger", mine=mine, theirs=theirs).at(*places)
    return None


IDEAS = {
    "again": Idea(lambda end: [12 * end.again], _again),
    "pips": Idea(lambda end: either_way(end.mine.pips / 3), _pips),
    "reserve": Idea(_reserve_counts, _reserve),
    "time": Idea(_time_counts, _timing),
    "next throw": Idea(_awkward_counts, _next_throw),
    "back checkers": Idea(_back_counts, _back),
}
