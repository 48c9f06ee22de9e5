"""The coach's answers as the page draws them."""

from aceydeucey.app.views.choices import moves
from aceydeucey.app.views.scene import checkers
from aceydeucey.coach import report
from aceydeucey.coach.advice import Option, Verdict, mark_for
from aceydeucey.coach.review import Moment, Review
from aceydeucey.rules import HalfPlayed, Play, Position
from aceydeucey.store import Json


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
            text = f"{position.stage.digits}: {rest}" if index else str(rest)
            board = checkers(half.board)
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
