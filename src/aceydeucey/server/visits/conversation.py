"""Reading a page's messages one at a time, and answering each or refusing it."""

import asyncio
from collections.abc import Awaitable
from typing import assert_never

from aceydeucey.app.friend import as_seen_by
from aceydeucey.app.lesson import chapter_of, lesson_table
from aceydeucey.app.settings import Settings, catalogue, load_settings, save_settings
from aceydeucey.app.views.movelist import past
from aceydeucey.rules import RuleError, sentence
from aceydeucey.server.rooms.room import Room
from aceydeucey.server.rooms.sitting import Sitting
from aceydeucey.server.sharing.limits import TooMuch
from aceydeucey.server.visits import messages
from aceydeucey.server.visits.playing import answer_at_table
from aceydeucey.server.visits.visit import Visit
from aceydeucey.server.visits.wire import OVER_A_LIMIT
from aceydeucey.store import Json, StoreError
from aceydeucey.table import Refused, Stale, Table, saved_tables

FLOOD_PAUSE_SECONDS = 0.05


async def converse(visit: Visit) -> None:
    """Serve a page until it leaves or is cut off, if there is room for it."""
    house, limits, socket = visit.house, visit.house.limits, visit.wire.socket
    if len(house.visits_of(visit.profile)) >= limits.connections_each:
        return await socket.close(OVER_A_LIMIT, f"You have {limits.connections_each} pages open: close one.")
    if len(house.visits) >= limits.connections and visit.visitor.role != "owner":
        return await socket.close(OVER_A_LIMIT, "The server is full. Try again in a while.")
    house.visits.add(visit)
    try:
        return await visit.wire.hold(_listen(visit))
    finally:
        visit.leave()
        house.visits.discard(visit)


async def _listen(visit: Visit) -> None:
    await _attempt(visit, _welcome(visit))
    while (frame := await visit.wire.socket.receive())["type"] == "websocket.receive":
        await _attempt(visit, _read(visit, frame.get("text") or frame.get("bytes") or ""))


async def _attempt(visit: Visit, answering: Awaitable[None]) -> None:
    try:
        await answering
    except (RuleError, StoreError) as error:
        visit.reply({"type": "refused", "reason": sentence(str(error)), "stale": isinstance(error, Stale)})
        await asyncio.sleep(FLOOD_PAUSE_SECONDS if isinstance(error, TooMuch) else 0)
    visit.asked = None


async def _welcome(visit: Visit) -> None:
    house, is_guest = visit.house, visit.visitor.role == "guest"

    def welcome() -> Json:
        latest = saved_tables(house.store, visit.profile, limit=1)
        return {
            "type": "welcome",
            "me": house.door.describe(visit.visitor, visit.wire.socket),
            "settings": load_settings(house.store, visit.profile).model_dump(),
            "catalogue": catalogue(),
            "unfinished": next((it.id for it in latest if is_guest or not it.standing.finished), None),
        }

    visit.send(await asyncio.to_thread(welcome))
    house.thinker.start_early()  # only now, so that it does not slow the page's loading


async def _read(visit: Visit, text: str | bytes) -> None:
    try:
        message = messages.read_message(text)
        visit.asked = message.id
    finally:
        visit.house.limits.messages.spend(visit.profile)
    await _answer(visit, message)


async def _answer(visit: Visit, message: messages.Message) -> None:
    house, profile = visit.house, visit.profile
    match message:
        case messages.Ping():
            visit.reply({"type": "pong"})
        case messages.Open():
            await visit.sit(message.table)
        case messages.New():
            visit.visitor.must_be_at_home()
            setup = message.setup.setup(profile)
            made = await visit.make(lambda: Table.create(house.store, setup, owner=profile, dice=house.dice))
            await _remember(visit, Settings(setup=message.setup))
            await visit.sit(made)
        case messages.Learn():
            chapter = chapter_of(message.chapter)
            house.limits.loads.spend(profile)
            await visit.enter(Room(Sitting(lesson_table(chapter)), None, house.thinker, chapter))
        case messages.Leave():
            visit.leave()
        case messages.Remember():
            await _remember(visit, message.changes)
            if visit.room and "auto_forced" in message.changes.model_fields_set:
                await visit.room.change()
        case _ if not visit.room:
            raise Refused("no game is open")
        case messages.Look():
            async with (room := visit.room).lock:
                setup, games = as_seen_by(room.table.setup, room.sides(visit)), room.table.games
            visit.reply(await asyncio.to_thread(past, setup, games, message.line, message.whole_turn))
        case messages.Act() | messages.Explain() | messages.Finish() | messages.Again() | messages.Coach():
            await answer_at_table(visit, visit.room, message)
        case _:
            assert_never(message)


async def _remember(visit: Visit, changes: Settings) -> None:
    saved = await asyncio.to_thread(save_settings, visit.house.store, visit.profile, changes)
    for each in visit.house.visits_of(visit.profile):
        if each is not visit or "setup" in saved:
            each.send({"type": "settings", "changes": saved})
