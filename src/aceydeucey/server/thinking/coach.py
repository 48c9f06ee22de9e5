"""The coach's work in the engine's processes. The engine is imported there, and never by the server."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from aceydeucey.app.views.coaching import option_view
from aceydeucey.coach.advice import Verdict
from aceydeucey.coach.review import Moment, Passage, judge_passage
from aceydeucey.rules import HalfPlayed, Play, Position
from aceydeucey.store import Json

if TYPE_CHECKING:
    from aceydeucey.coach.rollouts import Study
    from aceydeucey.simulation.rollout import Trial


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
