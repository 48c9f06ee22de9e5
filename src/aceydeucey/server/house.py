"""What all the connections to one server share."""

import asyncio
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

from aceydeucey.server.rooms.clerk import Clerk
from aceydeucey.server.rooms.room import Room
from aceydeucey.server.rooms.sitting import Sitting
from aceydeucey.server.sharing.limits import Limits
from aceydeucey.server.sharing.options import Sharing
from aceydeucey.server.sharing.visitor import Door
from aceydeucey.server.thinking.thinker import Thinker
from aceydeucey.store import Json, Store, StoreError
from aceydeucey.table import Dice, Table

if TYPE_CHECKING:
    from aceydeucey.server.visits.visit import Visit

POLL_SECONDS = 1.0
"""How soon a move made in the terminal shows on the page."""


class House:
    """`dice` takes the place of every table's own."""

    def __init__(self, store: Store, dice: Dice | None, sharing: Sharing | None) -> None:
        self.store, self.dice, self.sharing = store, dice, sharing
        self.thinker, self.clerk = Thinker(), Clerk(store)
        self.door, self.limits = Door(store, sharing), Limits(bool(sharing))
        self.visits: set[Visit] = set()
        self.rooms: WeakValueDictionary[int, Room] = WeakValueDictionary()
        self.healthy = True
        if sharing:
            store.write_ahead()

    def close(self) -> None:
        self.thinker.close()
        self.clerk.close()
        self.store.fold()  # a server that is told to terminate never closes its store

    def visits_of(self, profile: int) -> list["Visit"]:
        return [visit for visit in self.visits if visit.profile == profile]

    def tell(self, profile: int, message: Json) -> None:
        for visit in self.visits_of(profile):
            visit.send(message)

    async def load(self, profile: int, number: int) -> Table:
        """Read a table from the store. Someone else's is refused."""
        self.limits.loads.spend(profile)
        return await asyncio.to_thread(Table.open, self.store, number, viewer=profile, dice=self.dice)

    async def room(self, profile: int, number: int) -> Room:
        """Return the one room of a table. Someone else's is refused."""
        if (room := self.rooms.get(number)) and room.pages:
            await asyncio.to_thread(self.store.table, profile, number)
            return room
        sitting = Sitting(await self.load(profile, number), self.store, self.dice)
        room = self.rooms.setdefault(number, Room(sitting, self.clerk, self.thinker))
        if room.sitting is not sitting:
            await room.change(room.sitting.read_seats)  # nobody has been watching it
        return room

    async def watch(self) -> None:
        """Wake the rooms at whose tables another program has moved."""
        while True:
            try:
                seqs = await asyncio.to_thread(self.store.last_seqs, list(self.rooms))
                self.healthy = True
            except StoreError:
                seqs, self.healthy = {}, False
            for number, seq in seqs.items():
                if (room := self.rooms.get(number)) and room.table.seq < seq:
                    room.keeper.stir(behind=True)
            await asyncio.sleep(POLL_SECONDS)
