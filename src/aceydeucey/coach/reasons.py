"""Why one play is better than another, as claims. Each is read off the two positions."""

from collections.abc import Iterator
from functools import cached_property
from itertools import groupby
from typing import Literal, NamedTuple

from aceydeucey import engine
from aceydeucey.coach.advice import Option
from aceydeucey.coach.shots import shots
from aceydeucey.rules import (
    BAR,
    HOME,
    OFF,
    RESERVE,
    Checkers,
    StageKind,
    all_home,
    opposite,
)
from aceydeucey.text import Message, has

_MOST_CLAIMS = 2
_THEIR_HOME = range(opposite(HOME[-1]), BAR)

Other = Literal["next", "this", "yours", "made"]
"""What a reason calls the worse play: the next best, this one, yours, or the play made."""


class Claim(NamedTuple):
    """What the better play does, and what the other does instead. Nothing instead means that it does not.

    `weight` is a rough guess at what such a difference is worth, and only decides which claims are told.
    """

    weight: float
    better: Message
    other: Message | None


def _claim(weight: float, name: str, *figures: object, instead: bool = True, **more: object) -> Claim:
    """`figures` are the better play's, and the other's."""
    fields = dict(zip(("mine", "theirs"), figures, strict=False)) | more
    other = Message(key, **fields) if instead and has(key := f"coach.instead.{name}") else None
    return Claim(weight, Message(f"coach.claim.{name}", **fields), other)


class ChainEnd:
    """The board at the end of a chain, as the side that played it sees it."""

    def __init__(self, option: Option) -> None:
        self.option, self.end, side = option, option.end, option.side
        self.mine, self.theirs = self.end.checkers(side), self.end.checkers(side.other)
        self.hits = sorted({step.target for step in option.steps if step.hit}, reverse=True)
        self.points = _points(self.mine)
        self.again = self.end.turn is side and self.end.stage.kind is StageKind.ROLL
        self.in_contact = _last(self.mine) + _last(self.theirs) > BAR
        self._ahead = range(opposite(_last(self.theirs)) + 1, BAR)

    @cached_property
    def shots(self) -> int:
        return shots(self.end)

    @property
    def lowest_blot(self) -> int:
        """The lowest point with a lone checker that an opposing one has still to pass."""
        return min(point for point in self._ahead if self.mine[point] == 1)

    @property
    def prime(self) -> int:
        """The most points in a row that it holds in front of an opposing checker."""
        runs = groupby(self._ahead, self.points.__contains__)
        return max((len(list(run)) for held, run in runs if held), default=0)


def _points(checkers: Checkers) -> set[int]:
    return {point for point in range(1, BAR) if checkers[point] > 1}


def _last(checkers: Checkers) -> int:
    return min(max(place for place, count in enumerate(checkers) if count), BAR)


def chain_reason(better: Option, other: Option, called: Other) -> Message:
    """Say how `better` differs from `other`."""
    it, name = (
        Message("coach.play.best" if called == "this" else "coach.play.it"),
        Message(f"coach.play.{called}"),
    )
    if better.end.winner and not other.end.winner:
        return Message("coach.reason.wins", it=it, other=name)
    if better.named and other.named and better.named != other.named:
        reason = _contrast(better, other, Message("coach.play.it"), name)
        return Message("coach.reason.names", it=it, named=better.named, instead=other.named, reason=reason)
    return _contrast(better, other, it, name)


def _contrast(better: Option, other: Option, it: Message, name: Message) -> Message:
    if not (claims := _claims(better, other)):
        return Message("coach.reason.unexplained", figures=_chances(better, other, it, name))
    merits, instead = [claim.better for claim in claims], [claim.other for claim in claims if claim.other]
    key = "coach.reason.contrast" if instead else "coach.reason.denial"
    return Message(key, it=it, other=name, claims=merits, instead=instead, count=len(claims))


def hint_reason(best: Option, second: Option, *, close: bool) -> Message:
    """Say why the best play is best. A close second often shares its merits, so these are told instead."""
    if not close or best.end.winner or _claims(best, second):
        return chain_reason(best, second, "next")
    mine = ChainEnd(best)
    made = sorted(mine.points - _points(best.start.checkers(best.side)), reverse=True)
    merits = [
        *[Message("coach.claim.names", named=best.named)] * bool(best.named),
        *[Message("coach.claim.hits", mine=mine.hits)] * bool(mine.hits),
        *[Message("coach.claim.makes", mine=made, count=len(made))] * bool(made and mine.in_contact),
    ]
    tie = Message("coach.reason.close")
    if len(merits) > 1:
        return Message("coach.reason.close_after_two", first=merits[0], second=merits[1], close=tie)
    return Message("coach.reason.close_after_one", first=merits[0], close=tie) if merits else tie


def _claims(better: Option, other: Option) -> list[Claim]:
    mine, yours = ChainEnd(better), ChainEnd(other)
    kinds = (_hits,) if better.end.winner else (_dice, _hits, _points_held, _progress, _bear_off, _safety)
    found = [claim for kind in kinds for claim in kind(mine, yours)]
    weightiest = sorted(found, key=lambda claim: -claim.weight)[:_MOST_CLAIMS]
    return [claim for claim in found if claim in weightiest and claim.weight >= weightiest[0].weight / 4]


def _chances(better: Option, other: Option, it: Message, name: Message) -> Message:
    figures = (
        ("win", better.win, other.win, 1),
        ("gammon", better.gammons[0], other.gammons[0], 1),
        ("lost_gammon", better.gammons[1], other.gammons[1], -1),
    )
    kind, mine, theirs, sign = max(figures, key=lambda figure: figure[3] * (figure[1] - figure[2]))
    if sign * (round(mine, 3) - round(theirs, 3)) > 0:
        return Message(f"coach.figures.{kind}", it=it, other=name, mine=mine, theirs=theirs)
    worth, first, second = worths(better, other)
    key = "coach.figures.same" if first == second else "coach.figures.worth"
    return Message(key, it=it, other=name, worth=worth, second=second)


def worths(better: Option, other: Option) -> tuple[Message, str, str]:
    """Return what the better option is worth, and the bare figure of each."""
    match = better.start.match
    first, second = (
        f"{(1 + each.worth) / 2:.1%}" if match else f"{each.worth:+.2f}" for each in (better, other)
    )
    return Message("coach.figures.match" if match else "coach.figures.points", figure=first), first, second


def _dice(mine: ChainEnd, yours: ChainEnd) -> Iterator[Claim]:
    if mine.again and not yours.again and not yours.end.winner:
        yield _claim(0.3, "again")


def _hits(mine: ChainEnd, yours: ChainEnd) -> Iterator[Claim]:
    more = len(mine.hits) - len(yours.hits)
    # A checker that is hit loses as many pips as the hitter's number for the point.
    further = sum(mine.hits) - sum(yours.hits)
    if more > 0 or (more == 0 and further > 3):
        weight = 0.08 * more + 0.008 * max(further, 0)
        yield _claim(weight, "hits", mine.hits, yours.hits, instead=bool(yours.hits), fewer=more > 0)


def _safety(mine: ChainEnd, yours: ChainEnd) -> Iterator[Claim]:
    if mine.again or yours.again or yours.end.winner:
        return
    if (fewer := yours.shots - mine.shots) > 0:
        yield _claim(0.008 * fewer, "shots", mine.shots, yours.shots)
    # A checker that has come a long way loses the most by being hit.
    if mine.shots and yours.shots and (spared := mine.lowest_blot - yours.lowest_blot) > 3:
        yield _claim(0.005 * spared, "blot", mine.lowest_blot, yours.lowest_blot)


def _points_held(mine: ChainEnd, yours: ChainEnd) -> Iterator[Claim]:
    if not (mine.in_contact and yours.in_contact):
        return
    before = _points(mine.option.start.checkers(mine.option.side))
    gained, ceded = mine.points - yours.points, yours.points - mine.points
    if gained and len(ceded) <= len(gained) <= 3:
        name = "makes" if not gained & before else "keeps" if gained <= before else "holds"
        weight, points = (
            0.02 + 0.05 * (len(gained) - len(ceded)),
            (sorted(each)[::-1] for each in (gained, ceded)),
        )
        yield _claim(weight, name, *points, instead=bool(ceded), count=len(gained))
    closed = [len(each.points.intersection(HOME)) for each in (mine, yours)]
    if closed[0] > closed[1] and mine.theirs[BAR]:
        yield _claim(0.02 * closed[0], "closes", *closed)
    if mine.prime > max(yours.prime, 2):
        yield _claim(0.02 * mine.prime, "blocks", mine.prime, yours.prime, instead=yours.prime > 1)
    deep = [each.mine[1] + each.mine[2] for each in (mine, yours)]
    if deep[0] < deep[1] and not all_home(mine.mine):
        yield _claim(0.025 * (deep[1] - deep[0]), "buried", *deep)


def _progress(mine: ChainEnd, yours: ChainEnd) -> Iterator[Claim]:
    side = mine.option.side
    lead = mine.end.pips(side.other) - mine.end.pips(side)
    if yours.in_contact and not mine.in_contact and lead > 0:
        yield _claim(0.1, "breaks_contact", lead)
    if mine.in_contact and not yours.in_contact and lead < 0:
        yield _claim(0.1, "stays_back", -lead)
    if (pips := yours.end.pips(side) - mine.end.pips(side)) > 0 and not all_home(yours.mine):
        yield _claim(0.005 * pips, "further", pips)
    waiting = mine.mine[RESERVE], yours.mine[RESERVE]
    if waiting[0] < waiting[1]:
        yield _claim(0.015 * (waiting[1] - waiting[0]), "reserve", *waiting)
    elif waiting[0] and not waiting[1]:
        yield _claim(0.03, "safe_in_reserve", *waiting)
    back = [sum(each.mine[_THEIR_HOME.start :]) for each in (mine, yours)]
    if back[0] < back[1] <= 4 and mine.in_contact and not any(waiting):
        yield _claim(0.03 * (back[1] - back[0]), "back", *back)


def _bear_off(mine: ChainEnd, yours: ChainEnd) -> Iterator[Claim]:
    side, rules = mine.option.side, mine.end.rules
    if (more := mine.mine[OFF] - yours.mine[OFF]) > 0:
        yield _claim(0.05 * more, "off", mine.mine[OFF], yours.mine[OFF])
    outside = [sum(each.mine[HOME.stop :]) for each in (mine, yours)]
    if not any(outside):
        turns = [round(engine.expected_turns(each.end, side) or 0, 1) for each in (mine, yours)]
        if turns[0] < turns[1]:
            yield _claim(0.06 + 0.15 * (turns[1] - turns[0]), "turns", *turns)
    elif not outside[0]:
        yield _claim(0.05, "home")
    elif not outside[1] and rules.frozen_home:
        yield _claim(0.08, "not_frozen")
    elif outside[0] < outside[1] and not mine.in_contact:
        yield _claim(0.02, "outside", *outside)
    tallest = [max(each.mine[point] for point in HOME) for each in (mine, yours)]
    if rules.exact_bearoff and max(outside) < 8 and tallest[0] < tallest[1] > 3:
        yield _claim(0.035 * (tallest[1] - tallest[0]), "stacks", *tallest)
