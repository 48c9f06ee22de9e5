"""One page's connection: whose it is, and which room it is in."""

import asyncio
from collections.abc import Callable

from fastapi import WebSocket

from aceydeucey.app.views.movelist import MovesSent
from aceydeucey.rules import RuleError
from aceydeucey.server.house import House
from aceydeucey.server.rooms.room import Room
from aceydeucey.server.sharing.visitor import Visitor
from aceydeucey.server.visits.wire import Wire
from aceydeucey.store import Json, StoreError
from aceydeucey.table import Table


class Visit:
    """`asked` is the id of the message that is being answered, if it has one."""

    def __init__(self, house: House, visitor: Visitor, socket: WebSocket) -> None:
        self.house, self.visitor, self.profile = house, visitor, visitor.profile
        self.wire = Wire(socket)
        self.room: Room | None = None
        self.asked: str | None = None
        self._moves = MovesSent()

    def send(self, message: Json) -> None:
        self.wire.send(self._moves.shortened(message) if message["type"] == "view" else message)

    def reply(self, message: Json) -> None:
        self.send(message | {"id": self.asked} if self.asked else message)

    async def make(self, create: Callable[[], Table]) -> int:
        """Return the number of a new table, or of the one that this same message has made before."""
        store, request = self.house.store, self.asked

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
