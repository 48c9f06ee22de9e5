"""A game's present moment, drawn as `aceydeucey show` draws a position."""

from dataclasses import replace

from aceydeucey.diagrams import diagram
from aceydeucey.rl.actions import Moment
from aceydeucey.rules import Play, Side, sentence, stage_of
from aceydeucey.terminal.board import ASCII, draw
from aceydeucey.text import say


def as_text(moment: Moment) -> str:
    position, made = stage_of(moment)
    shown, turn = replace(position, white=moment.white, black=moment.black), position.turn
    board = draw(shown, ASCII, {side: side.label for side in Side}, near=turn, numbering=turn)
    so_far = say("rl.has_moved", play=Play(made)) if made else ""
    return f"{board.plain}\n{sentence(position.awaiting + so_far)} Points are {turn.label}'s."


def as_svg(moment: Moment) -> str:
    """The stage's first position, with an arrow for each step made since."""
    return diagram(*stage_of(moment))
