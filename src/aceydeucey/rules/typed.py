"""Moves as people type them, and the legal steps that they stand for."""

import re
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from . import refusals
from .board import BAR, OFF, PLACE_NAMES, RESERVE, Checkers, opposite, pips_from
from .errors import AmbiguousPlayError, IllegalPlayError, NotationError
from .movement import Mover
from .play import Play, Step
from .wording import either, phrase, quoted

LONGEST_TEXT = 1000
PASS = re.compile(r"(?<![^\s,*)])pass(?![^\s,])", re.IGNORECASE)
"""Beside moves, it stands for the dice that cannot be played."""

_SIGNS = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-") | {"×": "x"})
_PLACE = r"(?:reserve|res|in|bar|off|[0-9]+)"
_MOVE = re.compile(
    rf"(?P<route>{_PLACE}(?: ?[/-] ?{_PLACE}(?: ?\*)?)+)"
    r"(?: ?(?:\( ?(?P<times>[0-9]+) ?\)|x ?(?P<x>[0-9]+))(?P<star> ?\*)?)? ?"
)
_PLACES = {name: place for place, name in enumerate(PLACE_NAMES)}
_PLACES |= {"reserve": RESERVE, "in": BAR, "25": BAR, "0": OFF}


class Hop(NamedTuple):
    """A checker's move between two places that were typed, by one die or several."""

    source: int
    target: int
    starred: bool = False


def tidy(text: str) -> str:
    """Return typed text in lower case, with plain dashes and single spaces."""
    if len(text) > LONGEST_TEXT:
        raise NotationError(phrase("notation.too_long", most=LONGEST_TEXT))
    return " ".join(text.lower().translate(_SIGNS).split())


def read_hops(text: str) -> list[Hop]:
    """Read the moves of one stage, without looking at a board. A pass has none."""
    text = tidy(PASS.sub(" ", tidy(text.replace(",", " "))))
    if text == "-":
        return []
    hops: list[Hop] = []
    while text:
        move = _MOVE.match(text)
        if not move:
            raise NotationError(phrase("notation.not_a_move", text=quoted(text)))
        stops = re.findall(rf"({_PLACE}) ?(\*?)", move["route"] + (move["star"] or "").strip())
        route = [Hop(_place(start), _place(end), bool(star)) for (start, _), (end, star) in pairwise(stops)]
        times = int(move["times"] or move["x"] or 1)
        if not times:
            raise NotationError(phrase("notation.no_checker", move=quoted(move[0].strip())))
        if len(hops) + times * len(route) > 4:
            raise IllegalPlayError(phrase("move.too_many"))
        hops += route * times
        text = text[move.end() :]
    return hops


def _place(word: str) -> int:
    place = _PLACES.get(word.lstrip("0") or "0")
    if place is None:
        raise NotationError(phrase("notation.no_point", word=quoted(word, 10)))
    return place


def find_steps(mover: Mover, hops: list[Hop], whole: bool) -> tuple[Step, ...]:
    """Return legal steps with the result of `hops`, in whatever order those were typed.

    With `whole`, they must use up the stage.
    """
    hops = _entering_from_reserve(mover, hops)
    goal = _goal(mover, hops)
    routes = list(_routes(mover, goal)) if goal else []
    hits = {hop.target for hop in hops if _blot(mover, hop.target)}
    on_the_way = {point for hop in hops for point in _stops(mover, hop)}
    by_hits: dict[frozenset[int], tuple[Step, ...]] = {}
    for steps, end in sorted(routes, key=lambda route: _likeliest_first(route[0], hops)):
        made = frozenset(step.target for step in steps if step.hit)
        if hits <= made <= hits | on_the_way and not (whole and any(end.steps())):
            by_hits.setdefault(made, steps)
    if not by_hits:
        raise IllegalPlayError(_reason(mover, hops))
    for hop in hops:
        if hop.starred and hop.target not in hits:
            raise IllegalPlayError(phrase("move.no_hit", place=PLACE_NAMES[hop.target]))
    fewest = [steps for made, steps in by_hits.items() if not any(other < made for other in by_hits)]
    if len(fewest) > 1:
        choices = either([Play(steps) for steps in fewest])
        raise AmbiguousPlayError(phrase("move.ambiguous", choices=choices))
    return fewest[0]


def _likeliest_first(steps: tuple[Step, ...], hops: list[Hop]) -> tuple[int, int, list[tuple[bool, int]]]:
    """Prefer the fewest and lowest dice, and then the order that was typed."""
    order = [
        min(
            (hop[:2] != step[:2], index)
            for index, hop in enumerate(hops)
            if hop.source >= step.source > hop.target
        )
        for step in steps
    ]
    return len(steps), sum(step.die for step in steps), order


def _stops(mover: Mover, hop: Hop) -> set[int]:
    """Return the points on which a hop's checker could touch down."""
    runs = refusals.dice_for(mover.dice, hop.source, hop.target)
    return {pips_from(hop.source) - covered for run in runs for covered in accumulate(run)}


def _blot(mover: Mover, place: int) -> bool:
    return OFF < place < BAR and mover.theirs[opposite(place)] == 1


def _entering_from_reserve(mover: Mover, hops: list[Hop]) -> list[Hop]:
    """Take `bar/`, `in/` and `25/` to mean the reserve once the bar is empty."""
    if not mover.mine[RESERVE]:
        return hops
    spare = [index for index, hop in enumerate(hops) if hop.source == BAR][mover.mine[BAR] :]
    return [hop._replace(source=RESERVE) if index in spare else hop for index, hop in enumerate(hops)]


def _goal(mover: Mover, hops: list[Hop]) -> Checkers | None:
    """Return where the hops leave the mover's checkers, or None if one could not be made in any order."""
    goal = list(mover.mine)
    for source, target, _ in hops:
        if target >= pips_from(source) or not refusals.dice_for(mover.dice, source, target):
            return None
        if target != OFF and mover.holds(target):
            return None
        goal[source] -= 1
        goal[target] += 1
    return tuple(goal) if min(goal) >= 0 else None


def _routes(mover: Mover, goal: Checkers) -> Iterator[tuple[tuple[Step, ...], Mover]]:
    if mover.mine == goal:
        yield (), mover
        return
    # How many checkers have yet to move to each place or beyond it.
    owed = list(accumulate(wanted - count for wanted, count in zip(goal, mover.mine, strict=True)))
    for step in mover.steps():
        if min(owed[step.target : step.source]) > 0 and mover.allows(step):
            for rest, end in _routes(mover.after(step), goal):
                yield (step, *rest), end


def _reason(start: Mover, hops: list[Hop]) -> str:
    """Play what can be played of `hops`, and say what stands in the way of the rest."""
    for source, target, _ in hops:
        if target >= pips_from(source):
            return phrase("move.backwards")
        if start.dice and target != OFF and not refusals.dice_for(start.dice, source, target):
            return refusals.wrong_distance(start, source, target)
    mover, hops = start, sorted(hops, key=lambda hop: (hop.source != BAR, -hop.source))
    while hops:
        reasons = [refusals.against_move(mover, hop.source, hop.target) for hop in hops]
        if all(reasons):
            return str(reasons[0]) if mover.dice else phrase("move.too_many")
        source, target, _ = hops.pop(reasons.index(None))
        goal = _goal(mover, [Hop(source, target)])
        assert goal
        _, mover = min(_routes(mover, goal), key=lambda route: len(route[0]))
    return refusals.against_stopping(start, mover)
