"""What a game is worth: the score of a win, the cube and the match."""

from typing import NamedTuple

from .board import CHECKERS, HOME, OFF, Checkers, Side, opposite
from .ruleset import Rules

LONGEST_MATCH = 1_000_000
LARGEST_CUBE = 2**30


class Cube(NamedTuple):
    """The doubling cube. It has no owner while it is centred."""

    value: int = 1
    owner: Side | None = None

    def __str__(self) -> str:
        return f"{self.value}{self.owner or ''}"


class CubeRules(NamedTuple):
    """What other programs may play by. Our games never have the Jacoby rule, and always have Crawford."""

    jacoby: bool = False
    crawford: bool = True


OUR_CUBE_RULES = CubeRules()


class Match(NamedTuple):
    """A match as it stood when the game began. `score` is White's points, then Black's."""

    length: int
    score: tuple[int, int] = (0, 0)
    crawford: bool = False

    @property
    def winner(self) -> Side | None:
        return next((side for side in Side if self.needs(side) <= 0), None)

    def needs(self, side: Side) -> int:
        """Return how many more points `side` needs."""
        return self.length - self.score[side is Side.BLACK]

    def after(self, winner: Side, points: int) -> "Match":
        """Score a game. The Crawford game follows when a side first comes within a point of the match."""
        crawford = min(map(self.needs, Side)) > 1 and self.needs(winner) - points == 1
        return Match(self.length, add_points(self.score, winner, points), crawford)


def add_points(score: tuple[int, int], winner: Side, points: int) -> tuple[int, int]:
    white, black = score
    return (white + points, black) if winner is Side.WHITE else (white, black + points)


def win_score(loser: Checkers, rules: Rules) -> int:
    """Return what bearing off first scores against these checkers, before the cube."""
    if rules.scoring == "per-checker":
        return CHECKERS - loser[OFF]
    if rules.scoring == "single" or loser[OFF]:
        return 1
    return 3 if any(loser[opposite(HOME[-1]) :]) else 2
