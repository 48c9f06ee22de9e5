"""Why one play is better than another, in plain words. Each claim is read off the two positions."""

from collections.abc import Iterator
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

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
    count_of,
    listed,
    opposite,
)

_MOST_CLAIMS = 2
_THEIR_HOME = range(opposite(HOME[-1]), BAR)


class Claim(NamedTuple):
    """What the better play does, and what the other does instead. Nothing instead means that it does not.

    `weight` is a rough guess at what such a difference is worth, and only decides which claims are told.
    """

    weight: float
    better: str
    other: str = ""


class Outcome:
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
    def wall(self) -> int:
        """The most points in a row that it holds in front of an opposing checker."""
        runs = groupby(self._ahead, self.points.__contains__)
        return max((len(list(run)) for held, run in runs if held), default=0)


def _points(checkers: Checkers) -> set[int]:
    return {point for point in range(1, BAR) if checkers[point] > 1}


def _last(checkers: Checkers) -> int:
    return min(max(place for place, count in enumerate(checkers) if count), BAR)


def _numbers(points: set[int] | list[int]) -> str:
    return listed([str(point) for point in sorted(points, reverse=True)])


def chain_reason(better: Option, other: Option, called: str, it: str = "It") -> str:
    """Say how `better` differs from `other`. The sentence calls the one `it`, and the other `called`."""
    claims, naming = _claims(better, other), ""
    if better.end.winner and not other.end.winner:
        return f"{it} wins the game at once; {called} does not."
    if better.named and other.named and better.named != other.named:
        naming = f"{it} names {better.named}-{better.named}, not {other.named}-{other.named}. "
        it = "It"
    if not claims:
        return f"{naming}Nothing simple explains it: {_chances(better, other, called, it.lower())}."
    instead = [claim.other for claim in claims if claim.other]
    denial = "does not" if len(claims) == 1 else "does neither"
    return f"{naming}{it} {listed([claim.better for claim in claims])}; {called} {listed(instead) or denial}."


def hint_reason(best: Option, second: Option, *, close: bool) -> str:
    """Say why the best play is best. A close second often shares its merits, so these are told instead."""
    if not close or best.end.winner or _claims(best, second):
        return chain_reason(best, second, "the next best")
    mine = Outcome(best)
    made = mine.points - _points(best.start.checkers(best.side))
    deeds = [
        best.named and f"names {best.named}-{best.named}",
        mine.hits and f"hits on {_numbers(mine.hits)}",
        made and mine.in_contact and f"makes the {_numbers(made)} point{'s' * (len(made) > 1)}",
    ]
    told = [deed for deed in deeds if isinstance(deed, str)]
    tie = "Nothing simple sets it apart from the next best, which is nearly as good."
    return f"It {', and '.join(told[:_MOST_CLAIMS])}. {tie}" if told else tie


def _claims(better: Option, other: Option) -> list[Claim]:
    mine, yours = Outcome(better), Outcome(other)
    kinds = (_hits,) if better.end.winner else (_dice, _hits, _points_held, _progress, _bear_off, _safety)
    found = [claim for kind in kinds for claim in kind(mine, yours)]
    weightiest = sorted(found, reverse=True)[:_MOST_CLAIMS]
    return [claim for claim in found if claim in weightiest and claim.weight >= weightiest[0].weight / 4]


def _chances(better: Option, other: Option, called: str, it: str) -> str:
    figures = (
        ("wins", better.win, other.win, 1),
        ("wins a gammon in", better.gammons[0], other.gammons[0], 1),
        ("loses a gammon in", better.gammons[1], other.gammons[1], -1),
    )
    words, mine, yours, sign = max(figures, key=lambda figure: figure[3] * (figure[1] - figure[2]))
    if sign * (round(mine, 3) - round(yours, 3)) > 0:
        return f"{it} {words} {mine:.1%} of games, against {yours:.1%} for {called}"
    worth, first, second = worths(better, other)
    return f"{it} {worth}, against {second} for {called}" if first != second else "they are worth the same"


def worths(better: Option, other: Option) -> tuple[str, str, str]:
    """Return what the better option is worth in words, and the bare figure of each."""
    match = better.start.match
    first, second = (
        f"{(1 + each.worth) / 2:.1%}" if match else f"{each.worth:+.2f}" for each in (better, other)
    )
    return f"wins the match {first} of the time" if match else f"is worth {first} points", first, second


def _dice(mine: Outcome, yours: Outcome) -> Iterator[Claim]:
    if mine.again and not yours.again and not yours.end.winner:
        yield Claim(0.3, "earns another throw")


def _hits(mine: Outcome, yours: Outcome) -> Iterator[Claim]:
    more = len(mine.hits) - len(yours.hits)
    # A checker that is hit loses as many pips as the hitter's number for the point.
    further = sum(mine.hits) - sum(yours.hits)
    if more > 0 or (more == 0 and further > 3):
        instead = f"hits {'only ' * (more > 0)}on {_numbers(yours.hits)}" if yours.hits else ""
        yield Claim(0.08 * more + 0.008 * max(further, 0), f"hits on {_numbers(mine.hits)}", instead)


def _safety(mine: Outcome, yours: Outcome) -> Iterator[Claim]:
    if mine.again or yours.again or yours.end.winner:
        return
    if (fewer := yours.shots - mine.shots) > 0:
        leaves = f"leaves {count_of(mine.shots, 'shot')} in 36" if mine.shots else "leaves no shot"
        instead = f"leaves {yours.shots}" if mine.shots else f"leaves {yours.shots} in 36"
        yield Claim(0.008 * fewer, leaves, instead)
    # A checker that has come a long way loses the most by being hit.
    if mine.shots and yours.shots and (spared := mine.lowest_blot - yours.lowest_blot) > 3:
        exposes = f"exposes no blot below the {mine.lowest_blot} point"
        yield Claim(0.005 * spared, exposes, f"exposes one on the {yours.lowest_blot}")


def _points_held(mine: Outcome, yours: Outcome) -> Iterator[Claim]:
    if not (mine.in_contact and yours.in_contact):
        return
    before = _points(mine.option.start.checkers(mine.option.side))
    gained, ceded = mine.points - yours.points, yours.points - mine.points
    if gained and len(ceded) <= len(gained) <= 3:
        verb = "makes" if not gained & before else "keeps" if gained <= before else "holds"
        named = f"{verb} the {_numbers(gained)} point{'s' * (len(gained) > 1)}"
        instead = f"holds the {_numbers(ceded)} instead" if ceded else ""
        yield Claim(0.02 + 0.05 * (len(gained) - len(ceded)), named, instead)
    closed = [len(each.points.intersection(HOME)) for each in (mine, yours)]
    if closed[0] > closed[1] and mine.theirs[BAR]:
        against = f"closes {count_of(closed[0], 'home point')} against the bar"
        yield Claim(0.02 * closed[0], against, f"closes {closed[1] or 'none'}")
    if mine.wall > max(yours.wall, 2):
        instead = f"blocks {yours.wall}" if yours.wall > 1 else ""
        yield Claim(0.02 * mine.wall, f"blocks {mine.wall} points in a row", instead)
    deep = [each.mine[1] + each.mine[2] for each in (mine, yours)]
    if deep[0] < deep[1] and not all_home(mine.mine):
        few = f"only {count_of(deep[0], 'checker')}" if deep[0] else "no checker"
        buried = f"has {few} buried on the 1 and 2 points"
        yield Claim(0.025 * (deep[1] - deep[0]), buried, f"has {deep[1]} buried")


def _progress(mine: Outcome, yours: Outcome) -> Iterator[Claim]:
    side = mine.option.side
    lead = mine.end.pips(side.other) - mine.end.pips(side)
    if yours.in_contact and not mine.in_contact and lead > 0:
        yield Claim(0.1, f"breaks contact while {count_of(lead, 'pip')} ahead")
    if mine.in_contact and not yours.in_contact and lead < 0:
        yield Claim(0.1, f"stays back for a shot while {count_of(-lead, 'pip')} behind")
    if (pips := yours.end.pips(side) - mine.end.pips(side)) > 0 and not all_home(yours.mine):
        yield Claim(0.005 * pips, f"moves {count_of(pips, 'pip')} further")
    waiting = mine.mine[RESERVE], yours.mine[RESERVE]
    if waiting[0] < waiting[1]:
        left = f"brings the reserve down to {waiting[0]}" if waiting[0] else "empties the reserve"
        yield Claim(0.015 * (waiting[1] - waiting[0]), left, f"keeps {waiting[1]} there")
    elif waiting[0] and not waiting[1]:
        yield Claim(0.03, f"keeps {waiting[0]} safe in reserve", "keeps none")
    back = [sum(each.mine[_THEIR_HOME.start :]) for each in (mine, yours)]
    if back[0] < back[1] <= 4 and mine.in_contact and not any(waiting):
        left = f"has {count_of(back[0], 'checker') if back[0] else 'no checker'} still to leave the far home"
        yield Claim(0.03 * (back[1] - back[0]), left, f"has {back[1]} back there")


def _bear_off(mine: Outcome, yours: Outcome) -> Iterator[Claim]:
    side, rules = mine.option.side, mine.end.rules
    if (more := mine.mine[OFF] - yours.mine[OFF]) > 0:
        off = f"has {count_of(mine.mine[OFF], 'checker')} off"
        yield Claim(0.05 * more, off, f"has {yours.mine[OFF] or 'none'} off")
    outside = [sum(each.mine[HOME.stop :]) for each in (mine, yours)]
    if not any(outside):
        turns = [round(engine.expected_turns(each.end, side) or 0, 1) for each in (mine, yours)]
        if turns[0] < turns[1]:
            needs = f"needs {turns[0]} more turns on average to bear off"
            yield Claim(0.06 + 0.15 * (turns[1] - turns[0]), needs, f"needs {turns[1]}")
    elif not outside[0]:
        yield Claim(0.05, "brings the last checker home")
    elif not outside[1] and rules.frozen_home:
        yield Claim(0.08, "stays outside so that the rest can still move", "freezes the home board")
    elif outside[0] < outside[1] and not mine.in_contact:
        yield Claim(0.02, f"has {count_of(outside[0], 'checker')} to bring home", f"has {outside[1]} outside")
    tallest = [max(each.mine[point] for point in HOME) for each in (mine, yours)]
    if rules.exact_bearoff and max(outside) < 8 and tallest[0] < tallest[1] > 3:
        flat = f"stacks at most {tallest[0]} on a home point"
        yield Claim(0.035 * (tallest[1] - tallest[0]), flat, f"stacks {tallest[1]}")
