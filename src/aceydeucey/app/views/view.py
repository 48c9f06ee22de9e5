"""All that the page is told of a table. The page knows no rules, so this says what may be done."""

from aceydeucey.app.friend import Friendship, Sides
from aceydeucey.app.protocol.playing import (
    Agreement,
    Allowed,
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
from aceydeucey.table import Table, TableGame, driving
from aceydeucey.text import say


def acting_side(game: TableGame, mine: Sides) -> Side:
    """Return the side that the people at this device act for now."""
    return game.to_act if game.to_act and game.to_act in mine else (mine or [Side.WHITE])[0]


def table_view(
    table: Table,
    mine: Sides,
    narrator: Narrator,
    may_help: bool,
    created: str,
    lines: list[ListedLine],
    friend: Friend | None,
    lesson: Lesson | None,
) -> View:
    """Return the view for a page that acts for the sides in `mine`."""
    game, position, side = table.game, table.game.position, acting_side(table.game, mine)
    theirs = table.setup.apart and game.to_act and game.to_act not in mine
    waits = bool(theirs or table.seed_due or table.question())
    phase = None if waits else game.phase
    return View(
        table=table.id,
        created=created,
        seq=table.seq,
        mine=mine,
        near=(mine or [Side.WHITE])[0],
        seats={each: _seat(narrator, each) for each in Side},
        terms=terms(position, manual_dice=table.setup.manual_dice, helped=game.helped),
        score=dict(zip(Side, table.standing.score, strict=True)) if _scored(table) else None,
        scene=scene(narrator, game),
        phase=phase or "wait",
        side=game.to_act or side,
        choices=choices(game.half_played) if phase == "move" and game.half_played else None,
        namings=naming_choices(position) if phase == "name" else [],
        can=Allowed(
            undo=not waits and game.can_undo,
            take_back=table.can_take_back(side),
            double=not waits and game.can_double,
            finish=may_help and not lesson and driving.only_bear_off_left(table),
            correct=table.can_correct,
            hint=may_help,
        ),
        helped=game.helped,
        manual=table.setup.manual_dice,
        resignations=[Resignation(it, worth(position, it)) for it in position.rules.win_scores],
        offer=f"{worth(position, game.offer)}." if game.offer else "",
        result=_result(narrator, table),
        lines=lines,
        position=str(game.in_hand[0]),
        description=narrator.describe(game),
        dice_check=dice_check(game, table.seed_due),
        friend=friend,
        lesson=lesson,
    )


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
    return SeatView(seat.name, seat.player if seat.kind == "computer" else "", here=side in narrator.mine)


def _scored(table: Table) -> bool:
    return bool(table.setup.start.match) or len(table.setup.people) == 2 or table.game.number > 1


def dice_check(game: TableGame, due: Side | None = None) -> DiceCheck | None:
    if not (seal := game.seal):
        return None
    seeds = {side: seal.seed(side) for side in Side}
    return DiceCheck(game.number, seal.version, seal.hash, seeds, seal.secret or None, due, game.drawn)


def _result(narrator: Narrator, table: Table) -> ResultView | None:
    if not (result := table.game.result):
        return None
    standing, why = table.standing, narrator.why_it_scores(table.game.position, result)
    return ResultView(
        title=say("game.result.title", who=narrator.who(result.winner)),
        points=result.points,
        why=say("game.why.helped", why=why) if result.helped else why,
        standing=f"{narrator.standing(standing)}." if _scored(table) else "",
        final=standing.finished,
    )
