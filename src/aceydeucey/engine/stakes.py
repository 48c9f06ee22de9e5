"""What a position is played for: points, the cube, or the match."""

from functools import cache, lru_cache
from typing import Literal

import numpy as np

from aceydeucey.engine.boards import throw_board
from aceydeucey.engine.cube import GAMMONS, Terms, held
from aceydeucey.engine.kernels.board import AGAIN, BAR, OFF, PLACES
from aceydeucey.engine.kernels.cube import CENTRED, MINE, THEIRS, decide
from aceydeucey.engine.kernels.jit import Array
from aceydeucey.engine.kernels.net import CHECKERS_LOST, CHECKERS_WON, OPPOSITE
from aceydeucey.engine.levels import Beam
from aceydeucey.engine.match_equity import MatchEquity
from aceydeucey.engine.searcher import OPENING_CHANCES, POINTS, THROW_CHANCES, WIN, Searcher
from aceydeucey.engine.weights import shipped_net
from aceydeucey.rules import CHECKERS, Position, Rules
from aceydeucey.rules.stakes import OUR_CUBE_RULES, CubeRules

# The cube's efficiency while there is contact, in the race home, and once both sides are home.
# They are about 0.06 below what benchmarks/cube.py fits, at which rollouts find the doubles late.
# American has no cube.
CONTACT, RACE, BEAR_OFF, OVER = range(4)
EFFICIENCY = {"european": (0.74, 0.72, 0.64), "backgammon": (0.7, 0.71, 0.65), "american": (0.0, 0.0, 0.0)}
SWAPPED = list(OPPOSITE)
_OPENING_BEAM = Beam(8, 0.1, 1)
_PLACE_NUMBERS = np.arange(PLACES // 2)


def parts_of_game(boards: Array) -> Array:
    sides = boards[:, :PLACES].reshape(len(boards), 2, -1)
    mine, theirs = ((sides > 0) * _PLACE_NUMBERS).max(axis=2).T
    parts: Array = (mine + theirs <= BAR).astype(int) + (np.maximum(mine, theirs) <= 6)
    parts[mine * theirs == OFF] = OVER
    return parts


@cache
def match_equity(rules: Rules, cube: bool, crawford: bool = True) -> MatchEquity:
    """The table for a rule set. How games begin and how wins score is what the preset's net expects."""
    searcher = Searcher(shipped_net(rules.preset).weights, rules, _OPENING_BEAM)
    outputs = searcher.best_of_throws(throw_board(Position.start(rules)), _OPENING_BEAM)["outputs"]
    chances = OPENING_CHANCES if rules.opening_dice_played else THROW_CHANCES
    opening, wins = chances @ outputs, outputs[:, :3].sum(axis=1, dtype=float)
    scores = opening[:3] + opening[3:6] if rules.scoring == "gammons" else np.array([1.0, 0, 0])
    if rules.scoring == "per-checker":
        mean = CHECKERS * (opening[CHECKERS_WON] + opening[CHECKERS_LOST])
        scores = (1 - 1 / mean) ** np.arange(CHECKERS)
    # A side is first doubled after its opening throw, or after its reply, whose luck is taken to be alike.
    replies = np.add.outer(1 - wins, wins - THROW_CHANCES @ wins)
    leads = np.append(wins, replies), np.append(chances, np.outer(chances, THROW_CHANCES)) / 2
    efficiency = EFFICIENCY[rules.preset][CONTACT] if cube else None
    return MatchEquity(tuple((scores / scores.sum()).tolist()), efficiency, leads, crawford)


@lru_cache(maxsize=1024)
def _terms(rules: Rules, cube: bool, needs: tuple[int, int] | None, crawford: bool) -> Terms:
    return match_equity(rules, cube, crawford).terms(*needs) if needs else Terms()


@lru_cache(maxsize=1024)
def _pays(terms: Terms, cube: int, gammons: bool, jacoby: bool) -> Array:
    pays = terms.pays(cube, GAMMONS if gammons else (1, 1, 1))
    if jacoby:  # gammons count only once the cube has been turned
        pays["outcomes"][0, 0] = pays["outcomes"][0, 0, [0, 0, 0, 3, 3, 3]]
    return pays


class Stakes:
    """Turns the net's outputs into their worth to the side whose turn it is.

    Its methods take rows of boards whose chains are over, as `side` sees them, with that side's outputs.
    """

    def __init__(self, position: Position, cube_rules: CubeRules = OUR_CUBE_RULES) -> None:
        self.rules, self.cube = position.rules, position.stake
        cube, match, side = position.cube, position.match, position.turn
        self.in_match, self.plain = match is not None, not (cube or match)
        self.points: Array = POINTS[self.rules.scoring]
        needs = (match.needs(side), match.needs(side.other)) if match else None
        self.terms = _terms(self.rules, cube is not None, needs, cube_rules.crawford)
        self._jacoby = cube_rules.jacoby and cube is not None and not cube.owner
        self.live = cube is not None and not (match and match.crawford)  # whether it can be turned this game
        self.owner = CENTRED
        if self.live and cube and cube.owner:
            self.owner = MINE if cube.owner is side else THEIRS

    @property
    def may_gain_by_doubling(self) -> bool:
        return self.live and self.owner != THEIRS and self.terms.needs[0] > self.cube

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

    def held(self, boards: Array, outputs: Array, side: int = MINE) -> Array:
        """Each row's `worths[turns, owner]` if the next throw comes without a double.

        Where the cube is not live there is only the one state.
        """
        outputs = as_chances(outputs if side == MINE else outputs[:, SWAPPED])
        if self.plain:
            dead: Array = outputs @ self.points
        elif self.rules.scoring == "per-checker":
            wins = outputs[:, :3].sum(axis=1)
            dead = self._per_checker(1, wins, outputs[:, CHECKERS_WON])
            dead += self._per_checker(-1, 1 - wins, outputs[:, CHECKERS_LOST])
        elif not self.live:
            dead = outputs[:, :6] @ self._pays["outcomes"][0, 0]
        else:
            efficiencies = np.array([*EFFICIENCY[self.rules.preset], 0])[parts_of_game(boards)]
            return held(outputs, efficiencies, self._pays)
        return dead[:, None, None]

    def decided(self, boards: Array, held: Array, side: int = MINE) -> Array:
        """The same worths, once each next thrower has doubled wherever it should."""
        if not self.live:
            return held
        going_on = (boards[:, OFF] < CHECKERS) & (boards[:, PLACES // 2 + OFF] < CHECKERS)
        worths = held.copy()
        throwers = np.where(boards[:, AGAIN], side, -side) * going_on
        decide(throwers.astype(np.int64), self._pays, worths)  # a browser's own integers have 32 bits
        return worths

    def worths(self, boards: Array, held: Array) -> Array:
        """What each row is worth with the cube as it stands."""
        return rounded(self.decided(boards, held)[:, 0, self.owner])

    def cube_worths(self, held: Array) -> tuple[float, float, float]:
        """The thrower's worth after no double, after a take and after a drop, from one row's worths."""
        held = rounded(held)
        return float(held[0, self.owner]), float(held[1, THEIRS]), self.terms.pay(self.cube)

    def cube_action(self, no_double: float, take: float, drop: float) -> Literal["no-double", "double"]:
        """Where it comes to the same, double only to end the game, or with nothing to lose."""
        rounding = 1e-6 * (drop - self.terms.pay(-self.cube))
        least = -rounding if drop <= take or self.terms.needs[1] <= self.cube else rounding
        return "double" if self.may_gain_by_doubling and min(take, drop) - no_double >= least else "no-double"

    @property
    def _pays(self) -> Array:
        return _pays(self.terms, self.cube, self.rules.scoring == "gammons", self._jacoby)

    def _per_checker(self, sign: int, chances: Array, checkers: Array) -> Array:
        scores = range(1, CHECKERS + 1)
        points = CHECKERS * checkers / np.maximum(chances, 1e-9)
        worths: Array = chances * np.interp(points, scores, [self.terms.pay(sign * n) for n in scores])
        return worths

    def shown(self, worth: float) -> float:
        """A worth as people read it: points, or the chance to win the match."""
        return min(max((1 + worth) / 2, 0.0), 1.0) if self.in_match else worth


def rounded(worths: Array) -> Array:
    """Without the last digits' noise, so that equal worths compare equal."""
    return worths.round(13)


def as_chances(outputs: Array) -> Array:
    """Outputs whose outcomes add up to 1 in double precision. Else rounding could outweigh the play."""
    chances: Array = outputs / outputs[..., :6].sum(axis=-1, dtype=float, keepdims=True)
    return chances


def chance_to_win(outputs: Array) -> float:
    won, lost = float(outputs[:3].sum()), float(outputs[3:6].sum())
    return won / (won + lost)
