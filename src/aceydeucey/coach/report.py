"""A review as JSON."""

from typing import Any

from aceydeucey.coach.advice import MARKS, Verdict
from aceydeucey.coach.review import Decision, Review
from aceydeucey.rules import Side

Json = dict[str, Any]

FORMAT = "aceydeucey review 1"


def verdict_json(verdict: Verdict) -> Json:
    return {
        "side": verdict.made.side,
        "position": str(verdict.made.start),
        "play": verdict.made.text,
        "best": verdict.best.text,
        "forced": not verdict.counts,
        "loss": round(verdict.loss, 6),
        "mark": verdict.mark,
        "stages": [{"stage": str(stage), "loss": round(loss, 6)} for stage, loss in verdict.stages],
        "reason": str(verdict.made.reason) if verdict.loss else "",
    }


def decision_json(review: Review, decision: Decision) -> Json:
    return {
        "line": decision.line,
        **verdict_json(decision.verdict),
        "luck": None if decision.luck is None else round(review.shown(decision.luck), 6),
        "white_wins": round(decision.white_wins, 6),
    }


def review_json(review: Review) -> Json:
    def side_json(side: Side) -> Json:
        rating = review.rating(side)
        return {
            "rating": None if rating.number is None else round(rating.number, 3),
            "word": rating.word,
            "decisions": rating.decisions,
            **{mark: len(review.marked(side, mark)) for mark in MARKS},
            "errors": round(review.errors(side), 6),
            "luck": round(review.luck(side), 6),
        }

    return {
        "winner": review.game.winner,
        "points": review.game.points,
        "plays_missing": review.game.plays_missing,
        "sides": {side: side_json(side) for side in Side},
        "ledger": {name: round(part, 6) for name, part in review.ledger._asdict().items()},
        "decisions": [decision_json(review, decision) for decision in review.decisions],
    }
