"""All that the page is told of a table. The page knows no rules, so this says what may be done."""

from collections.abc import Iterator
from functools import partial

from aceydeucey.app.friend import Friendship, Sides
from aceydeucey.app.protocol.playing import (
    Agreement,
    Allowed,
    Correction,
    DiceCheck,
    Friend,
    Lesson,
    ListedLine,
    Resignation,
    ResultView,
    SeatView,
    View,
)
from aceydeucey.app.views.choices import choices, naming_choices
from aceydeucey.app.views.scene import scene
from aceydeucey.narration.narrator import Narrator, terms, worth
from aceydeucey.rules import Side
from aceydeucey.table import Standing, Table, TableGame, driving
from aceydeucey.text import say


def acting_side(game: TableGame, mine: Sides) -> Side:
    """Return the side that the people at this device act for now."""
    return game.to_act if game.to_act and game.to_act in mine else (mine or [Side.WHITE])[0]


def table_views(
    table: Table,
    narrators: dict[Sides, Narrator],
    may_help: bool,
    created: str,
    standing: Standing,
    lines: list[ListedLine],
    lesson: Lesson | None,
) -> Iterator[tuple[Sides, View]]:
    """Yield a view for the pages that act for each of these sides. What they share is worked out once."""
    game, position, seed_due = table.game, table.game.position, table.seed_due
    all_wait = bool(seed_due or table.question())
    view = partial(
        View,
        table=table.id,
        created=created,
        seq=table.seq,
        game=game.number,
        terms=terms(position, manual_dice=table.setup.manual_dice, helped=game.helped),
        score=dict(zip(Side, standing.score, strict=True)) if _scored(table, standing) else None,
        helped=game.helped,
        manual=table.setup.manual_dice,
        resignations=[Resignation(it, worth(position, it)) for it in position.rules.win_scores],
        offer=f"{worth(position, game.offer)}." if game.offer else "",
        lines=lines,
        position=str(game.in_hand[0]),
        dice_check=dice_check(game, seed_due),
        friend=None,
        lesson=lesson,
    )
    for mine, narrator in narrators.items():
        side = acting_side(game, mine)
        waits = all_wait or bool(table.setup.apart and game.to_act and game.to_act not in mine)
        phase = None if waits else game.phase
        own = view(
            mine=mine,
            near=(mine or [Side.WHITE])[0],
            seats={each: _seat(narrator, each) for each in Side},
            scene=scene(narrator.mine, game),
            phase=phase or "wait",
            side=game.to_act or side,
            choices=choices(game.half_played) if phase == "move" and game.half_played else None,
            namings=naming_choices(position) if phase == "name" else [],
            can=Allowed(
                undo=not waits and game.can_undo,
                take_back=table.can_take_back(side),
                double=not waits and game.can_double,
                finish=may_help and not lesson and bool(mine) and driving.can_finish(table, mine),
                hint=may_help,
            ),
            correction=_correction(narrator, game),
            shut_out=next(filter(game.is_shut_out, mine), None),
            result=_result(narrator, table, standing),
            description=narrator.describe(game),
        )
        yield mine, own


def friend_view(friendship: Friendship, table: Table, side: Side, connected: bool) -> Friend:
    mine, theirs, number = friendship.wishes[side], friendship.wishes[side.other], table.game.number
    winners = [*friendship.winners, table.game.result and table.standing.winner]
    return Friend(
        name=table.setup.seat(side.other).name,
        connected=connected,
        coach=Agreement(mine.coach, theirs.coach),
        again=Agreement(mine.again == number, theirs.again == number),
        matches={each: winners.count(each) for each in Side} if any(winners) else None,
        next=friendship.rematch,
    )


def _seat(narrator: Narrator, side: Side) -> SeatView:
    seat = narrator.setup.seat(side)
    level = seat.player if seat.kind == "computer" else ""
    return SeatView(seat.name, level, here=side in narrator.mine, you=narrator.is_you(side))


def _correction(narrator: Narrator, game: TableGame) -> Correction | None:
    if not (told := narrator.correction(game)):
        return None
    thrown = next(event for event in reversed(game.events) if event.drew_dice)
    return Correction(thrown.side if thrown.kind == "throw" else None, *told)


def _scored(table: Table, standing: Standing) -> bool:
    in_a_run = table.game.number > 1 or standing.score != table.standing.score
    return bool(table.setup.start.match) or len(table.setup.people) == 2 or in_a_run


def dice_check(game: TableGame, due: Side | None = None) -> DiceCheck | None:
    if not (seal := game.seal):
        return None
    seeds = {side: seal.seed(side) for side in Side}
    return DiceCheck(game.number, seal.version, seal.hash, seeds, seal.secret or None, due, game.drawn)


def _result(narrator: Narrator, table: Table, standing: Standing) -> ResultView | None:
    if not (result := table.game.result):
        return None
    why = narrator.why_it_scores(table.game.position, result)
    if result.how == "resigned" and table.game.events[-2].automatic:
        why = say("game.why.claimed", who=narrator.who(result.winner.other))
    return ResultView(
        title=say("game.result.title", who=narrator.who(result.winner)),
        points=result.points,
        why=say("game.why.helped", why=why) if result.helped else why,
        standing=f"{narrator.standing(standing)}." if _scored(table, standing) else "",
        final=standing.finished,
        played_out=result.how == "borne-off",
    )
