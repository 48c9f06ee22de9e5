"""What the study screens are told: a position being edited, a play being tried, and ratings."""

from msgspec.structs import asdict

from aceydeucey.app.protocol.study import (
    AttemptView,
    EditedPosition,
    MatchScore,
    OfferedStage,
    PositionIds,
    RatedGame,
    Ratings,
    RecentRating,
)
from aceydeucey.app.views.choices import choices, naming_choices, why_not
from aceydeucey.app.views.coaching import position_view
from aceydeucey.app.views.scene import bare_scene
from aceydeucey.coach.rating import WORDS, Rating
from aceydeucey.coach.review import lines_to_judge
from aceydeucey.narration.narrator import Narrator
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
from aceydeucey.store import Store
from aceydeucey.table import Action, Refused, SavedTable, Table, saved_tables, to_record
from aceydeucey.table.events import trusted_position
from aceydeucey.table.transition import Transition
from aceydeucey.text import say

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


def editing(text: str) -> EditedPosition:
    """Return a position's parts, and why it cannot be if it cannot. One that cannot be drawn is refused."""
    position, fault = trusted_position(text), ""
    try:
        position.checked()
    except ImpossiblePositionError as error:
        if any(sum(position.checkers(side)) != CHECKERS for side in Side):
            raise
        fault = sentence(str(error))
    drawn = asdict(position_view(position))
    drawn["checkers"] = {side: position.checkers(side) for side in Side}  # with a reserve, whatever the rules
    return EditedPosition(
        **drawn,
        stage=str(position.stage),
        stages=[OfferedStage(str(stage), *stage) for stage in STAGES],
        preset=position.rules.preset,
        switches=position.rules.switches,
        match=MatchScore(*position.match) if position.match else None,
        pips={side: position.pips(side) for side in Side},
        spares_in_reserve=position.rules.acey_deucey,
        start=str(Position.start(position.rules)),
        fault=fault,
        notice=id_notice(text),
        ids=None if fault or against_ids(position) else _ids(position),
    )


def _ids(position: Position) -> PositionIds:
    return PositionIds(position.xgid(), position.gnubg_id(), left_out_of_ids(position))


def attempt(
    position: Position, actions: list[Action], explain: tuple[int | None, int | None] | None
) -> AttemptView:
    """Return a decision after some actions, with what may follow, or the whole play once there is one.

    `explain` is a gesture that moves nothing, which is refused with the reason.
    """
    transition = Transition.at(position)
    for action in actions:
        transition.apply(action)
    game = transition.game
    if explain and game.half_played:
        raise Refused(why_not(game.half_played, *explain))
    answers = ["take", "drop"] if position.stage.kind is StageKind.DOUBLED else ["no double", "double"]
    if not (game.line or game.can_double or game.phase == "doubled"):
        raise Refused(say("app.nothing_to_decide", awaiting=position.awaiting))
    played = game.line.stages if game.line and game.phase not in ("move", "name") else []
    return AttemptView(
        side=position.to_act,
        scene=bare_scene(game),
        choices=choices(game.half_played) if game.half_played else None,
        namings=naming_choices(game.position) if game.phase == "name" else [],
        answers=[] if game.line else answers,
        play=write_chain(position, [stage.play for stage in played]),
        description=Narrator.of(transition.setup).describe(game),
    )


def ratings(store: Store, profile: int) -> Ratings:
    """Return the rated games in the order of their tables, and the tables that have a game still to rate.

    A game that its review calls too short to rate is neither.
    """
    tables = {table.id: table for table in saved_tables(store, profile)}
    # A seat may have moved away, and older versions rated games from a set position.
    rows = [
        row
        for row in store.ratings(profile)
        if row.table in tables and row.game in _to_rate(tables[row.table])
    ]
    rated = {(row.table, row.game) for row in rows}
    games = [
        RatedGame(
            row.table,
            row.game,
            rating.number or 0,
            rating.word or "",
            tables[row.table].standing.results[row.game - 1].helped,
        )
        for row in rows
        if not (rating := Rating(row.decisions, row.loss, row.level)).too_few
    ]
    unaided = {(game.table, game.game) for game in games if not game.helped}
    recent = [row for row in rows if (row.table, row.game) in unaided][-RECENT_GAMES:]
    level = "master" if all(row.level == "master" for row in recent) else "expert"
    whole = Rating(sum(row.decisions for row in recent), sum(row.loss for row in recent), level)
    alone = [table for table in tables.values() if len(table.setup.people) == 1]
    unrated = [
        table.id
        for table in alone
        if any(
            _has_plays(store, table, game, profile)
            for game in _to_rate(table)
            if (table.id, game) not in rated
        )
    ]
    set_up = sum(it.setup.set_position for it in alone if it.standing.results)
    return Ratings(games, RecentRating(len(recent), str(whole)) if recent else None, WORDS, unrated, set_up)


def _to_rate(table: SavedTable) -> range:
    """Return the numbers of a table's finished games, but not that of one from a set position."""
    return range(1 + table.setup.set_position, 1 + len(table.standing.results))


def _has_plays(store: Store, table: SavedTable, game: int, profile: int) -> bool:
    if table.standing.results[game - 1].how != "resigned":
        return True
    record = to_record(Table.open(store, table.id, viewer=profile))
    return bool(lines_to_judge(record.games[game - 1], "expert"))
