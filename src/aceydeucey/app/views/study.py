"""What the study screens are told: a position being edited, a play being tried, puzzles and ratings."""

from aceydeucey.app.views.choices import choices, why_not
from aceydeucey.app.views.coaching import position_view
from aceydeucey.app.views.narration import describe, terms
from aceydeucey.app.views.scene import scene
from aceydeucey.coach.progress import Puzzles
from aceydeucey.coach.rating import WORDS, Rating
from aceydeucey.rules import (
    CHECKERS,
    ImpossiblePositionError,
    Position,
    Side,
    StageKind,
    sentence,
    write_chain,
)
from aceydeucey.rules.id_contents import against_ids
from aceydeucey.rules.position_ids import id_notice, left_out_of_ids
from aceydeucey.rules.stage import DOUBLED, FACES, NAME, ROLL, Stage
from aceydeucey.store import Json, Store
from aceydeucey.table import Action, Refused, Seat, Setup, TableGame, namings, saved_tables
from aceydeucey.table.events import trusted_position
from aceydeucey.table.transition import Transition

RECENT_GAMES = 10
STAGES = (
    ROLL,
    *(Stage.thrown(high, low) for high in FACES for low in FACES[:high]),
    NAME,
    *(Stage(StageKind.NAMED, (face, face)) for face in FACES),
    *(Stage(StageKind.COMPLEMENT, (face, face), again) for again in (False, True) for face in FACES),
    DOUBLED,
)
"""Those that the editor offers."""


def _setup(position: Position) -> Setup:
    return Setup(Seat.person("White"), Seat.person("Black"), position, set_position=True)


def editing(text: str) -> Json:
    """Return a position's parts, and why it cannot be if it cannot. One that cannot be drawn is refused."""
    position, fault = trusted_position(text), ""
    try:
        position.checked()
    except ImpossiblePositionError as error:
        if any(sum(position.checkers(side)) != CHECKERS for side in Side):
            raise
        fault = sentence(str(error))
    return position_view(position) | {
        "stage": str(position.stage),
        "stages": [{"code": str(stage), **stage._asdict()} for stage in STAGES],
        "preset": position.rules.preset,
        "switches": position.rules.switches,
        "match": position.match and position.match._asdict(),
        "pips": {side: position.pips(side) for side in Side},
        "spares_in_reserve": position.rules.acey_deucey,
        "start": str(Position.start(position.rules)),
        "fault": fault,
        "notice": id_notice(text),
        "ids": None if fault or against_ids(position) else _ids(position),
    }


def _ids(position: Position) -> Json:
    return {"xgid": position.xgid(), "gnubg": position.gnubg_id(), "note": left_out_of_ids(position)}


def attempt(position: Position, actions: list[Action], explain: tuple[int | None, int | None] | None) -> Json:
    """Return a decision after some actions, with what may follow, or the whole play once there is one.

    `explain` is a gesture that moves nothing, which is refused with the reason.
    """
    side, setup = position.to_act, _setup(position)
    transition = Transition(setup, TableGame(0), None, seq=1)
    transition.start(1, position, set_position=True)
    for action in actions:
        transition.apply(action)
    game = transition.game
    if explain and game.half_played:
        raise Refused(why_not(game.half_played, *explain))
    answers = ["take", "drop"] if position.stage.kind is StageKind.DOUBLED else ["no double", "double"]
    if not (game.line or game.can_double or game.phase == "doubled"):
        raise Refused(f"there is nothing to decide: {position.awaiting}")
    played = game.line.stages if game.line and game.phase not in ("move", "name") else []
    return {
        "side": side,
        "scene": scene(setup, game) | {"trail": None},
        "choices": choices(game.half_played) if game.half_played else None,
        "namings": [naming._asdict() for naming in namings(game.position)] if game.phase == "name" else [],
        "answers": [] if game.line else answers,
        "play": write_chain(position, [stage.play for stage in played]),
        "description": describe(setup, game),
    }


def puzzle(puzzles: Puzzles) -> Json:
    counts: Json = {"solved": puzzles.solved, "total": puzzles.total, "own_left": puzzles.own_left}
    if not (due := puzzles.due):
        return counts | {"due": None}
    position = trusted_position(due.position)
    task = position.awaiting
    if position.can_double:
        task = f"should {position.turn.label} double?"
    shown = {"task": sentence(task), "terms": terms(_setup(position), position, False)}
    return counts | {"due": position_view(position) | shown | {"own": bool(due.played), "tries": due.tries}}


def ratings(store: Store, profile: int) -> Json:
    """Return the rated games in the order of their tables, and the tables that have a game still to rate."""
    tables = {table.id: table for table in saved_tables(store, profile)}
    rows = [row for row in store.ratings(profile) if row.table in tables]  # a seat may have moved away
    games = [
        {
            "table": row.table,
            "game": row.game,
            "rating": rating.number,
            "word": rating.word,
            "helped": tables[row.table].standing.results[row.game - 1].helped,
        }
        for row in rows
        if (rating := Rating(row.decisions, row.loss, row.level)).decisions
        and row.game <= len(tables[row.table].standing.results)
    ]
    unaided = {(game["table"], game["game"]) for game in games if not game["helped"]}
    recent = [row for row in rows if (row.table, row.game) in unaided][-RECENT_GAMES:]
    level = "master" if all(row.level == "master" for row in recent) else "expert"
    whole = Rating(sum(row.decisions for row in recent), sum(row.loss for row in recent), level)
    rated = {(row.table, row.game) for row in rows}
    return {
        "games": games,
        "recent": {"games": len(recent), "rating": str(whole)} if recent else None,
        "words": WORDS,
        "unrated": [
            table.id
            for table in tables.values()
            if len(table.setup.people) == 1
            and any((table.id, game + 1) not in rated for game in range(len(table.standing.results)))
        ],
    }
