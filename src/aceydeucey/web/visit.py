"""One page's connection: it reads messages one at a time, and answers each or refuses it."""

import asyncio
from dataclasses import dataclass, field
from typing import assert_never
from weakref import WeakValueDictionary

from fastapi import WebSocket

from aceydeucey.rules import RuleError, sentence
from aceydeucey.store import Json, Store, StoreError
from aceydeucey.table import Action, Dice, Refused, Stale, Table, saved_tables
from aceydeucey.web import messages
from aceydeucey.web.choices import why_not
from aceydeucey.web.lesson import chapter_of, lesson_table
from aceydeucey.web.room import Room
from aceydeucey.web.settings import Settings, catalogue, load_settings, save_settings
from aceydeucey.web.thinker import Thinker
from aceydeucey.web.view import acting_side, past


@dataclass
class House:
    """What all the connections to one server share. `dice` takes the place of every table's own."""

    store: Store
    thinker: Thinker
    dice: Dice | None = None
    visits: set["Visit"] = field(default_factory=set)
    rooms: WeakValueDictionary[int, Room] = field(default_factory=WeakValueDictionary)


class Visit:
    def __init__(self, house: House, profile: int) -> None:
        self._house, self._profile = house, profile
        self._room: Room | None = None
        self._outbox: asyncio.Queue[Json] = asyncio.Queue()

    def send(self, message: Json) -> None:
        """Queue a message, so that a slow page holds up nobody else."""
        self._outbox.put_nowait(message)

    async def run(self, socket: WebSocket) -> None:
        async def deliver() -> None:
            while True:
                await socket.send_json(await self._outbox.get())

        delivery = asyncio.create_task(deliver())
        self._house.visits.add(self)
        try:
            await self._attempt(None)
            while (frame := await socket.receive())["type"] == "websocket.receive":
                await self._attempt(frame.get("text") or frame.get("bytes") or "")
        finally:
            self._leave()
            self._house.visits.discard(self)
            delivery.cancel()
            await asyncio.gather(delivery, return_exceptions=True)

    async def _attempt(self, text: str | bytes | None) -> None:
        try:
            await (self._welcome() if text is None else self._answer(messages.read_message(text)))
        except (RuleError, StoreError) as error:
            self.send({"type": "refused", "reason": sentence(str(error)), "stale": isinstance(error, Stale)})

    @property
    def _settings(self) -> Settings:
        return load_settings(self._house.store, self._profile)

    async def _welcome(self) -> None:
        latest = (await asyncio.to_thread(saved_tables, self._house.store, self._profile))[:1]
        unfinished = next((table.id for table in latest if not table.standing.finished), None)
        settings = self._settings.model_dump()
        self.send(
            {"type": "welcome", "settings": settings, "catalogue": catalogue(), "unfinished": unfinished}
        )
        self._house.thinker.start_early()  # only now, so that it does not slow the page's loading

    async def _answer(self, message: messages.Message) -> None:
        house, profile = self._house, self._profile
        match message:
            case messages.Open():
                self._leave()
                await self._sit(
                    await asyncio.to_thread(
                        Table.open, house.store, message.table, viewer=profile, dice=house.dice
                    )
                )
            case messages.New():
                table = Table.create(
                    house.store, message.setup.setup(profile), owner=profile, dice=house.dice
                )
                self._remember(Settings(setup=message.setup))
                await self._sit(table)
            case messages.Learn():
                chapter = chapter_of(message.chapter)
                await self._enter(Room(lesson_table(chapter), house.thinker, lambda: False, chapter))
            case messages.Leave():
                self._leave()
            case messages.Remember():
                self._remember(message.changes)
                if self._room and message.changes.model_fields_set & {"auto_forced"}:
                    await self._room.advance()
            case messages.Look():
                self.send(past(self._present_room().table, message.line, message.whole_turn))
            case _:
                await self._answer_at_table(message)

    async def _answer_at_table(
        self, message: messages.Act | messages.Explain | messages.Finish | messages.Again
    ) -> None:
        room = self._present_room()
        table = room.table
        if (message.table, message.seq) != (table.id, table.seq):
            raise Stale("the game has moved on since then, so that was not played")
        match message:
            case messages.Act():
                side = message.side or acting_side(table)
                if side not in table.setup.people:
                    raise Refused(f"{table.setup.seat(side).title} makes its own moves")
                await room.advance(message.action(side), message.seq, asker=self)
            case messages.Explain():
                half = table.game.half_played
                raise Refused(
                    why_not(half, message.source, message.to) if half else "there are no dice to play"
                )
            case messages.Finish():
                await room.finish(message.seq, asker=self)
            case messages.Again() if table.standing.winner:
                await self._sit(table.rematch())
            case messages.Again():
                await room.advance(Action("next-game", acting_side(table)), message.seq, asker=self)
            case _:
                assert_never(message)

    def _present_room(self) -> Room:
        if not self._room:
            raise Refused("no game is open")
        return self._room

    def _remember(self, changes: Settings) -> None:
        save_settings(self._house.store, self._profile, changes)
        news = {"type": "settings", "changes": changes.model_dump(include=changes.model_fields_set)}
        for visit in self._house.visits:
            if visit._profile == self._profile and (visit is not self or "setup" in news["changes"]):
                visit.send(news)

    async def _sit(self, table: Table) -> None:
        store, rooms = self._house.store, self._house.rooms
        room = Room(table, self._house.thinker, lambda: load_settings(store, table.owner).auto_forced)
        await self._enter(rooms.setdefault(table.id, room))

    async def _enter(self, room: Room) -> None:
        self._leave()
        self._room = room
        await room.enter(self)

    def _leave(self) -> None:
        if self._room:
            self._room.leave(self)
        self._room = None
