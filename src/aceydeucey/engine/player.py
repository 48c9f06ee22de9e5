"""The engine as a player and an adviser."""

from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from aceydeucey.engine.advice import Candidate, CubeAdvice, Valuation
from aceydeucey.engine.bearoff import bearoff_table, turns_to_bear_off
from aceydeucey.engine.boards import chain_board, plays_of, throw_board
from aceydeucey.engine.evaluator import Evaluator, Result
from aceydeucey.engine.kernels.bearoff import in_table
from aceydeucey.engine.kernels.cube import CENTRED
from aceydeucey.engine.kernels.jit import Array
from aceydeucey.engine.levels import Beam, level_named
from aceydeucey.engine.searcher import Searcher
from aceydeucey.engine.stakes import Stakes, chance_to_win, rounded
from aceydeucey.engine.weights import Net, shipped_net
from aceydeucey.rules import (
    EUROPEAN,
    HalfPlayed,
    IllegalPlayError,
    Play,
    Position,
    RuleError,
    Rules,
    Side,
    StageKind,
    all_home,
    stage_of,
)
from aceydeucey.rules.stakes import OUR_CUBE_RULES
from aceydeucey.text import say

# A resignation may fall short of the game's worth by this share of a single win, since the net is not exact.
_FAIR_ENOUGH = 0.005
_MOST_SEARCHERS = 2  # one for each of the latest rule sets: each holds tens of megabytes


class Engine:
    """The engine at one level. `weights` names a net made by `aceydeucey train`, in place of the shipped one.

    The same position always gets the same answer. An engine serves one thread at a time.
    """

    def __init__(self, level: str = "expert", *, weights: str | PathLike[str] | None = None) -> None:
        self.level, self._level = level, level_named(level)
        self.name = f"Computer ({level})"
        self._net = None if weights is None else Net.load(Path(weights))
        self._searchers: dict[Rules, Searcher] = {}
        self._plan: dict[Position, Play] = {}
        self.cube_rules = OUR_CUBE_RULES

    def __getstate__(self) -> dict[str, Any]:
        """A copy or a pickle makes its own searchers, whose arrays are views of one another."""
        return vars(self) | {"_searchers": {}, "_plan": {}}

    def __call__(self, position: Position | HalfPlayed) -> Play:
        """Return what is left of this stage. A chain is chosen as a whole, and then played stage by stage."""
        start, made = stage_of(position)
        if position is not start or start not in self._plan:
            if not start.stage.in_chain:
                raise IllegalPlayError(say("engine.nothing_to_play", awaiting=start.awaiting))
            best = self.evaluator(start).rank(chain_board(position), 1, choice_only=True)[0]
            self._plan = dict(plays_of(position, best.moves)[0])
        play = self._plan.pop(start)
        return Play(play.steps[len(made) :]) if made else play

    def rank(self, position: Position | HalfPlayed, top: int = 5) -> list[Candidate]:
        """Return the best ways to finish the chain, best first. Between chains there are none."""
        start, _ = stage_of(position)
        if not start.stage.in_chain:
            return []
        evaluator, candidates = self.evaluator(start), []
        for result in evaluator.rank(chain_board(position), top):
            stages, end = plays_of(position, result.moves)
            figures = _figures(evaluator.stakes, result.outputs, result.worth)
            candidates.append(Candidate(**figures, plays=tuple(play for _, play in stages), position=end))
        return candidates

    def value(self, position: Position | HalfPlayed) -> Valuation:
        """Return the position's value with best play, for the side whose turn it is."""
        evaluator = self.evaluator(stage_of(position)[0])
        return Valuation(**_figures(evaluator.stakes, *_appraise(evaluator, position)))

    def cube_action(self, position: Position) -> CubeAdvice | None:
        """Return what to do with the cube, or None where it can be neither turned nor answered."""
        position, _ = stage_of(position)
        answering = position.stage.kind is StageKind.DOUBLED
        if not (answering or position.can_double):
            return None
        evaluator = self.evaluator(position)
        stakes, before_throw = evaluator.stakes, evaluator.rank(throw_board(position), 1)[0]
        no_double, take, drop = _cube_worths(evaluator, before_throw)
        values = stakes.shown(no_double), stakes.shown(take), stakes.shown(drop)
        if answering:
            return CubeAdvice("take" if take <= drop else "drop", *values)
        action = stakes.cube_action(no_double, take, drop)
        too_good = action == "no-double" and stakes.may_gain_by_doubling and no_double > drop
        return CubeAdvice(action, *values, too_good)

    def doubles(self, position: Position) -> bool:
        advice = self.cube_action(position)
        return advice is not None and advice.action == "double"

    def takes(self, position: Position) -> bool:
        advice = self.cube_action(position)
        return advice is not None and advice.action == "take"

    def accepts_resignation(self, position: Position, resigner: Side, points: int) -> bool:
        """Accept `points`, counted before the cube, only if playing on is worth no more."""
        evaluator = self.evaluator(position)
        evaluator.level = evaluator.level._replace(blur=0.0)
        sign, pay = -1 if resigner is position.turn else 1, evaluator.stakes.terms.pay
        playing_on = sign * _appraise(evaluator, position)[1]
        slack = _FAIR_ENOUGH * (pay(position.stake) - pay(-position.stake)) / 2
        return sign * pay(sign * position.resignation_points(points)) >= playing_on - slack

    def evaluator(self, position: Position) -> Evaluator:
        rules = position.rules
        if rules not in self._searchers:
            net = self._net or shipped_net(rules.preset)
            if net.preset != rules.preset:
                raise RuleError(say("engine.other_preset", net_preset=net.preset, preset=rules.preset))
            self._searchers = dict(list(self._searchers.items())[1 - _MOST_SEARCHERS :])
            correction = net.correction if self._level.corrected else None
            self._searchers[rules] = Searcher(net.weights, rules, self._level.beam, correction=correction)
        return Evaluator(self._searchers[rules], self._level, Stakes(position, self.cube_rules))


def _figures(stakes: Stakes, outputs: Array, worth: float) -> dict[str, Any]:
    return {
        "win": chance_to_win(outputs),
        "equity": float(rounded(outputs @ stakes.points)),
        "outcomes": tuple(outputs[:6].tolist()) if stakes.rules.scoring == "gammons" else None,
        "value": None if stakes.plain else stakes.shown(worth),
    }


def _appraise(evaluator: Evaluator, moment: Position | HalfPlayed) -> tuple[Array, float]:
    """The outputs and the worth of a position at any stage."""
    position, _ = stage_of(moment)
    kind = position.stage.kind
    if kind is StageKind.DROPPED:
        return np.eye(8)[0], evaluator.stakes.terms.pay(position.stake)
    best = evaluator.rank(chain_board(moment) if position.stage.in_chain else throw_board(position), 1)[0]
    if kind is StageKind.DOUBLED:
        return best.outputs, min(_cube_worths(evaluator, best)[1:])
    if position.can_double:
        no_double, *answers = _cube_worths(evaluator, best)
        worth = max(no_double, min(answers)) if evaluator.stakes.may_gain_by_doubling else no_double
        return best.outputs, worth
    # Nobody may double before the first throw.
    if kind is StageKind.ROLL and evaluator.stakes.owner == CENTRED:
        return best.outputs, float(best.held[0, CENTRED])
    return best.outputs, best.worth


def _cube_worths(evaluator: Evaluator, before_throw: Result) -> tuple[float, float, float]:
    """The thrower's worth after no double, after a take, and after a drop."""
    level, board, stakes = evaluator.level, before_throw.board, evaluator.stakes
    no_double, take, drop = stakes.cube_worths(before_throw.held)
    if level.looks:
        return no_double, take, drop
    if in_table(board):  # the model knows nothing of how soon a bear-off ends
        return stakes.cube_worths(evaluator.ahead(board, [level.beam])[1])
    if level.cube and abs(min(take, drop) - no_double) < level.cube.margin * evaluator.unit:
        return stakes.cube_worths(evaluator.ahead(board, level.cube.beams)[1])
    return no_double, take, drop


def warm_up(rules: Rules = EUROPEAN) -> None:
    """Compile the kernels and build the bear-off table, or load them, so that no later answer waits."""
    bearoff_table(rules)
    warm_up_search(rules)


def warm_up_search(rules: Rules) -> None:
    """As `warm_up`, without the bear-off table."""
    start = Position.start(rules, cube=rules.cube_allowed)
    evaluator, board, narrow = Engine().evaluator(start), throw_board(start), Beam(1, 0.0, varied=1)
    evaluator.quick_best(chain_board(start.throw(2, 1)), narrow)
    evaluator.ahead(board, [narrow])
    in_table(board)


def expected_turns(position: Position, side: Side) -> float | None:
    """Return the turns that a side can expect to need for its bear-off, or None unless it is all home."""
    checkers = position.checkers(side)
    return turns_to_bear_off(checkers, position.rules) if all_home(checkers) else None
