"""All that the page is told of a table. The page knows no rules, so this says what may be done."""

from aceydeucey.rules import Side
from aceydeucey.store import Json
from aceydeucey.table import Game, Line, Refused, Seat, Table, Update, namings
from aceydeucey.web import narration
from aceydeucey.web.choices import choices
from aceydeucey.web.scene import beats, scene


def acting_side(table: Table) -> Side:
    """Return the side that the people at this device act for now."""
    people, to_act = table.setup.people or [Side.WHITE], table.game.to_act
    return to_act if to_act and to_act in people else people[0]


def can_finish(table: Table) -> bool:
    game = table.game
    return game.both_home and game.phase in ("throw", "move", "name", "done") and not table.setup.manual_dice


def view(table: Table) -> Json:
    setup, game, standing = table.setup, table.game, table.standing
    position, side = game.position, acting_side(table)
    phase = "wait" if table.question() else game.phase
    scored = setup.start.match or len(setup.people) == 2 or game.number > 1
    return {
        "table": table.id,
        "seq": table.seq,
        "seats": {each: _seat(setup.seat(each)) for each in Side},
        "near": (setup.people or [Side.WHITE])[0],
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
            "finish": can_finish(table),
            "correct": table.can_correct,
        },
        "helped": game.helped,
        "manual": setup.manual_dice,
        "resignations": [
            {"score": score, "label": narration.worth(position, score)} for score in position.rules.win_scores
        ],
        "offer": f"{narration.worth(position, game.offer)}." if game.offer else "",
        "result": _result(table),
        "lines": [_line(table, each, line) for each, line in _all_lines(table)],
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


def _result(table: Table) -> Json | None:
    setup, game, standing = table.setup, table.game, table.standing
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


def _all_lines(table: Table) -> list[tuple[Game, Line]]:
    return [(game, line) for game in table.games for line in game.lines]


def _line(table: Table, game: Game, line: Line) -> Json:
    dice, _, text = line.text.partition(": ") if line.is_throw else ("", "", line.text)
    opens_game = len(table.games) > 1 and line.index == game.lines[0].index
    return {
        "side": line.side,
        "dice": dice,
        "text": text,
        "heading": f"Game {game.number}" if opens_game else "",
    }


def past(table: Table, number: int, whole_turn: bool) -> Json:
    """Return an earlier line to look at, or the turn that it ends, beat by beat."""
    setup, lines = table.setup, _all_lines(table)
    if number >= len(lines):
        raise Refused("the move list has no such line")
    game, last = lines[number]
    first = number
    while whole_turn and first and lines[first - 1][0] is game and lines[first - 1][1].side == last.side:
        first -= 1
    start, end = lines[first][1].index, last.index + len(last.events)
    updates = [Update(game.events[index], game.until(index + 1)) for index in range(start, end) if whole_turn]
    return {
        "type": "past",
        "line": number,
        "whole_turn": whole_turn,
        "before": scene(setup, game.until(max(start, 1))),
        "beats": beats(setup, updates, with_tips=False),
        "after": scene(setup, game.until(end), past=True),
    }
