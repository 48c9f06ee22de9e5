"""All that the page is told of a table. The page knows no rules, so this says what may be done."""

from aceydeucey.app.friend import Sides
from aceydeucey.app.views import narration
from aceydeucey.app.views.choices import choices
from aceydeucey.app.views.scene import scene
from aceydeucey.rules import Side
from aceydeucey.store import Json
from aceydeucey.table import Seat, Setup, Table, TableGame, namings


def acting_side(game: TableGame, mine: Sides) -> Side:
    """Return the side that the people at this device act for now."""
    return game.to_act if game.to_act and game.to_act in mine else (mine or [Side.WHITE])[0]


def can_finish(table: Table) -> bool:
    game = table.game
    return game.both_home and game.phase in ("throw", "move", "name", "done") and not table.setup.manual_dice


def common_view(table: Table, may_help: bool) -> Json:
    """Return what is the same for every page at a table."""
    setup, game = table.setup, table.game
    position = game.position
    return {
        "table": table.id,
        "seq": table.seq,
        "terms": narration.terms(setup, position, game.helped),
        "score": dict(zip(Side, table.standing.score, strict=True)) if _scored(table) else None,
        "phase": "wait" if table.seed_due or table.question() else game.phase,
        "can": {"finish": may_help and can_finish(table), "hint": may_help, "correct": table.can_correct},
        "helped": game.helped,
        "manual": setup.manual_dice,
        "resignations": [
            {"score": score, "label": narration.worth(position, score)} for score in position.rules.win_scores
        ],
        "offer": f"{narration.worth(position, game.offer)}." if game.offer else "",
        "dice_check": dice_check(game, table.seed_due),
        "position": str(game.in_hand[0]),
        "friend": None,
        "lesson": None,
    }


def own_view(common: Json, table: Table, mine: Sides, setup: Setup) -> Json:
    """Return the view for a page that acts for the sides in `mine`, and sees the seats as in `setup`."""
    game = table.game
    side = acting_side(game, mine)
    phase = "wait" if table.setup.apart and game.to_act and game.to_act not in mine else common["phase"]
    can = {
        "undo": phase != "wait" and game.can_undo,
        "take_back": table.can_take_back(side),
        "double": phase != "wait" and game.can_double,
    }
    return common | {
        "seats": {each: _seat(setup.seat(each)) for each in Side},
        "near": (mine or [Side.WHITE])[0],
        "mine": mine,
        "scene": scene(setup, game),
        "phase": phase,
        "side": game.to_act or side,
        "choices": choices(game.half_played) if phase == "move" and game.half_played else None,
        "namings": [naming._asdict() for naming in namings(game.position)] if phase == "name" else [],
        "can": common["can"] | can,
        "result": _result(setup, table),
        "description": narration.describe(setup, game),
    }


def _seat(seat: Seat) -> Json:
    return {
        "name": seat.name,
        "level": seat.player if seat.kind == "computer" else "",
        "person": seat.is_person,
    }


def _scored(table: Table) -> bool:
    return bool(table.setup.start.match) or len(table.setup.people) == 2 or table.game.number > 1


def dice_check(game: TableGame, due: Side | None = None) -> Json | None:
    if not game.seal:
        return None
    return game.seal.to_json() | {"game": game.number, "due": due, "drawn": game.drawn}


def _result(setup: Setup, table: Table) -> Json | None:
    if not (result := table.game.result):
        return None
    game, standing = table.game, table.standing
    helped = " The game is marked as helped." if result.helped else ""
    return {
        "title": narration.does(setup, result.winner, "win"),
        "points": result.points,
        "why": narration.why_it_scores(setup, game.position, result) + helped,
        "standing": narration.standing_text(setup, standing) if _scored(table) else "",
        "final": standing.finished,
    }
