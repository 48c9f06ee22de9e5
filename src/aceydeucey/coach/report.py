"""A review as JSON."""

from typing import Any

from aceydeucey.coach.advice import MARKS, Verdict
from aceydeucey.coach.rating import Rating
from aceydeucey.coach.review import Decision, MatchReview, Review, Totals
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


def decision_json(review: Totals, decision: Decision) -> Json:
    return {
        "line": decision.line,
        **verdict_json(decision.verdict),
        "luck": None if decision.luck is None else round(review.shown(decision.luck), 6),
        "white_wins": round(decision.white_wins, 6),
    }


def _rating_json(rating: Rating) -> Json:
    number = None if rating.number is None else round(rating.number, 3)
    return {"rating": number, "word": rating.word, "decisions": rating.decisions}


def _totals_json(review: Review | MatchReview) -> Json:
    def side_json(side: Side) -> Json:
        return {
            **_rating_json(review.rating(side)),
            "checker_play": _rating_json(review.rating(side, cube=False)),
            "cube": _rating_json(review.rating(side, cube=True)),
            **{mark: len(review.marked(side, mark)) for mark in MARKS},
            "errors": round(review.errors(side), 6),
            "luck": round(review.luck(side), 6),
        }

    return {
        "winner": review.winner,
        "sides": {side: side_json(side) for side in Side},
        "ledger": {name: round(part, 6) for name, part in review.ledger._asdict().items()},
    }


def review_json(review: Review) -> Json:
    return {
        **_totals_json(review),
        "points": review.game.points,
        "plays_missing": review.game.plays_missing,
        "decisions": [decision_json(review, decision) for decision in review.decisions],
    }


def match_json(review: MatchReview) -> Json:
    record = review.record
    worst = [
        {"game": review.game_of(decision), **decision_json(review, decision)}
        for side in Side
        for decision in review.worst(side)
    ]
    return {
        "format": FORMAT,
        "level": review.level,
        "white": record.white,
        "black": record.black,
        "games": list(map(review_json, review.games)),
        "whole": {**_totals_json(review), "score": record.score, "worst": worst},
        "problems": [problem.to_json() for problem in record.problems],
    }
