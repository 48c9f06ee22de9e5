"""A game as the page draws it: a scene for one instant, and a beat for each thing that happens."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from aceydeucey.app.views import narration
from aceydeucey.app.views.choices import moves
from aceydeucey.app.views.tips import tips_for
from aceydeucey.rules import Position, Side, StageKind
from aceydeucey.store import Json
from aceydeucey.table import ChainStage, EventKind, Setup, TableGame, Update, chain_of

_RECENT = 32
"""One moment is drawn several times over: in a beat and in the view, and for each player."""
_STATES = {"over": "done", "now": "now", "ahead": "next", "lost": "lost"}
_BEATS: dict[EventKind, str] = {
    "decide": "opening",
    "throw": "throw",
    "step": "step",
    "name": "name",
    "stage": "stage",
    "end": "end",
    **dict.fromkeys(("undo", "take-back", "correct"), "undo"),
    **dict.fromkeys(("double", "take", "drop", "resign", "accept", "decline"), "cube"),
}


def checkers(position: Position) -> Json:
    return {side: position.checkers(side) for side in Side}


@lru_cache(_RECENT)
def links_of(game: TableGame) -> list[ChainStage]:
    return chain_of(game.line) if game.line and game.line.is_throw else []


def scene(setup: Setup, game: TableGame, *, past: bool = False) -> Json:
    return _board(game) | {"trail": _trail(setup, game, past)}


@lru_cache(_RECENT)
def _board(game: TableGame) -> Json:
    position, links = game.position, links_of(game)
    return {
        "checkers": checkers(position),
        "pips": {side: position.pips(side) for side in Side},
        "cube": position.cube and position.cube._asdict(),
        "side": game.line.side if game.line else position.turn,
        "chain": [_link(link) for link in links],
        "loss": narration.loss(links),
    }


def _link(link: ChainStage) -> Json:
    unused = "lost" if link.reason or link.state == "lost" else "ready"
    dice = zip(link.dice, link.used, strict=True)
    return {
        "kind": "again" if link.kind is StageKind.ROLL else link.kind,
        "state": _STATES[link.state],
        "dice": [{"face": face, "state": "used" if used else unused} for face, used in dice],
    }


def _trail(setup: Setup, game: TableGame, past: bool) -> Json | None:
    """The last turn's moves, which stay marked until the other side moves. A player's own are not marked."""
    turns = groupby((line for line in game.lines_backwards() if line.is_throw), lambda line: line.side)
    for age, (side, lines) in enumerate(turns):
        turn = [next(lines)] if past else list(lines)
        steps = tuple(event.step for line in turn for event in line.events if event.step)
        in_hand = not (past or age or turn[0].closed) and setup.seat(side).is_person
        if in_hand and not steps:
            continue
        own = in_hand or (not past and setup.people == [side])
        return None if own else {"side": side, "moves": moves(steps)}
    return None


def beats(setup: Setup, updates: Iterable[Update], *, with_tips: bool = True) -> list[Json]:
    return [_beat(setup, update, with_tips) for update in updates if update.event.kind in _BEATS]


def _beat(setup: Setup, update: Update, with_tips: bool) -> Json:
    event, game = update
    links = links_of(game)
    return {
        "kind": "lost" if event.kind == "stage" and narration.shortfall(links) else _BEATS[event.kind],
        "side": event.side,
        "scene": scene(setup, game),
        "say": narration.announcement(setup, event, game, links),
        "caption": narration.caption(setup, event, game),
        "move": moves((event.step,))[0] if event.step else None,
        "dice": event.dice or (),
        "draw": game.draws - 1 if event.drew_dice else None,
        "automatic": event.automatic or bool(event.side and not setup.seat(event.side).is_person),
        "tips": tips_for(event, links, event.side in setup.people) if with_tips else [],
    }
