"""Hitting and being hit."""

from aceydeucey.coach.advice import Topic
from aceydeucey.coach.claims.claim import Claim, Idea, either_way, high_first, numbers
from aceydeucey.coach.claims.end import End, chance_to_hit
from aceydeucey.rules import BAR, OFF, RESERVE, opposite
from aceydeucey.rules.stage import FACES

_MORE_GAMMONS = 0.04


def _hit_counts(end: End) -> list[float]:
    theirs, on_bar = end.theirs, end.theirs.checkers[BAR]
    entering = on_bar + theirs.checkers[RESERVE]
    return either_way(on_bar, theirs.pips / 12, on_bar > 0, on_bar > 1, entering > 0, theirs.outside > 0)


def _hits(better: End, other: End) -> Claim | None:
    # A checker that is hit loses as many pips as the hitter's number for the point.
    mine, theirs = better.hits, other.hits
    if len(mine) > len(theirs) or sum(mine) > sum(theirs):
        gammons = better.option.gammons[0] - other.option.gammons[0]
        if len(mine) > len(theirs) > 0 and gammons > _MORE_GAMMONS and not better.theirs.checkers[OFF]:
            on_bar = better.theirs.checkers[BAR]
            return Claim("hits_for_gammon", "gammon", mine=mine, theirs=theirs, bar=on_bar).at(mine, theirs)
        if len(mine) > len(theirs) > 0 and sum(mine) - sum(theirs) < 12:
            return Claim("hits_again", "hitting", mine=mine, count=len(mine), theirs=theirs).at(mine, theirs)
        topic: Topic = "hit" if mine[0] > 12 else "hitting"
        figures = {"mine": mine, "theirs": theirs, "pips": sum(mine), "their_pips": sum(theirs)}
        return Claim("hits_more" if theirs else "hits", topic, **figures).at(mine, theirs)
    if spared := high_first({*theirs} - {*mine}):
        name = "leaves_frozen" if better.is_frozen(better.theirs) else "spares"
        claim = Claim(name, "spare" if spared[0] <= 12 else "hitting", theirs=spared, count=len(spared))
        return claim.at(other=spared, opposing=spared)
    return None


def _shooters(end: End) -> list[int]:
    return [] if end.is_frozen(end.theirs) else list(end.theirs.at)


def _safety_counts(end: End) -> list[float]:
    shooters, shots = _shooters(end), end.shots / 36
    risks = [(*chance_to_hit(shooters, opposite(blot)), opposite(blot) / 12) for blot in end.blots]
    costs = (
        shots,
        shots * shots,
        shots * opposite(min(end.blots, default=BAR)) / 12,
        sum(direct for direct, _, _ in risks),
        sum(combined for _, combined, _ in risks),
        sum(direct * lost for direct, _, lost in risks),
        sum(combined * lost for _, combined, lost in risks),
        max(((direct + combined) * lost for direct, combined, lost in risks), default=0),
        sum(blot < 7 for blot in end.blots) * (end.theirs.checkers[BAR] > 0),
        *(sum(low <= blot < low + 6 for blot in end.blots) for low in (1, 7, 13, 19)),
    )
    return [-cost for cost in costs]


def _in_range(end: End) -> list[int]:
    """The blots that a single die's distance parts from an opposing checker."""
    shooters = _shooters(end)
    return [blot for blot in end.blots if any(place - opposite(blot) in FACES for place in shooters)]


def _safety(better: End, other: End) -> Claim | None:
    if not other.blots:
        return None
    fewer = 0 if better.again or other.again else other.shots - better.shots
    shots = Claim("shots", "shots", mine=better.shots, theirs=other.shots).at(better.blots, other.blots)
    if fewer > 3:
        return shots
    mine, theirs = _in_range(better), _in_range(other)
    # A checker that has come a long way loses the most by being hit.
    if theirs and theirs[0] < min(mine, default=BAR) and theirs[0] not in better.blots:
        return Claim("costly_blot", "shots", theirs=theirs[0], pips=opposite(theirs[0])).at(other=theirs[:1])
    if fewer > 0:
        return shots
    if len(mine) < len(theirs):
        return Claim("direct_blots", "shots", mine=len(mine), theirs=len(theirs)).at(mine, theirs)
    if len(better.blots) < len(other.blots):
        claim = Claim("blots", "shots", mine=len(better.blots), theirs=len(other.blots))
        return claim.at(better.blots, other.blots)
    if (lowest := other.blots[0]) < min(better.blots, default=BAR):
        return Claim("costly_blot", "shots", theirs=lowest, pips=opposite(lowest)).at(other=[lowest])
    return None


def _aim_counts(end: End) -> list[float]:
    targets = () if end.is_frozen(end.mine) else end.mine.targets
    chances = [(*chance_to_hit(end.mine.at, target), target / 12) for target in targets]
    return [
        sum(direct for direct, _, _ in chances),
        sum(direct * lost for direct, _, lost in chances),
        sum(combined * lost for _, combined, lost in chances),
    ]


def _aim(better: End, other: End) -> Claim | None:
    if better.is_frozen(better.mine) or better.mine.checkers[BAR]:
        return None
    for target in high_first(better.mine.targets & other.mine.targets):
        mine, theirs = ([die for die in FACES if target + die in end.mine.at] for end in (better, other))
        if len(mine) > len(theirs):
            claim = Claim("aims", "hitting", point=target, mine=numbers(mine), theirs=len(theirs))
            near = [end.mine.places(target + 1, min(target + 6, 24)) for end in (better, other)]
            return claim.at(near[0], near[1], [target])
    return None


def _still_to_pass(end: End) -> int:
    """The opposing checkers that have yet to pass the last of these."""
    return end.theirs.beyond(opposite(end.mine.last))


def _contact_counts(end: End) -> list[float]:
    meetings = sum(count * end.theirs.beyond(opposite(place)) for place, count in end.mine.at.items())
    return either_way(end.in_contact, _still_to_pass(end) / 4, end.mine.last / 6, meetings / 30)


def _contact(better: End, other: End) -> Claim | None:
    last = [end.mine.places(1)[:1] for end in (better, other)]
    if other.in_contact and not better.in_contact:
        name = "breaks_contact_ahead" if better.lead > 0 else "breaks_contact"
        return Claim(name, "stay", mine=better.lead).at(*last)
    if better.in_contact and not other.in_contact:
        name = "stays_behind" if better.lead < 0 else "stays"
        return Claim(name, "stay", mine=-better.lead).at(*last)
    mine, theirs = better.mine.last, other.mine.last
    if mine < theirs < BAR and other.in_contact:
        return Claim("last_moves_up", "blocking", mine=mine, theirs=theirs).at(*last)
    if theirs < mine < BAR and _still_to_pass(better) > _still_to_pass(other):
        passing = {"passing": _still_to_pass(better), "their_passing": _still_to_pass(other)}
        return Claim("last_stays_back", "stay", mine=mine, theirs=theirs, **passing).at(*last)
    return None


IDEAS = {
    "hits": Idea(_hit_counts, _hits),
    "safety": Idea(_safety_counts, _safety),
    "aim": Idea(_aim_counts, _aim),
    "contact": Idea(_contact_counts, _contact),
}
