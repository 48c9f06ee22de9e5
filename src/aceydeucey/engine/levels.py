"""The five levels: how widely each searches, how far it looks, and how much it misjudges."""

from math import inf
from typing import NamedTuple

from aceydeucey.rules import RuleError, quoted
from aceydeucey.text import say


class Beam(NamedTuple):
    """After each die, keep at most `width` boards, and none more than `margin` points behind the best.

    With a `share`, each named double keeps that many however far it seems to trail, and four shares more
    go to the best of all. Last, the best `varied` results are tried with a move or two changed.
    """

    width: int
    margin: float
    share: int = 0
    varied: int = 0


class Look(NamedTuple):
    """Value the best `plays` again, by the average over further throws, each searched with its beam.

    So too each named double's best `share`, if they trail by no more than `reach` points.
    To choose a play, and not to list them, it takes only `choices`, which trail by at most `margin` points.
    """

    plays: int
    choices: int
    margin: float
    beams: tuple[Beam, ...]
    share: int
    reach: float


class Shortlist(NamedTuple):
    """Of the results within `reach` points of the best: the best `plays`, and each named double's `share`."""

    plays: int
    share: int
    reach: float


class CubeLook(NamedTuple):
    """Judge a double that is within `margin` points of waiting by the average over a throw for each beam.

    Waiting keeps the chance to double next turn, two throws on. Any shorter look doubles too early.
    """

    margin: float
    beams: tuple[Beam, ...]


class Level(NamedTuple):
    beam: Beam
    blur: float = 0.0  # the most by which it misjudges a result, in log-odds of winning
    corrected: Shortlist | None = None  # the results that the net's correction values again
    looks: tuple[Look, ...] = ()
    cube: CubeLook | None = None


LEVELS = {
    "beginner": Level(Beam(2, 0.3), blur=0.23),
    "casual": Level(Beam(3, 0.3), blur=0.14),
    "club": Level(Beam(6, 0.3), blur=0.075),
    "expert": Level(
        Beam(512, inf, 48, 32),
        corrected=Shortlist(384, 64, 0.12),
        cube=CubeLook(0.08, (Beam(2, 0.06, 1), Beam(2, 0.06, 1))),
    ),
    "master": Level(
        Beam(1024, inf, 96, 64),
        corrected=Shortlist(768, 128, 0.2),
        looks=(
            Look(24, 16, 0.06, (Beam(3, 0.06, 1),), 8, 0.2),
            # What the second beam misses averages out over 441 searches, and the first's only over 21.
            Look(5, 3, 0.02, (Beam(8, 0.1, 2), Beam(1, 0.0)), 2, 0.05),
        ),
    ),
}


def level_named(name: str) -> Level:
    if name not in LEVELS:
        raise RuleError(say("engine.no_level", name=quoted(name), levels=", ".join(LEVELS)))
    return LEVELS[name]
