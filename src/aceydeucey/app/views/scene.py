"""A game as the page draws it: a scene for one instant, and a beat for each thing that happens."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import cast

from msgspec.structs import replace

from aceydeucey.app.friend import Sides
from aceydeucey.app.protocol.board import (
    Beat,
    BeatKind,
    Checkers,
    Cube,
    Die,
    DieState,
    Scene,
    StageName,
    StageState,
    StageView,
    Trail,
)
from aceydeucey.app.views.choices import moves
from aceydeucey.app.views.tips import tips_for
from aceydeucey.narration.narrator import Narrator, loss, shortfall
from aceydeucey.rules import RESERVE, Position, Side, StageKind
from aceydeucey.table import ChainStage, EventKind, TableGame, Update

_RECENT = 32
"""One moment is drawn several times over: in a beat and in the view, and for each player."""
_STATES: dict[str, StageState] = {"over": "done", "now": "now", "ahead": "next", "lost": "lost"}
_BEATS: dict[EventKind, BeatKind] = {
    "decide": "opening",
    "throw": "throw",
    "step": "step",
    "name": "name",
    "stage": "stage",
    "end": "end",
    **dict.fromkeys(("undo", "take-back", "correct"), "undo"),
    **dict.fromkeys(("double", "take", "drop", "resign", "accept"), "cube"),
    "decline": "declined",
}


def checkers(position: Position) -> Checkers:
    places = RESERVE + position.rules.acey_deucey
    return {side: position.checkers(side)[:places] for side in Side}


def cube_view(position: Position) -> Cube | None:
    return Cube(*position.cube) if position.cube else None


@lru_cache(_RECENT)
def scene(mine: Sides, game: TableGame, *, past: bool = False) -> Scene:
    return replace(bare_scene(game), trail=_trail(mine, game, past))


@lru_cache(_RECENT)
def bare_scene(game: TableGame) -> Scene:
    position, chain = game.position, game.chain
    return Scene(
        checkers=checkers(position),
        pips={side: position.pips(side) for side in Side},
        cube=cube_view(position),
        side=game.line.side if game.line else position.turn,
        chain=[_stage(stage) for stage in chain],
        loss=loss(chain),
        trail=None,
    )


def _stage(stage: ChainStage) -> StageView:
    unused: DieState = "lost" if stage.reason or stage.state == "lost" else "ready"
    dice = [Die(face, "used" if used else unused) for face, used in zip(stage.dice, stage.used, strict=True)]
    kind = "again" if stage.kind is StageKind.ROLL else cast(StageName, stage.kind)
    return StageView(kind, _STATES[stage.state], dice)


def _trail(mine: Sides, game: TableGame, past: bool) -> Trail | None:
    """The last turn's moves, which stay marked until the other side moves. A player's own are not marked."""
    if not past and (line := game.line) and mine == (line.side,) and any(it.step for it in line.events):
        return None  # the usual case, which needs no earlier line
    turns = groupby((line for line in game.lines_backwards() if line.is_throw), lambda line: line.side)
    for age, (side, lines) in enumerate(turns):
        turn = [next(lines)] if past else list(lines)
        steps = tuple(event.step for line in turn for event in line.events if event.step)
        in_hand = not (past or age or turn[0].closed) and side in mine
        if in_hand and not steps:
            continue
        own = in_hand or (not past and mine == (side,))
        return None if own else Trail(side, moves(steps))
    return None


def beats(narrator: Narrator, updates: Iterable[Update], *, with_tips: bool = True) -> list[Beat]:
    return [_beat(narrator, update, with_tips) for update in updates if update.event.kind in _BEATS]


def _beat(narrator: Narrator, update: Update, with_tips: bool) -> Beat:
    event, game = update
    chain = game.chain
    return Beat(
        kind="lost" if event.kind == "stage" and shortfall(chain) else _BEATS[event.kind],
        side=event.side,
        scene=scene(narrator.mine, game),
        say=narrator.announcement(update, chain),
        caption=narrator.caption(update),
        move=moves((event.step,))[0] if event.step else None,
        dice=event.dice or (),
        draw=game.draws - 1 if event.drew_dice else None,
        automatic=event.automatic or bool(event.side and event.side not in narrator.mine),
        tips=tips_for(event, chain, event.side in narrator.mine) if with_tips else [],
    )
