"""What all the sessions of one host share: its ports, the open pages and their rooms."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from aceydeucey.app.chat import Chats
from aceydeucey.app.engine_queue import EngineQueue
from aceydeucey.app.lesson import Chapter
from aceydeucey.app.page import Page
from aceydeucey.app.ports import Network, Policy, Runner, Storage
from aceydeucey.app.protocol.base import Message
from aceydeucey.app.protocol.friends import Unseated
from aceydeucey.app.rooms import computer
from aceydeucey.app.rooms.open_table import OpenTable
from aceydeucey.app.rooms.room import Room
from aceydeucey.table import Dice, Table


class Application:
    """Long analyses have a runner of their own, so that no game waits. `dice` replaces every table's own."""

    def __init__(
        self,
        storage: Storage,
        game_runner: Runner,
        analysis_runner: Runner,
        policy: Policy,
        network: Network,
        dice: Dice | None = None,
    ) -> None:
        self.storage, self.store, self.dice = storage, storage.store, dice
        self.policy, self.network = policy, network
        self.engine, self.analyst = EngineQueue(game_runner, policy), EngineQueue(analysis_runner, policy)
        self.chats = Chats()
        self.pages: set[Page] = set()
        self._rooms: WeakValueDictionary[int, Room] = WeakValueDictionary()
        self._running: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run something in the background. The event loop alone would not keep it alive."""
        self._running.add(running := asyncio.create_task(work))
        running.add_done_callback(self._running.discard)
        return running

    def pages_of(self, profile: int) -> list[Page]:
        return [page for page in self.pages if page.profile == profile]

    def tell(self, profile: int, message: Message) -> None:
        for page in self.pages_of(profile):
            page.send(message)

    async def make_table(self, profile: int, request: str | None, create: Callable[[], Table]) -> int:
        """Return the number of a new table, or of the one that this same request has made before."""

        def once() -> int:
            with self.store.together():
                if request and (made := self.store.requested(profile, request)):
                    return made
                self.policy.spend(profile, "tables")
                made = create().id
                if request:
                    self.store.save_request(made, request)
                return made

        return await self.storage.run(once)

    async def load(self, profile: int, number: int) -> Table:
        """Read a table from the store. Someone else's is refused."""
        self.policy.spend(profile, "loads")
        return await self.storage.run(lambda: Table.open(self.store, number, viewer=profile, dice=self.dice))

    def new_room(self, state: OpenTable, chapter: Chapter | None = None) -> Room:
        return Room(state, self.storage, partial(computer.attend, self.engine), self.tell, chapter)

    async def room(self, profile: int, number: int) -> Room:
        """Return the one room of a table. Someone else's is refused."""
        if (room := self._rooms.get(number)) and room.pages:
            await self.storage.run(self.store.table, profile, number)
            return room
        state = OpenTable(await self.load(profile, number), self.store, self.dice)
        room = self._rooms.setdefault(number, self.new_room(state))
        if room.state is not state:
            await room.change(room.state.read_seats)  # nobody has been watching it
        return room

    async def unseat(self, table: int, profile: int) -> None:
        """Send a profile's pages away from a table at which its seat has moved."""
        if room := self._rooms.get(table):
            for page in self.pages_of(profile):
                if page.room is room:
                    page.leave()
                    page.send(Unseated(table))
            await room.change(room.state.read_seats)

    async def catch_up(self) -> None:
        """Wake the rooms at whose tables another program has moved."""
        for number, seq in (await self.storage.run(self.store.last_seqs, list(self._rooms))).items():
            if (room := self._rooms.get(number)) and room.table.seq < seq:
                room.wake(behind=True)
