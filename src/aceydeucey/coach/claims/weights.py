"""What each claim is worth. `scripts/fit_reasons.py` fits the weights to the engine's own differences.

An idea's worth is the sum of the differences in its counts, each times a weight. No weight is negative,
and each depends on the situation: a shot matters more when the opposing home is closed. An idea that has no
words for a difference counts for nothing. Fit the weights again whenever a count or a net changes.
"""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from math import exp, log1p, tanh
from operator import mul, sub
from pathlib import Path
from typing import NamedTuple

from aceydeucey.coach.claims import blocks, hitting, home, points, timing
from aceydeucey.coach.claims.claim import Claim
from aceydeucey.coach.claims.end import FAR_HOME, Army, End
from aceydeucey.rules import BAR, HOME, OFF, RESERVE

IDEAS = timing.IDEAS | hitting.IDEAS | blocks.IDEAS | points.IDEAS | home.IDEAS
FORMAT = "aceydeucey reasons 1"
FILE = Path(__file__).with_name("weights.json")
SCALE = 0.02  # single wins, for a weight of one


class Weights(NamedTuple):
    """Each row ends in its constant. `blends` sum up a situation, and each count's row weighs the blends."""

    blends: list[list[float]]
    counts: dict[str, list[list[float]]]


class Weighed(NamedTuple):
    """`worth` is in single wins."""

    worth: float
    claim: Claim


@cache
def shipped() -> Weights:
    written = json.loads(FILE.read_text("utf-8"))
    return Weights(written["blends"], written["counts"])


def situation(one: End, other: End) -> list[float]:
    """Halfway between the two boards, so that it favours neither."""
    return [(a + b) / 2 for a, b in zip(_situation(one), _situation(other), strict=True)]


def _situation(end: End) -> list[float]:
    rules, lead = end.rules, max(-1.5, min(end.lead / 60, 1.5))
    played_by = rules.exact_bearoff, rules.frozen_home, rules.acey_deucey, rules.scoring == "per-checker"
    contact = end.in_contact, end.again, end.shots / 36, len(end.blots) / 4
    return [*played_by, *contact, lead, abs(lead), *_standing(end.mine), *_standing(end.theirs)]


def _standing(army: Army) -> list[float]:
    at = army.checkers
    return [
        *(army.pips / 150, army.last / 20, army.outside / 8, min(army.outside, 4) / 4, not army.outside),
        *(at[RESERVE] / 6, at[RESERVE] > 0, min(at[BAR], 3) / 2, at[BAR] > 0, at[OFF] / 6, at[OFF] > 0),
        *(len(army.points.intersection(HOME)) / 4, max(at[HOME.start : HOME.stop]) / 4, sum(at[1:4]) / 6),
        *(sum(at[FAR_HOME.start : BAR]) / 5, sum(at[13 : FAR_HOME.start]) / 5),
        *(len(army.wall) / 4, sum(army.trapped.values()) / 6, len(army.targets) / 4),
    ]


def differences(one: End, other: End) -> Iterator[tuple[str, list[float]]]:
    for name, idea in IDEAS.items():
        yield name, list(map(sub, idea.counts(one), idea.counts(other)))


def weigh(one: End, other: End, weights: Weights | None = None) -> tuple[list[Weighed], list[Weighed]]:
    """Return what can be claimed for each play against the other, the weightiest first."""
    weights = weights or shipped()
    here = [*situation(one, other), 1.0]
    blended = [*(tanh(_dot(row, here)) for row in weights.blends), 1.0]
    found: tuple[list[Weighed], list[Weighed]] = [], []
    for name, counts in differences(one, other):
        rows = zip(counts, weights.counts[name], strict=True)
        worth = SCALE * sum(count * log1p(exp(_dot(row, blended))) for count, row in rows if count)
        if worth and (claim := IDEAS[name].claim(*((one, other) if worth > 0 else (other, one)))):
            found[worth < 0].append(Weighed(abs(worth), claim))
    for side in found:
        side.sort(key=lambda each: -each.worth)
    return found


def _dot(one: Sequence[float], other: Sequence[float]) -> float:
    return float(sum(map(mul, one, other)))
