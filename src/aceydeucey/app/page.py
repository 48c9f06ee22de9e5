"""One open page, as the application sees it: whose it is, and which room it is in."""

from collections.abc import Callable
from itertools import takewhile
from operator import eq

from msgspec.structs import replace

from aceydeucey.app.ports import Visitor
from aceydeucey.app.protocol.base import Message
from aceydeucey.app.protocol.friends import Revoked
from aceydeucey.app.protocol.playing import ListedLine, TableChanged
from aceydeucey.app.rooms.room import Room


class Page:
    """`asked` is the id of the command in hand, until a view has answered it."""

    def __init__(self, visitor: Visitor, deliver: Callable[[Message], None]) -> None:
        self.visitor, self.profile, self._deliver = visitor, visitor.profile, deliver
        self.room: Room | None = None
        self.asked: str | None = None
        self.closed = False
        self._lines: list[ListedLine] = []

    def send(self, message: Message) -> None:
        if not self.closed:
            self._deliver(message)

    def show(self, change: TableChanged, reply: bool) -> None:
        """Send a view, with only those lines of the move list from the first that is new to this page."""
        had, self._lines = self._lines, change.view.lines
        kept = sum(takewhile(bool, map(eq, had, self._lines)))
        view = replace(change.view, lines=self._lines[kept:])
        self.send(TableChanged(view, change.beats, kept, reply, self.answering() if reply else None))

    def answering(self) -> str | None:
        asked, self.asked = self.asked, None
        return asked

    async def enter(self, room: Room) -> None:
        if room is not self.room:
            self.leave()
        if not self.closed:
            self.room = room
            await room.enter(self)

    def leave(self) -> None:
        if self.room:
            self.room.leave(self)
        self.room = None

    def close(self) -> None:
        self.closed = True
        self.leave()

    def revoke(self) -> None:
        self.send(Revoked())
        self.close()
