"""What a position is played for: points, the cube, or the match."""

from functools import cache

import numpy as np

from aceydeucey.engine.cube import CENTRED, MINE, THEIRS, Prospect, Terms
from aceydeucey.engine.kernels.board import AGAIN, BAR, OFF, PLACES
from aceydeucey.engine.kernels.board import THEIRS as THEIR_PLACES
from aceydeucey.engine.kernels.jit import Array
from aceydeucey.engine.kernels.net import CHECKERS_LOST, CHECKERS_WON
from aceydeucey.engine.levels import Beam
from aceydeucey.engine.match_equity import MatchEquity
from aceydeucey.engine.searcher import POINTS, WIN, Searcher
from aceydeucey.engine.weights import shipped_net
from aceydeucey.rules import CHECKERS, Position, Rules

# The cube's efficiency while there is contact, in the race home, and once both sides are home.
# benchmarks/cube.py fits them. American has no cube.
CONTACT, RACE, BEAR_OFF = range(3)
EFFICIENCY = {"european": (0.79, 0.78, 0.64), "backgammon": (0.7, 0.71, 0.65), "american": (0.0, 0.0, 0.0)}


def part_of_game(board: Array) -> int:
    counts = board.tolist()
    mine, theirs = (
        max(place for place, count in enumerate(side) if count)
        for side in (counts[:THEIR_PLACES], counts[THEIR_PLACES:PLACES])
    )
    return BEAR_OFF if max(mine, theirs) <= 6 else RACE if mine + theirs <= BAR else CONTACT


@cache
def match_equity(rules: Rules, cube: bool) -> MatchEquity:
    """The table for a rule set. How wins score is what the preset's net expects at the start."""
    opening = Searcher(shipped_net(rules.preset).weights, rules, Beam(1, 0.0)).opening()
    scores = opening[:3] + opening[3:6] if rules.scoring == "gammons" else np.array([1.0, 0, 0])
    if rules.scoring == "per-checker":
        mean = CHECKERS * (opening[CHECKERS_WON] + opening[CHECKERS_LOST])
        scores = (1 - 1 / mean) ** np.arange(CHECKERS)
    efficiency = EFFICIENCY[rules.preset][CONTACT] if cube else None
    return MatchEquity(tuple((scores / scores.sum()).tolist()), efficiency)


class Stakes:
    """Turns the net's outputs into their worth to the side whose turn it is."""

    def __init__(self, position: Position) -> None:
        self.rules, self.cube = position.rules, position.stake
        cube, match, side = position.cube, position.match, position.turn
        self.in_match, self.plain = match is not None, not (cube or match)
        self.points: Array = POINTS[self.rules.scoring]
        self.terms = Terms()
        if match:
            table = match_equity(self.rules, cube is not None)
            self.terms = table.terms(match.needs(side), match.needs(side.other))
        self.owner: int | None = None  # None where the cube cannot be turned in this game
        if cube and not (match and match.crawford):
            self.owner = CENTRED if cube.owner is None else MINE if cube.owner is side else THEIRS

    def weights(self) -> Array:
        """The worth of each output with the cube dead, scaled so that a win is about 1, for the search."""
        pay, scoring = self.terms.pay, self.rules.scoring
        if not self.in_match:
            return self.points / WIN[scoring]
        usual = int(WIN[scoring])
        weights = np.zeros(len(self.points))
        if scoring == "per-checker":  # a straight line through a small win and a large one
            for sign, outcomes, checkers in (1, slice(0, 3), CHECKERS_WON), (-1, slice(3, 6), CHECKERS_LOST):
                slope = (pay(sign * (1 + usual)) - pay(sign)) / usual
                weights[outcomes], weights[checkers] = pay(sign) - slope, slope * CHECKERS
        else:
            weights[:6] = [pay(int(points) * self.cube) for points in self.points[:6]]
        won, lost = pay(usual * self.cube), pay(-usual * self.cube)
        if won == lost:  # the match is as good as decided, so play for the game
            return self.points / WIN[scoring]
        weights[:6] -= (won + lost) / 2
        return weights / ((won - lost) / 2)

    def prospect(self, board: Array, outputs: Array) -> Prospect:
        # In a lopsided match, the rounding of single precision would outweigh the play.
        outcomes = (outputs[:6] / outputs[:6].sum(dtype=float)).tolist()
        if self.rules.scoring != "gammons":
            outcomes = [sum(outcomes[:3]), 0, 0, sum(outcomes[3:]), 0, 0]
        return Prospect(outcomes, self.terms, EFFICIENCY[self.rules.preset][part_of_game(board)])

    def worth(self, board: Array, outputs: Array) -> float:
        """The worth of a board whose chain is over."""
        return self.worth_with(self.cube, self.owner, board, outputs)

    def worth_with(self, cube: int, owner: int | None, board: Array, outputs: Array) -> float:
        if self.rules.scoring == "per-checker":
            win = float(outputs[:3].sum())
            return self._per_checker(1, win, outputs[CHECKERS_WON]) + self._per_checker(
                -1, 1 - win, outputs[CHECKERS_LOST]
            )
        prospect = self.prospect(board, outputs)
        if owner is None or CHECKERS in (board[OFF], board[THEIR_PLACES + OFF]):
            return prospect.dead(cube)
        return prospect.before_throw(MINE if board[AGAIN] else THEIRS, cube, owner)

    def _per_checker(self, sign: int, chance: float, checkers: float) -> float:
        points = min(max(CHECKERS * float(checkers) / max(chance, 1e-9), 1), CHECKERS)
        whole, pay = int(points), self.terms.pay
        return chance * (pay(sign * whole) + (points - whole) * (pay(sign * (whole + 1)) - pay(sign * whole)))

    def shown(self, worth: float) -> float:
        """A worth as people read it: points, or the chance to win the match."""
        return min(max((1 + worth) / 2, 0.0), 1.0) if self.in_match else worth
