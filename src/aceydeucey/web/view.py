"""All that the page is told of a table. The page knows no rules, so this says what may be done."""

from aceydeucey.rules import Side
from aceydeucey.store import Json
from aceydeucey.table import Game, Seat, Setup, Table, namings
from aceydeucey.web import narration
from aceydeucey.web.choices import choices
from aceydeucey.web.friend import Sides, as_seen_by
from aceydeucey.web.scene import scene


def acting_side(game: Game, mine: Sides) -> Side:
    """Return the side that the people at this device act for now."""
    return game.to_act if game.to_act and game.to_act in mine else (mine or [Side.WHITE])[0]


def can_finish(table: Table) -> bool:
    game = table.game
    return game.both_home and game.phase in ("throw", "move", "name", "done") and not table.setup.manual_dice


def view(table: Table, mine: Sides, may_help: bool) -> Json:
    """Return the table as it is for the page that acts for the sides in `mine`."""
    setup, game, standing = as_seen_by(table.setup, mine), table.game, table.standing
    position, near = game.position, (mine or [Side.WHITE])[0]
    side = acting_side(game, mine)
    across = table.setup.apart and game.to_act and game.to_act not in mine
    phase = "wait" if across or table.seed_due or table.question() else game.phase
    scored = setup.start.match or len(table.setup.people) == 2 or game.number > 1
    return {
        "table": table.id,
        "seq": table.seq,
        "seats": {each: _seat(setup.seat(each)) for each in Side},
        "near": near,
        "mine": mine,
        "terms": narration.terms(setup, position, game.helped),
        "score": dict(zip(Side, standing.score, strict=True)) if scored else None,
        "scene": scene(setup, game),
        "phase": phase,
        "side": game.to_act or side,
        "choices": choices(game.half_played) if phase == "move" and game.half_played else None,
        "namings": [naming._asdict() for naming in namings(position)] if phase == "name" else [],
        "can": {
            "undo": game.can_undo and phase != "wait",
            "take_back": table.can_take_back(side),
            "double": game.can_double and phase != "wait",
            "finish": may_help and can_finish(table),
            "hint": may_help,
            "correct": table.can_correct,
        },
        "helped": game.helped,
        "manual": setup.manual_dice,
        "resignations": [
            {"score": score, "label": narration.worth(position, score)} for score in position.rules.win_scores
        ],
        "offer": f"{narration.worth(position, game.offer)}." if game.offer else "",
        "result": _result(setup, table),
        "dice_check": _dice_check(table),
        "position": str((game.half_played or game).position),
        "description": narration.describe(setup, game),
        "lesson": None,
    }


def _seat(seat: Seat) -> Json:
    return {
        "name": seat.name,
        "level": seat.player if seat.kind == "computer" else "",
        "person": seat.is_person,
    }


def _dice_check(table: Table) -> Json | None:
    game = table.game
    if not game.seal:
        return None
    return game.seal.to_json() | {"game": game.number, "due": table.seed_due, "drawn": game.drawn}


def _result(setup: Setup, table: Table) -> Json | None:
    game, standing = table.game, table.standing
    if not (result := game.result):
        return None
    helped = " The game is marked as helped." if result.helped else ""
    return {
        "title": narration.does(setup, result.winner, "win"),
        "points": result.points,
        "why": narration.why_it_scores(setup, game.position, result) + helped,
        "standing": narration.standing_text(setup, standing),
        "final": standing.finished,
    }
