"""One page's connection: it reads messages one at a time, and answers each or refuses it."""

import asyncio
from collections.abc import Callable
from typing import assert_never

from fastapi import WebSocket

from aceydeucey.rules import RuleError, sentence
from aceydeucey.store import Json, StoreError
from aceydeucey.table import Refused, Stale, Table, saved_tables
from aceydeucey.web import messages
from aceydeucey.web.friend import as_seen_by
from aceydeucey.web.house import House
from aceydeucey.web.lesson import chapter_of, lesson_table
from aceydeucey.web.movelist import MovesSent, past
from aceydeucey.web.playing import answer_at_table
from aceydeucey.web.room import Room
from aceydeucey.web.settings import Settings, catalogue, load_settings, save_settings
from aceydeucey.web.sharing.limits import TooMuch
from aceydeucey.web.sharing.visitor import Visitor
from aceydeucey.web.sitting import Sitting
from aceydeucey.web.wire import OVER_A_LIMIT, Wire

FLOOD_PAUSE_SECONDS = 0.05


class Visit:
    def __init__(self, house: House, visitor: Visitor, socket: WebSocket) -> None:
        self.house, self.visitor, self.profile = house, visitor, visitor.profile
        self.wire = Wire(socket)
        self.room: Room | None = None
        self._asked: str | None = None
        self._moves = MovesSent()

    def send(self, message: Json) -> None:
        self.wire.send(self._moves.shortened(message) if message["type"] == "view" else message)

    def reply(self, message: Json) -> None:
        self.send(message | {"id": self._asked} if self._asked else message)

    async def run(self) -> None:
        house, limits, socket = self.house, self.house.limits, self.wire.socket
        if len(house.visits_of(self.profile)) >= limits.connections_each:
            return await socket.close(
                OVER_A_LIMIT, f"You have {limits.connections_each} pages open: close one."
            )
        if len(house.visits) >= limits.connections and self.visitor.role != "owner":
            return await socket.close(OVER_A_LIMIT, "The server is full. Try again in a while.")
        house.visits.add(self)
        try:
            return await self.wire.hold(self._converse())
        finally:
            self.leave()
            house.visits.discard(self)

    async def _converse(self) -> None:
        await self._attempt(None)
        while (frame := await self.wire.socket.receive())["type"] == "websocket.receive":
            await self._attempt(frame.get("text") or frame.get("bytes") or "")

    async def _attempt(self, text: str | bytes | None) -> None:
        try:
            await (self._welcome() if text is None else self._answer(self._read(text)))
        except (RuleError, StoreError) as error:
            self.reply({"type": "refused", "reason": sentence(str(error)), "stale": isinstance(error, Stale)})
            await asyncio.sleep(FLOOD_PAUSE_SECONDS if isinstance(error, TooMuch) else 0)
        self._asked = None

    def _read(self, text: str | bytes) -> messages.Message:
        try:
            message = messages.read_message(text)
            self._asked = message.id
            return message
        finally:
            self.house.limits.messages.spend(self.profile)

    async def _welcome(self) -> None:
        store, is_guest = self.house.store, self.visitor.role == "guest"

        def welcome() -> Json:
            latest = saved_tables(store, self.profile)[:1]
            return {
                "type": "welcome",
                "me": self.house.door.describe(self.visitor, self.wire.socket),
                "settings": load_settings(store, self.profile).model_dump(),
                "catalogue": catalogue(),
                "unfinished": next((it.id for it in latest if is_guest or not it.standing.finished), None),
            }

        self.send(await asyncio.to_thread(welcome))
        self.house.thinker.start_early()  # only now, so that it does not slow the page's loading

    async def _answer(self, message: messages.Message) -> None:
        house, profile = self.house, self.profile
        match message:
            case messages.Ping():
                self.reply({"type": "pong"})
            case messages.Open():
                await self.sit(message.table)
            case messages.New():
                self.visitor.must_be_at_home()
                setup = message.setup.setup(profile)
                made = await self.make(
                    lambda: Table.create(house.store, setup, owner=profile, dice=house.dice)
                )
                await self._remember(Settings(setup=message.setup))
                await self.sit(made)
            case messages.Learn():
                chapter = chapter_of(message.chapter)
                house.limits.loads.spend(profile)
                await self.enter(Room(Sitting(lesson_table(chapter)), None, house.thinker, chapter))
            case messages.Leave():
                self.leave()
            case messages.Remember():
                await self._remember(message.changes)
                if self.room and message.changes.model_fields_set & {"auto_forced"}:
                    await self.room.change()
            case _ if not self.room:
                raise Refused("no game is open")
            case messages.Look():
                async with (room := self.room).lock:
                    setup, games = as_seen_by(room.table.setup, room.sides(self)), room.table.games
                self.reply(await asyncio.to_thread(past, setup, games, message.line, message.whole_turn))
            case (
                messages.Act() | messages.Explain() | messages.Finish() | messages.Again() | messages.Coach()
            ):
                await answer_at_table(self, self.room, message)
            case _:
                assert_never(message)

    async def make(self, create: Callable[[], Table]) -> int:
        """Return the number of a new table, or of the one that this same message has made before."""
        store, request = self.house.store, self._asked

        def once() -> int:
            with store.together():
                if request and (made := store.requested(self.profile, request)):
                    return made
                self.house.limits.tables.spend(self.profile)
                made = create().id
                if request:
                    store.save_request(made, request)
                return made

        return await asyncio.to_thread(once)

    async def _remember(self, changes: Settings) -> None:
        await asyncio.to_thread(save_settings, self.house.store, self.profile, changes)
        news = {"type": "settings", "changes": changes.model_dump(include=changes.model_fields_set)}
        for visit in self.house.visits_of(self.profile):
            if visit is not self or "setup" in news["changes"]:
                visit.send(news)

    async def sit(self, table: int) -> None:
        try:
            room = await self.house.room(self.profile, table)
        except (RuleError, StoreError):
            self.leave()
            raise
        await self.enter(room)

    async def enter(self, room: Room) -> None:
        if room is not self.room:
            self.leave()
        self.room = room
        await room.enter(self)

    def leave(self) -> None:
        if self.room:
            self.room.leave(self)
        self.room = None
