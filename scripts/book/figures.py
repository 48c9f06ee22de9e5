"""What every section measures with, and how it writes its figures down."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from msgspec import to_builtins

from aceydeucey.app.views.choices import moves
from aceydeucey.app.views.scene import checkers
from aceydeucey.engine import Engine
from aceydeucey.rules import Play, Position, Side
from aceydeucey.simulation.estimate import Estimate
from aceydeucey.simulation.playout import Start, play_out
from aceydeucey.store import Json

GUIDE_THROWS = 12
LEAST_GAMES = 24


@dataclass(frozen=True)
class Work:
    """`each` is `map`, on however many cores. The results do not depend on how many."""

    seed: int
    effort: float
    each: Callable[..., Iterable[Any]] = map

    def games(self, at_full_effort: int) -> int:
        return max(round(at_full_effort * self.effort), LEAST_GAMES)


@cache
def engine(level: str = "expert") -> Engine:
    return Engine(level)


def worth(start: Start, seed: str, game: int, throws: int) -> float:
    """One game's worth to White. Every other game runs a throw longer, so that neither side has the last."""
    return play_out(start, Side.WHITE, f"{seed} {game}", throws + game % 2)[0]


def differences(one: Iterable[float], other: Iterable[float]) -> list[float]:
    """Game by game, as far as both have been played."""
    return [mine - yours for mine, yours in zip(one, other, strict=False)]


def figure(samples: Sequence[float]) -> Json | None:
    """A mean with the half-width of its 95% interval, or None where too few games give no interval."""
    if len(samples) < 2:
        return None
    mean, spread = Estimate.of(samples)
    return {"mean": round(mean, 5), "spread": round(spread, 5), "games": len(samples)}


def exactly(value: float) -> Json:
    return {"mean": round(value, 5), "spread": 0, "games": 0}


def claim(situation: str, better: str, worse: str, gain: Json | None) -> Json:
    """The comparison that a piece of advice rests on. It holds if the gain's whole interval is above zero."""
    holds = gain is not None and gain["mean"] > gain["spread"]
    return {"situation": situation, "better": better, "worse": worse, "gain": gain, "holds": holds}


def diagram(position: Position) -> Json:
    """A position as the page draws it."""
    cube = position.cube and position.cube._asdict()
    return {"text": str(position), "checkers": checkers(position), "cube": cube, "dice": position.stage.dice}


def arrows(plays: Iterable[Play]) -> Sequence[object]:
    return [to_builtins(move) for move in moves(tuple(step for play in plays for step in play.steps))]
