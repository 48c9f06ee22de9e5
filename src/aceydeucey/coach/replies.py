"""What happens next: the best play of each of the 21 throws that can follow a play."""

from typing import NamedTuple

from aceydeucey.coach.advice import Option
from aceydeucey.coach.coach import Coach
from aceydeucey.rules import Position, Side
from aceydeucey.rules.stage import FACES


class Outcome(NamedTuple):
    """A throw's best play. `win`, and `worth` in single wins, are for the side that is being advised."""

    option: Option
    chance: float
    win: float
    worth: float


def outcomes(coach: Coach, end: Position, side: Side) -> list[Outcome]:
    """The highest throw comes first. The thrower is `side` itself if its play earned another throw."""
    if end.winner:
        return []
    found, unit = [], coach.unit(end)
    for high in reversed(FACES):
        for low in range(high, 0, -1):
            thrown = end.throw(high, low)
            best = coach.valued(thrown, coach.engine.rank(thrown, 1)[0].plays)
            win, worth = (best.win, best.worth) if end.turn is side else (1 - best.win, -best.worth)
            found.append(Outcome(best, (1 + (high != low)) / 36, win, worth / unit))
    return found
