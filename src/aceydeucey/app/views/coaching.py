"""The coach's answers as the page draws them."""

from msgspec.structs import asdict

from aceydeucey.app.protocol.coaching import (
    GameReview,
    MomentView,
    OptionStage,
    OptionView,
    PositionView,
    VerdictView,
)
from aceydeucey.app.views.choices import moves
from aceydeucey.app.views.scene import checkers, cube_view
from aceydeucey.coach.advice import Option, Verdict, mark_for
from aceydeucey.coach.review import Decision, Review
from aceydeucey.narration import review as words
from aceydeucey.rules import HalfPlayed, Play, Position
from aceydeucey.text import say


def position_view(position: Position) -> PositionView:
    return PositionView(
        str(position), checkers(position), cube_view(position), position.turn, position.stage.dice
    )


def option_view(option: Option) -> OptionView:
    """An option with the board before each of its stages, and the moves to draw on that board."""
    stages = []
    for index, (position, play) in enumerate(option.stages()):
        if position.stage.dice:
            made = () if index else option.made
            half, rest = HalfPlayed(position, made), Play(play.steps[len(made) :])
            text = f"{position.stage.digits}: {rest}" if index else str(rest)
            stages.append(OptionStage(text, position.stage.dice, checkers(half.board), moves(rest.steps)))
    text = say("coach.cube.too_good_heading") if option.too_good else option.text
    return OptionView(text, option.win, option.loss, mark_for(option.loss), str(option.reason or ""), stages)


def verdict_view(verdict: Verdict) -> VerdictView:
    return VerdictView(
        position=position_view(verdict.made.start),
        side=verdict.made.side,
        made=option_view(verdict.made),
        best=option_view(verdict.best),
        forced=not verdict.counts,
        warns=verdict.warns,
        split=str(verdict.split or ""),
    )


def review_view(number: int, review: Review, names: words.Names) -> GameReview:
    def decision_view(decision: Decision) -> MomentView:
        luck = "" if decision.luck is None else words.amount(review, review.shown(decision.luck))
        verdict = asdict(verdict_view(decision.verdict))
        return MomentView(**verdict, line=decision.line, luck=luck, white_wins=decision.white_wins)

    return GameReview(
        number=number,
        result=words.result_text(review, names),
        summary=words.luck_and_skill(review),
        figures=words.sides_table(review),
        start_win=review.ends.start_win,
        moments=[decision_view(decision) for decision in review.decisions],
    )
