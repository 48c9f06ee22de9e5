"""Typed play at a live table, where a stage may be half played and the text may stop anywhere."""

import re
from typing import NamedTuple

from aceydeucey.rules import HalfPlayed, IllegalPlayError, Play, Position, StageKind, Step
from aceydeucey.rules.chain import split_dice, wrong_dice
from aceydeucey.rules.typed import read_hops, tidy
from aceydeucey.text import Message

_LONE_DIE = re.compile(r"^([1-6])(?=$| ?:| \w+[/-])")  # "5" names 5-5, with or without moves after it


class Typed(NamedTuple):
    """The further steps and namings that a text holds, the stage where it stops, and that stage's steps."""

    plays: list[Play]
    position: Position
    made: tuple[Step, ...]


def read_plays(position: Position, made: tuple[Step, ...], text: str) -> Typed:
    """Read `text`, in a stage that began at `position` and has the steps `made`."""
    plays = []
    parts = [part.strip() for part in tidy(text).removesuffix(";").split(";")]
    if parts[1:] and not made and _passes_stage_before(position, parts[0]):
        del parts[0]
    for index, part in enumerate(parts):
        if index:
            position, made = HalfPlayed(position, made).finish(), ()
        naming = position.stage.kind is StageKind.NAME
        dice, moves = split_dice(position, _LONE_DIE.sub(r"\1\1", part) if naming else part)
        if naming:
            if not dice or not dice.is_double:
                raise IllegalPlayError(Message("table.name_first"))
            plays.append(Play(named=dice.dice[0]))
            position = position.apply(plays[-1])
        if not position.stage.dice:
            raise IllegalPlayError(Message("table.runs_on"))
        if dice and dice.dice != position.stage.dice:
            raise IllegalPlayError(wrong_dice(position.stage, dice))
        if moves or not naming:
            steps = HalfPlayed(position, made).read(moves)
            plays.append(Play(steps))
            made += steps
    return Typed(plays, position, made)


def _passes_stage_before(position: Position, part: str) -> bool:
    """Say whether `part` is the pass of the double before this complement, which a table makes by itself."""
    if position.stage.kind is not StageKind.COMPLEMENT or not any(position.mover.steps()):
        return False
    dice, moves = split_dice(position, part)
    return not read_hops(moves) and (not dice or dice.dice == (7 - position.stage.dice[0],) * 2)
