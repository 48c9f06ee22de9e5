"""A reason's marks on the board, and the replies to its plays, as the page draws them."""

from typing import TYPE_CHECKING, Literal

from aceydeucey.app.protocol.reasons import ComparedPlay, ReasonMark, Replies, Reply, Why
from aceydeucey.app.views.choices import moves
from aceydeucey.app.views.scene import checkers, cube_view
from aceydeucey.coach.advice import Compared, Option, Reason
from aceydeucey.rules import Position
from aceydeucey.text import Message

if TYPE_CHECKING:
    from aceydeucey.coach.replies import Outcome


def why_view(option: Option) -> Why | None:
    if not isinstance(reason := option.reason, Reason):
        return None
    better, other = _compared(reason.better, "better"), _compared(reason.other, "worse")
    return Why(option.side, reason.topic, better, other)


def _compared(play: Compared, kind: Literal["better", "worse"]) -> ComparedPlay:
    return ComparedPlay(play.text, str(play.end), play.win, _marks(play, kind))


def marks_for(option: Option, reason: Message | None) -> list[ReasonMark]:
    """What a reason speaks of in one of its two plays."""
    if not isinstance(reason, Reason):
        return []
    return (
        _marks(reason.better, "better") if option.end == reason.better.end else _marks(reason.other, "worse")
    )


def _marks(play: Compared, kind: Literal["better", "worse"]) -> list[ReasonMark]:
    opposing = [ReasonMark(place, "opposing") for place in sorted(play.opposing - play.own)]
    return [*opposing, *(ReasonMark(place, kind) for place in sorted(play.own))]


def replies_view(end: Position, outcomes: "list[Outcome]") -> Replies:
    throws = [
        Reply(
            dice=option.start.stage.dice,
            text=option.text,
            arrows=moves(tuple(option.steps)),
            hits=any(step.hit for step in option.steps),
            win=win,
            worth=worth,
        )
        for option, _, win, worth in outcomes
    ]
    worth = sum(each.chance * each.worth for each in outcomes)
    return Replies(checkers(end), cube_view(end), end.turn, worth, throws)
