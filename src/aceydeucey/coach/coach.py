"""The one source of the coach's figures. The hint, the tutor and the review all ask here, so they agree."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise

import numpy as np

from aceydeucey.coach.advice import Option, StageLoss, Verdict, coach_level, stage_name
from aceydeucey.coach.cube_reasons import cube_reason
from aceydeucey.coach.reasons import Other, chain_reason, hint_reason
from aceydeucey.engine import Engine
from aceydeucey.engine.boards import Move, board_of, chain_board, plays_of
from aceydeucey.engine.evaluator import Evaluator, Result
from aceydeucey.engine.kernels.board import AGAIN, BAR, THEIRS
from aceydeucey.engine.kernels.jit import Array
from aceydeucey.engine.kernels.moves import NAMED
from aceydeucey.engine.levels import Beam
from aceydeucey.engine.stakes import chance_to_win
from aceydeucey.rules import (
    DOUBLE,
    DROP,
    TAKE,
    HalfPlayed,
    IllegalPlayError,
    Play,
    Position,
    Side,
    StageKind,
    stage_of,
)
from aceydeucey.rules.stakes import OUR_CUBE_RULES, CubeRules
from aceydeucey.simulation.luck import throw_luck
from aceydeucey.text import Message

HINTED = 4
LUCK_BEAM = Beam(16, 0.15)  # wider than a duel's, which leaves more of one game unexplained
_CLOSE_CUBE = 0.16  # not doubling is a decision only if doubling would lose less than this
_CLOSE_PLAY = 0.01  # a play that loses less is nearly as good
_LOOKED_AT = 600  # results, in the search for alternatives
_FAR_APART = 3  # checkers


class Coach:
    """The engine at one level, as a coach uses it. It serves one thread at a time."""

    def __init__(self, level: str, cube_rules: CubeRules = OUR_CUBE_RULES) -> None:
        self.engine = Engine(coach_level(level))
        self.engine.cube_rules = cube_rules

    def hint(self, start: Position | HalfPlayed) -> list[Option]:
        """Return the best option and a few that really differ, best first, each with its reason.

        At the naming there is one for each double. Where nothing can be chosen there are none.
        """
        position, _ = stage_of(start)
        if position.stage.kind is StageKind.DOUBLED or position.can_double:
            return self._cube_options(position, yours=True)
        if not position.stage.in_chain:
            return []
        best, *namings = self._ranked(start)
        told = [self._behind(best, other, "this") for other in namings or self._others(start, best)]
        return [replace(best, reason=_why_best(best, told)), *told]

    def verdict(self, position: Position, plays: Sequence[Play], *, yours: bool = True) -> Verdict:
        """Judge a whole chain or a cube action. No plays at all stand for throwing without a double."""
        if not position.stage.in_chain:
            return self._cube_verdict(position, tuple(plays), yours)
        end = _end_of(position, plays)
        best, *namings = self._ranked(position)
        if end == best.end:
            counts = not self._is_forced(position)
            return Verdict(replace(best, plays=tuple(plays)), best, counts, namings=tuple(namings))
        made = self._behind(best, self.valued(position, plays), "yours" if yours else "made")
        return Verdict(made, best, True, self._split(best, made) if made.loss else ())

    def explained(self, verdict: Verdict) -> Verdict:
        """Give a stored verdict its reason again. Its figures stay as they were."""
        made, best = verdict.made, verdict.best
        if not made.loss:
            return verdict
        if made.is_cube:
            return replace(verdict, made=replace(made, reason=cube_reason(best, made, yours=False)))
        return replace(verdict, made=replace(self._behind(best, made, "made"), loss=made.loss))

    def justified(self, verdict: Verdict) -> Verdict:
        """Give a play that loses nothing a reason too: why it is better than the next."""
        made, best = verdict.made, verdict.best
        if made.is_cube or round(made.loss, 3):
            return verdict
        options = [best] if made.end != best.end else verdict.namings or self._others(made.start, best)
        rivals = [self._with_loss(best, option) for option in options if option.end != made.end]
        return replace(verdict, made=replace(made, reason=_why_best(made, rivals)))

    def valued(self, position: Position, plays: Sequence[Play]) -> Option:
        """Value a chain as deeply as the best one, whether or not the search would have kept it."""
        end, side = _end_of(position, plays), position.turn
        return _option(
            position, tuple(plays), end, _in_full(self.engine.evaluator(position), _board(end, side))
        )

    def worth(self, position: Position) -> tuple[float, float]:
        """Return a position's worth and the chance to win it, for the side whose turn it is."""
        valuation = self.engine.value(position)
        return _worth(
            position, valuation.equity if valuation.value is None else valuation.value
        ), valuation.win

    def payment(self, position: Position, points: int) -> float:
        """Return the worth of winning these points, or if negative losing them, to the side on turn."""
        return self.engine.evaluator(position).stakes.terms.pay(points)

    def unit(self, position: Position) -> float:
        return self.engine.evaluator(position).unit

    def luck(self, position: Position, *, first: bool) -> float:
        """Return the worth of the dice on a position less the mean of all 21. No level changes it."""
        return throw_luck(self.engine.evaluator(position), position, LUCK_BEAM, first=first)

    def _best(self, start: Position | HalfPlayed) -> Option:
        return _found(start, self.engine.evaluator(stage_of(start)[0]).rank(chain_board(start), 1)[0])

    def _with_loss(self, best: Option, other: Option) -> Option:
        return replace(other, loss=max(best.worth - other.worth, 0) / self.unit(best.start))

    def _behind(self, best: Option, other: Option, called: Other) -> Option:
        other = self._with_loss(best, other)
        return replace(other, reason=chain_reason(best, other, called) if other.loss else None)

    def _is_forced(self, start: Position | HalfPlayed) -> bool:
        return self.engine.evaluator(stage_of(start)[0]).is_forced(chain_board(start))

    def _ranked(self, start: Position | HalfPlayed) -> list[Option]:
        """Return the best chain, or at a naming the best of each double, best first."""
        position, _ = stage_of(start)
        if position.stage.kind is not StageKind.NAME:
            return [self._best(start)]
        results = self.engine.evaluator(position).each_naming(chain_board(position), 1)
        return [_found(position, result) for result in results]

    def _others(self, start: Position | HalfPlayed, best: Option) -> list[Option]:
        """Return the next best plays, passing over any that only shuffles the spare checkers of another."""
        evaluator = self.engine.evaluator(best.start)
        first = _board(best.end, best.side)
        long = len(best.steps) - len(best.made) > 2
        chosen = [(first, best.named)]
        ways: list[tuple[Array, list[Move]]] = []
        spare: list[tuple[Array, list[Move]]] = []  # the next best, should none differ enough
        for board, moves in evaluator.found(chain_board(start), _LOOKED_AT):
            if np.array_equal(board, first):
                continue
            named = next((move.die for move in moves if move.source == NAMED), None)
            if all(not long or named != its or _differ(board, other) for other, its in chosen):
                chosen.append((board, named))
                ways.append((board, moves))
            elif not spare:
                spare.append((board, moves))
            if len(chosen) == HINTED:
                break
        results = [_in_full(evaluator, board)._replace(moves=moves) for board, moves in ways or spare]
        return sorted((_found(start, result) for result in results), key=lambda other: -other.worth)

    def _split(self, best: Option, made: Option) -> tuple[StageLoss, ...]:
        """Charge each stage with the fall in the best that could still be reached."""
        stages = [position for position, _ in made.stages()]
        reachable = [made.worth]
        for position in reversed(stages[1:]):
            reachable.insert(0, min(max(self._best(position).worth, reachable[0]), best.worth))
        falls = (before - after for before, after in pairwise([best.worth, *reachable]))
        unit = self.unit(best.start)
        return tuple(StageLoss(stage_name(at), fall / unit) for at, fall in zip(stages, falls, strict=True))

    def _cube_options(self, position: Position, *, yours: bool) -> list[Option]:
        advice, valuation = self.engine.cube_action(position), self.engine.value(position)
        if advice is None:
            raise IllegalPlayError(Message("coach.no_cube_action", awaiting=position.awaiting))
        hold, take, drop = (_worth(position, value) for value in (advice.no_double, advice.take, advice.drop))
        win, gammons = valuation.win, _gammons(valuation.outcomes)
        worths: dict[tuple[Play, ...], float] = {(): hold, (DOUBLE,): min(take, drop)}
        if position.stage.kind is StageKind.DOUBLED:
            worths, win, gammons = {(TAKE,): -take, (DROP,): -drop}, 1 - win, (gammons[1], gammons[0])
        options = [
            Option(
                position,
                plays,
                position.apply(plays[0]) if plays else position,
                win,
                gammons,
                worth,
                taken=take <= drop,
            )
            for plays, worth in worths.items()
        ]
        best, other = options if options[0].text == advice.action.replace("-", " ") else options[::-1]
        best = replace(best, too_good=advice.too_good)
        reason = cube_reason(best, other, yours=yours)
        loss = max(best.worth - other.worth, 0) / self.unit(position)
        return [replace(best, reason=reason), replace(other, loss=loss, reason=reason)]

    def _cube_verdict(self, position: Position, plays: tuple[Play, ...], yours: bool) -> Verdict:
        best, other = self._cube_options(position, yours=yours)
        if plays not in (best.plays, other.plays):
            raise IllegalPlayError(Message("coach.no_answer", awaiting=position.awaiting))
        made = best if best.plays == plays else other
        return Verdict(made, best, bool(plays or best.plays) or 0 < other.loss < _CLOSE_CUBE)


def coach_at(level: str, cube_rules: CubeRules = OUR_CUBE_RULES) -> Coach:
    return _coach(level, cube_rules)


_coach = cache(Coach)


def _end_of(position: Position, plays: Sequence[Play]) -> Position:
    for play in plays:
        position = position.apply(play)
    if position.stage.in_chain:
        raise IllegalPlayError(Message("coach.stops_short", awaiting=position.awaiting))
    return position


def _why_best(best: Option, rivals: Sequence[Option]) -> Message:
    if not rivals:
        return Message("coach.forced")
    return hint_reason(best, rivals[0], close=rivals[0].loss < _CLOSE_PLAY)


def _worth(position: Position, value: float) -> float:
    return 2 * value - 1 if position.match else value


def _gammons(outcomes: Sequence[float] | None) -> tuple[float, float]:
    return (sum(outcomes[1:3]), sum(outcomes[4:6])) if outcomes else (0.0, 0.0)


def _board(end: Position, side: Side) -> Array:
    """Return the board of a chain that is over, for the side that played it."""
    board = board_of(end.checkers(side), end.checkers(side.other))
    board[AGAIN] = end.turn is side and not end.winner
    return board


def _in_full(evaluator: Evaluator, board: Array) -> Result:
    return evaluator.rank(board, 1)[0]


def _found(start: Position | HalfPlayed, result: Result) -> Option:
    stages, end = plays_of(start, result.moves)
    position, made = stage_of(start)
    return replace(_option(position, tuple(play for _, play in stages), end, result), made=made)


def _option(position: Position, plays: tuple[Play, ...], end: Position, result: Result) -> Option:
    outputs = result.outputs.tolist()
    gammons = _gammons(outputs if position.rules.scoring == "gammons" else None)
    return Option(position, plays, end, chance_to_win(result.outputs), gammons, result.worth)


def _differ(one: Array, other: Array) -> bool:
    """Say whether two results differ in their hits, the new throw, two points held, or many checkers."""
    mine, yours = one[:THEIRS], other[:THEIRS]
    return bool(
        (one[THEIRS:] != other[THEIRS:]).any()
        or ((mine[1:BAR] > 1) != (yours[1:BAR] > 1)).sum() >= 2
        or np.abs(mine - yours).sum() >= 2 * _FAR_APART
    )
