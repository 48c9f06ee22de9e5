"""Chat at a table with a friend, and ending a game or a run of games that the friend has left."""

from datetime import UTC, datetime, timedelta

from aceydeucey.app.application import Application
from aceydeucey.app.chat import Line
from aceydeucey.app.friend import side_and_friend
from aceydeucey.app.handlers.registry import handles
from aceydeucey.app.page import Page
from aceydeucey.app.protocol.company import (
    Absence,
    AskAbsence,
    Chat,
    ChatLine,
    Claim,
    DeclineAgain,
    Declined,
    ListChat,
    Said,
    Say,
)
from aceydeucey.app.rooms.room import Room
from aceydeucey.app.settings import load_settings
from aceydeucey.app.turns import waited_for
from aceydeucey.rules import Side, printable
from aceydeucey.rules.wording import visible
from aceydeucey.table import Action, Refused, Setup
from aceydeucey.text import say

CLAIM_AFTER = timedelta(days=1)


async def _seated(app: Application, page: Page, table: int) -> tuple[Side, int]:
    row = await app.storage.run(app.store.table, page.profile, table)
    return side_and_friend(Setup.from_row(row), page.profile)


async def _is_muted(app: Application, profile: int) -> bool:
    return (await app.storage.run(load_settings, app.store, profile)).mute_chat


def _pages_at(app: Application, profile: int, table: int) -> list[Page]:
    return [page for page in app.pages_of(profile) if page.room and page.room.table.id == table]


@handles("guest")
async def say_line(app: Application, page: Page, request: Say) -> None:
    table, reaction = request.table, request.reaction
    side, friend = await _seated(app, page, table)
    text = "" if reaction else " ".join(printable(request.text).split())
    if not (reaction or visible(text)):
        raise Refused(say("app.nothing_to_say"))
    muted = await _is_muted(app, friend)
    if not app.chats.is_new(table, request.id):
        return
    app.policy.spend(page.profile, "chat")
    listeners = [] if muted else _pages_at(app, friend, table)
    app.chats.add(table, Line(request.id, side, text, reaction, heard=bool(listeners), muted=muted))
    for each in *listeners, *_pages_at(app, page.profile, table):
        mine = each.profile == page.profile
        each.send(Said(table, ChatLine(mine, text, reaction, new=not mine)))


@handles("guest")
async def list_chat(app: Application, page: Page, request: ListChat) -> Chat:
    (side, _), muted = await _seated(app, page, request.table), await _is_muted(app, page.profile)
    lines = []
    for line in app.chats.at(request.table):
        if (mine := line.side == side) or not (muted or line.muted):
            lines.append(ChatLine(mine, line.text, line.reaction, new=not (mine or line.heard)))
            line.heard |= not mine
    return Chat(lines)


def _absence(app: Application, room: Room, profile: int, present: bool) -> Absence:
    table, store = room.table, app.store
    side, friend = side_and_friend(table.setup, profile)
    name, game = table.setup.seat(side.other).name, table.game
    if game.result:
        return Absence(False, say("app.claim.over"))
    if present:
        return Absence(False, say("app.claim.here", name=name))
    if game.offer:
        return Absence(False, say("app.claim.resigning"))
    if not store.is_shared(table.id, profile):
        return Absence(False, say("app.claim.no_seat", name=name))
    if store.is_removed(friend, table.id):
        return Absence(True, say("app.claim.left", name=name))
    if waited_for(table.setup, game) != side.other:
        return Absence(False, say("app.claim.your_turn"))
    if app.network.reach == "none":
        return Absence(False, say("app.claim.unshared", name=name))
    if (opens := store.table(profile, table.id).updated + CLAIM_AFTER) > datetime.now(UTC):
        return Absence(False, say("app.claim.too_soon", name=name), opens.isoformat())
    return Absence(True, say("app.claim.gone", name=name))


async def _room_and_presence(app: Application, page: Page, table: int) -> tuple[Room, bool]:
    _, friend = await _seated(app, page, table)
    return await app.room(page.profile, table), bool(_pages_at(app, friend, table))


@handles("guest")
async def ask_absence(app: Application, page: Page, request: AskAbsence) -> Absence:
    room, present = await _room_and_presence(app, page, request.table)
    async with room.lock:
        return await app.storage.run(_absence, app, room, page.profile, present)


@handles("guest")
async def claim(app: Application, page: Page, request: Claim) -> None:
    """The friend resigns the least that can be resigned."""
    room, present = await _room_and_presence(app, page, request.table)

    def make() -> None:
        if not (absence := _absence(app, room, page.profile, present)).claimable:
            raise Refused(absence.why)
        side, least = room.state.side_of(page.profile), room.table.game.position.rules.win_scores[0]
        with app.store.together():
            room.state.act(Action("resign", side.other, score=least, automatic=True))
            room.state.act(Action("accept", side, automatic=True))

    await room.change(make)


@handles("guest")
async def decline_again(app: Application, page: Page, request: DeclineAgain) -> None:
    side, friend = await _seated(app, page, request.table)
    room = await app.room(page.profile, request.table)
    before = await app.storage.run(app.store.wishes, request.table)
    await room.change(lambda: room.state.decline_again(side))
    if await app.storage.run(app.store.wishes, request.table) != before:
        app.tell(friend, Declined(request.table, room.table.setup.seat(side).name))
