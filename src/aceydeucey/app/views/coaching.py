"""The coach's answers as the page draws them."""

from aceydeucey.app.protocol.coaching import OptionStage, OptionView, PositionView, VerdictView
from aceydeucey.app.views.choices import moves
from aceydeucey.app.views.reasons import marks_for, why_view
from aceydeucey.app.views.scene import checkers, cube_view
from aceydeucey.coach.advice import Option, Verdict, mark_for
from aceydeucey.rules import HalfPlayed, Play, Position
from aceydeucey.text import Message, say


def position_view(position: Position) -> PositionView:
    return PositionView(
        str(position), checkers(position), cube_view(position), position.turn, position.stage.dice
    )


def option_view(option: Option, reason: Message | None = None) -> OptionView:
    """An option with the board before each of its stages, and what to draw on that board.

    `reason` is another option's, which speaks of this one too.
    """
    stages, marks = [], marks_for(option, reason or option.reason)
    for index, (position, play) in enumerate(option.stages()):
        if position.stage.dice:
            made = () if index else option.made
            half, rest = HalfPlayed(position, made), Play(play.steps[len(made) :])
            text = f"{position.stage.digits}: {rest}" if index else str(rest)
            stages.append(
                OptionStage(text, position.stage.dice, checkers(half.board), moves(rest.steps), marks)
            )
    text = say("coach.cube.too_good_heading") if option.too_good else option.text
    return OptionView(
        text=text,
        end=str(option.end),
        named=option.named,
        win=option.win,
        gammons=option.gammons if option.start.rules.scoring == "gammons" else (),
        loss=option.loss,
        mark=mark_for(option.loss),
        reason=str(option.reason or ""),
        why=why_view(option),
        stages=stages,
    )


def verdict_view(verdict: Verdict) -> VerdictView:
    return VerdictView(
        position=position_view(verdict.made.start),
        side=verdict.made.side,
        made=option_view(verdict.made),
        best=option_view(verdict.best, verdict.made.reason),
        forced=not (verdict.counts or verdict.made.is_cube),
        warns=verdict.warns,
        split=str(verdict.split or ""),
    )
