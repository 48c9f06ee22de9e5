"""Asking a player for a decision. Questions and answers pickle, so it can be in another process."""

from typing import NamedTuple

from aceydeucey.players import Player, ask_doubles, ask_play, ask_resignation, ask_takes
from aceydeucey.rules import HalfPlayed, Play, Position, Side, Step
from aceydeucey.table.events import Action
from aceydeucey.table.game import Phase


class Question(NamedTuple):
    """All that a player is told. Give `seq` back to `Table.act` as `seen`, to drop a late answer."""

    seq: int
    side: Side
    phase: Phase
    position: Position
    steps: tuple[Step, ...] = ()
    offer: int = 0


def answer(player: Player, question: Question) -> Action:
    side, position = question.side, question.position
    match question.phase:
        case "throw":
            return Action("double" if ask_doubles(player, position) else "throw", side)
        case "doubled":
            return Action("take" if ask_takes(player, position) else "drop", side)
        case "resignation":
            scores = (score for score in position.rules.win_scores if score >= question.offer)
            least = next((it for it in scores if ask_resignation(player, position, side.other, it)), 0)
            return Action("accept", side) if least == question.offer else Action("decline", side, score=least)
        case "done":
            return Action("done", side)
    play = ask_play(player, position)
    if play.named:
        return Action("name", side, double=play.named, automatic=True)
    steps = _rest_of(play, HalfPlayed(position, question.steps))
    return Action("move", side, steps=steps, automatic=True) if steps else Action("undo", side)


def _rest_of(play: Play, half: HalfPlayed) -> tuple[Step, ...] | None:
    """Return the steps from a half-played stage to the result of `play`, or None if it is out of reach."""
    if not half.steps:
        return play.steps
    goal = half.position.apply(play)
    ways = (way for way in half.plays() if half.position.apply(way) == goal)
    return next((way.steps[len(half.steps) :] for way in ways), None)
