"""The messages that concern the table on show, and who may send which."""

from typing import assert_never

from aceydeucey.app.views.choices import why_not
from aceydeucey.app.views.view import acting_side
from aceydeucey.server.rooms.keeper import NOT_AGREED
from aceydeucey.server.rooms.room import Room
from aceydeucey.server.sharing.limits import TooMuch
from aceydeucey.server.visits.messages import Act, Again, Coach, Explain, Finish
from aceydeucey.server.visits.visit import Visit
from aceydeucey.table import Action, Refused, Stale

MOVED_ON = "the game has moved on since then, so that was not played"


async def answer_at_table(visit: Visit, room: Room, message: Act | Explain | Finish | Again | Coach) -> None:
    table = room.table
    # An act may be a repeat, which only the table can tell from a late one.
    late = isinstance(message, Explain | Finish | Again) and message.seq != table.seq
    if message.table != table.id or late:
        raise Stale(MOVED_ON)
    if table.seq >= (most := visit.house.limits.actions_at_a_table):
        raise TooMuch(f"this table has had its {most:,} actions: start a new one")
    match message:
        case Act():
            await room.change(lambda: _act(visit, room, message), asker=visit)
        case Explain():
            half = table.game.half_played
            raise Refused(why_not(half, message.source, message.to) if half else "there are no dice to play")
        case Finish():
            await room.keeper.finish(message.seq, asker=visit)
        case Coach():
            await room.change(lambda: room.sitting.agree(visit.profile, message.agree), asker=visit)
        case Again() if table.setup.apart:
            await _again_with_friend(visit, room, message.seq)
        case Again() if table.standing.winner:
            visit.visitor.must_be_at_home()
            await visit.sit(await visit.make(table.rematch))
        case Again():
            await room.act(
                Action("next-game", acting_side(room.table.game, room.sides(visit))), message.seq, asker=visit
            )
        case _:
            assert_never(message)


def _act(visit: Visit, room: Room, message: Act) -> None:
    side = message.side or acting_side(room.table.game, room.sides(visit))
    if side not in room.sides(visit):
        seat = room.table.setup.seat(side)
        raise Refused(f"{seat.title} makes {'their' if seat.is_person else 'its'} own moves")
    if message.kind == "hint" and not room.sitting.may_help:
        raise Refused(NOT_AGREED)
    try:
        room.sitting.act(message.action(side), message.seq, message.id and f"{visit.profile}:{message.id}")
    except Stale as error:
        raise Stale(MOVED_ON) from error


async def _again_with_friend(visit: Visit, room: Room, seen: int) -> None:
    house, sitting = visit.house, room.sitting
    if room.table.standing.winner:
        house.limits.tables.spend(visit.profile)
    final, before = room.table.standing.finished, sitting.friendship
    await room.change(lambda: sitting.ask_again(visit.profile, seen), asker=visit)
    rematch = sitting.friendship and sitting.friendship.rematch
    if sitting.friendship != before:
        _call_back(visit, room, rematch or room.table.id, final, bool(rematch) or not room.table.game.result)
    if rematch:
        following = await house.room(visit.profile, rematch)
        for each in list(house.visits):
            if each.room is room and following.sides(each):
                await each.enter(following)


def _call_back(asker: Visit, room: Room, table: int, final: bool, begun: bool) -> None:
    """Tell the friend's pages that are away from the table, as in the review."""
    setup, side = room.table.setup, room.sitting.side_of(asker.profile)
    news = {"type": "again", "table": table, "name": setup.seat(side).name, "rematch": final, "begun": begun}
    for visit in asker.house.visits_of(setup.seat(side.other).profile or 0):
        if visit.room is not room:
            visit.send(news)
