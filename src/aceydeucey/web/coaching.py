"""The coach's answers as the page draws them. The functions that ask the engine run in its processes."""

from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from aceydeucey.coach import report
from aceydeucey.coach.advice import Option, Verdict, mark_for
from aceydeucey.coach.review import Moment, Passage, Review, judge_passage
from aceydeucey.rules import HalfPlayed, Play, Position
from aceydeucey.store import Json
from aceydeucey.web.choices import moves
from aceydeucey.web.scene import checkers

if TYPE_CHECKING:
    from aceydeucey.coach.rollouts import Study
    from aceydeucey.simulation.rollout import Trial


def position_view(position: Position) -> Json:
    return {
        "text": str(position),
        "checkers": checkers(position),
        "cube": position.cube and position.cube._asdict(),
        "turn": position.turn,
        "dice": position.stage.dice,
    }


def option_view(option: Option) -> Json:
    """An option with the board before each of its stages, and the moves to draw on that board."""
    stages = []
    for index, (position, play) in enumerate(option.stages()):
        if position.stage.dice:
            made = () if index else option.made
            half, rest = HalfPlayed(position, made), Play(play.steps[len(made) :])
            text = "{}{}: {}".format(*position.stage.dice, rest) if index else str(rest)
            board = checkers(replace(position, white=half.white, black=half.black))
            stages.append(
                {"text": text, "dice": position.stage.dice, "checkers": board, "arrows": moves(rest.steps)}
            )
    return {
        "text": option.text,
        "win": option.win,
        "loss": option.loss,
        "mark": mark_for(option.loss),
        "reason": option.reason,
        "stages": stages,
    }


def verdict_view(verdict: Verdict) -> Json:
    return {
        "position": position_view(verdict.made.start),
        "side": verdict.made.side,
        "made": option_view(verdict.made),
        "best": option_view(verdict.best),
        "forced": not verdict.counts,
        "warns": verdict.warns,
        "split": verdict.split,
    }


def review_view(review: Review, names: report.Names) -> Json:
    def moment_view(moment: Moment) -> Json:
        luck = "" if moment.luck is None else report.amount(review, review.shown(moment.luck))
        return verdict_view(moment.verdict) | {
            "line": moment.line,
            "luck": luck,
            "white_wins": moment.white_wins,
        }

    return {
        "result": report.result_text(review, names),
        "summary": report.luck_and_skill(review),
        "figures": report.sides_table(review),
        "start_win": review.ends.start_win,
        "moments": [moment_view(moment) for moment in review.moments],
    }


def hint(start: Position | HalfPlayed, level: str) -> Json:
    from aceydeucey.coach.valuer import valuer

    return {"options": [option_view(option) for option in valuer(level).hint(start)]}


def analysis(position: Position, level: str) -> Json:
    from aceydeucey.coach.valuer import valuer

    valuation, side = valuer(level).engine.value(position), position.turn.label
    summary = f"{side} wins {valuation.win:.1%} of games, for {valuation.equity:+.3f} points a game."
    if valuation.value is not None:
        match, cube = (
            f"wins the match {valuation.value:.1%} of the time",
            f"has {valuation.value:+.3f} with the cube",
        )
        summary += f" {side} {match if position.match else cube}."
    return hint(position, level) | {"summary": summary}


def verdict(position: Position, plays: tuple[Play, ...], level: str) -> Verdict:
    from aceydeucey.coach.valuer import valuer

    return valuer(level).verdict(position, plays)


def judge_passages(some: list[Passage]) -> list[list[Moment]]:
    return [judge_passage(passage) for passage in some]


class Wanted(NamedTuple):
    """A rollout, in terms that the server can hold without loading the engine."""

    position: Position
    plays: tuple[str, ...]
    seed: int


@lru_cache(maxsize=8)
def _study(wanted: Wanted) -> "Study":
    from aceydeucey.coach.rollouts import Study

    return Study.of(wanted.position, wanted.seed, plays=wanted.plays)


def rollout_batches(wanted: Wanted) -> list[range]:
    return _study(wanted).rollout.batches()


def roll_out(wanted: Wanted, batch: range) -> "list[Trial]":
    return _study(wanted).rollout.play(batch)


def rollout_news(wanted: Wanted, trials: "list[Trial]") -> Json:
    study = _study(wanted)
    standing = study.rollout.standing(trials)
    side = study.rollout.side
    told = study.report(standing) | {"side": side.label, "match": bool(wanted.position.match)}
    return {"progress": standing.progress, "done": standing.done, "rollout": told}
