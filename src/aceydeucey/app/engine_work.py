"""What a runner runs. It is handed positions, and never a table or its dice. Only this loads the engine."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from aceydeucey import engine
from aceydeucey.app.protocol.coaching import Analysis, Hint, RolloutFigures, RolloutRow
from aceydeucey.app.protocol.reasons import Replies
from aceydeucey.app.views.coaching import option_view
from aceydeucey.app.views.reasons import replies_view
from aceydeucey.coach.advice import Verdict
from aceydeucey.coach.review import Decision, LineToJudge, judge_line
from aceydeucey.coach.stored import StoredDecision, restored
from aceydeucey.players import Player, heuristic, load_bot
from aceydeucey.rules import HalfPlayed, Play, Position, Rules, Side
from aceydeucey.rules.stakes import OUR_CUBE_RULES, CubeRules
from aceydeucey.table import Action, Question, Seat, answer
from aceydeucey.text import say

if TYPE_CHECKING:
    from aceydeucey.coach.coach import Coach
    from aceydeucey.coach.rollouts import Comparison


@cache
def _player(seat: Seat) -> Player:
    if seat.kind == "bot":
        return load_bot(seat.player)
    return heuristic if seat.player == "heuristic" else engine.Engine(seat.player)


def _coach(level: str, cube_rules: CubeRules = OUR_CUBE_RULES) -> "Coach":
    from aceydeucey.coach.coach import coach_at

    return coach_at(level, cube_rules)


def warm_up(rules: Rules) -> None:
    engine.warm_up(rules)


def warm_up_first_move(rules: Rules) -> None:
    engine.Engine("club")(Position.start(rules).throw(6, 5))


def warm_up_search(rules: Rules) -> None:
    from aceydeucey.engine.player import warm_up_search

    warm_up_search(rules)


def build_bearoff_part(rules: Rules) -> bool:
    from aceydeucey.engine.bearoff import build_part

    return build_part(rules)


def decide(seat: Seat, question: Question) -> Action:
    return answer(_player(seat), question)


def expected_turns(position: Position) -> dict[Side, float | None]:
    return {side: engine.expected_turns(position, side) for side in Side}


def hint(start: Position | HalfPlayed, level: str, cube_rules: CubeRules = OUR_CUBE_RULES) -> Hint:
    return Hint([option_view(option) for option in _coach(level, cube_rules).hint(start)])


def analysis(position: Position, level: str) -> Analysis:
    valuation, side = _coach(level).engine.value(position), position.turn.label
    summary = say("coach.valuation", side=side, win=valuation.win, equity=valuation.equity)
    if valuation.value is not None:
        key = "coach.match_value" if position.match else "coach.cube_value"
        summary += " " + say(key, side=side, value=valuation.value)
    return Analysis(hint(position, level).options, summary)


def replies(end: Position, side: Side, level: str, cube_rules: CubeRules) -> Replies:
    from aceydeucey.coach.replies import outcomes

    return replies_view(end, outcomes(_coach(level, cube_rules), end, side))


def verdict(position: Position, plays: tuple[Play, ...], level: str) -> Verdict:
    return _coach(level).verdict(position, plays)


def verdict_on_a_try(
    position: Position, plays: tuple[Play, ...], level: str, cube_rules: CubeRules
) -> Verdict:
    coach = _coach(level, cube_rules)
    return coach.justified(coach.verdict(position, plays))


def judge_lines(some: list[LineToJudge]) -> list[Decision]:
    return [decision for item in some for decision in judge_line(item)]


def restore(some: list[StoredDecision]) -> list[Decision]:
    return list(map(restored, some))


def restore_with_reasons(level: str, cube_rules: CubeRules, some: list[StoredDecision]) -> list[Decision]:
    return [it._replace(verdict=_coach(level, cube_rules).explained(it.verdict)) for it in restore(some)]


class RolloutPlan(NamedTuple):
    """A rollout, in terms that can be held without loading the engine."""

    position: Position
    plays: tuple[str, ...]
    seed: int
    cube_rules: CubeRules


@lru_cache(maxsize=8)
def _comparison(plan: RolloutPlan) -> "Comparison":
    from aceydeucey.coach.rollouts import Comparison

    return Comparison.of(plan.position, plan.seed, plays=plan.plays, cube_rules=plan.cube_rules)


def rollout_batches(plan: RolloutPlan) -> tuple[int, list[range]]:
    """Return how many options there are, and the runs of games after each of which there are figures."""
    rollout = _comparison(plan).rollout
    return len(rollout.starts), rollout.batches()


def roll_out(plan: RolloutPlan, some: list[tuple[int, int]]) -> list[tuple[float, float]]:
    return [_comparison(plan).rollout.play_one(game, option) for game, option in some]


def rollout_figures(plan: RolloutPlan, outcomes: list[tuple[float, float]]) -> tuple[float, RolloutFigures]:
    comparison = _comparison(plan)
    options = len(comparison.names)
    trials = [outcomes[at : at + options] for at in range(0, len(outcomes), options)]
    standing = comparison.rollout.standing(trials)
    told = comparison.report(standing)
    rows = [RolloutRow(it["play"], it["win"], it["value"], it["interval"]) for it in told["options"]]
    side, match = comparison.rollout.side, bool(plan.position.match)
    return standing.progress, RolloutFigures(rows, standing.games, told["conclusion"], side, match)
