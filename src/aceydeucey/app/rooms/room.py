"""One open table and the pages that show it. Each change is saved, and only then is every page told."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, Protocol

from msgspec.structs import replace

from aceydeucey.app.friend import Sides, sides_of
from aceydeucey.app.lesson import Chapter
from aceydeucey.app.ports import Job, Storage
from aceydeucey.app.protocol.base import Message
from aceydeucey.app.protocol.company import YourTurn
from aceydeucey.app.protocol.playing import EngineTrouble, Presence, TableChanged
from aceydeucey.app.rooms.open_table import OpenTable
from aceydeucey.app.turns import waited_for
from aceydeucey.app.views.lesson import lesson_view
from aceydeucey.app.views.movelist import MoveList
from aceydeucey.app.views.scene import beats
from aceydeucey.app.views.view import friend_view, table_views
from aceydeucey.narration.narrator import Narrator
from aceydeucey.rules import Side
from aceydeucey.table import Action, Table


class Watcher(Protocol):
    @property
    def profile(self) -> int: ...

    def send(self, message: Message) -> None: ...

    def show(self, change: TableChanged, reply: bool) -> None: ...


class Room:
    """`attend` runs while anybody watches, and `changed` wakes it. `behind`: another program has moved."""

    def __init__(
        self,
        state: OpenTable,
        storage: Storage,
        attend: Callable[["Room"], Coroutine[Any, Any, None]],
        tell_profile: Callable[[int, Message], None],
        chapter: Chapter | None = None,
    ) -> None:
        self._tell_profile, self._waiting = tell_profile, waited_for(state.table.setup, state.table.game)
        self.state, self.chapter = state, chapter
        self.pages: set[Watcher] = set()
        self.lock, self.changed = asyncio.Lock(), asyncio.Event()
        self.behind, self.turns_told = False, 0
        self._storage, self._attend = storage, attend
        self._attending: asyncio.Task[None] | None = None
        self._told, self._trouble = (state.table.seq, state.friendship), ""
        self._moves = MoveList()

    @property
    def table(self) -> Table:
        return self.state.table

    def sides(self, page: Watcher) -> Sides:
        setup = self.table.setup
        return sides_of(setup, page.profile) if setup.apart else tuple(setup.people)

    def narrator(self, mine: Sides) -> Narrator:
        """The lesson's learner has both seats, so that Black stays still, and is told of as White."""
        setup = self.table.setup
        return Narrator(setup, mine, you=Side.WHITE) if self.chapter else Narrator.of(setup, mine)

    async def enter(self, page: Watcher) -> None:
        self.pages.add(page)
        self._tell_presence(page)
        page.send(EngineTrouble(self._trouble))
        await self.change(self.state.read_seats, asker=page)
        if self.pages:
            self.turns_told = 0
            self._attending = self._attending or asyncio.create_task(self._attend(self))
            self.wake()

    def leave(self, page: Watcher) -> None:
        self.pages.discard(page)
        self._tell_presence(page)
        if not self.pages and self._attending:
            self._attending.cancel()
            self._attending = None

    def wake(self, behind: bool = False) -> None:
        self.behind |= behind
        self.changed.set()

    async def act(self, action: Action, seen: int, asker: Watcher | None = None) -> None:
        await self.change(lambda: self.state.act(action, seen), asker)

    async def change(self, make: Callable[[], None] = lambda: None, asker: Watcher | None = None) -> None:
        """Catch up, make a change and all that follows by itself, and tell every page of it."""
        await asyncio.shield(self._change(make, asker))

    async def _change(self, make: Callable[[], None], asker: Watcher | None) -> None:
        def work() -> None:
            self.state.catch_up()
            make()
            self.state.play_on()

        storage = self._storage
        async with self.lock:
            try:
                await (storage.run(work) if self.chapter else storage.commit(Job(work, self.state.forget)))
            except Exception:
                self._publish(None)  # even beside a refusal, what did happen is shown
                raise
            self._publish(asker)

    def tell(self, message: Message) -> None:
        for page in self.pages:
            page.send(message)

    def report(self, trouble: str) -> None:
        if trouble != self._trouble:
            self._trouble = trouble
            self.tell(EngineTrouble(trouble))

    def _publish(self, asker: Watcher | None) -> None:
        if self.state.doubtful:
            return
        now = self.table.seq, self.state.friendship
        if pages := self.pages if now != self._told else self.pages & {asker}:
            self._show({page: self.sides(page) for page in pages}, asker)
        if now != self._told:
            self.wake()
        self._told, self.state.updates = now, []
        self._tell_turn()

    def _tell_turn(self) -> None:
        """Tell all of a friend's pages, wherever they are, when the game comes to wait for them."""
        setup = self.table.setup
        side = waited_for(setup, self.table.game) if setup.apart else None
        if side and self.table.seed_due and self._present((side,)):
            side = None  # their page gives its seed by itself
        if side != self._waiting:
            self._waiting = side
            if side and (profile := setup.seat(side).profile):
                self._tell_profile(profile, YourTurn(self.table.id, setup.seat(side.other).name))

    def _show(self, pages: dict[Watcher, Sides], asker: Watcher | None) -> None:
        state, table, chapter = self.state, self.table, self.chapter
        narrators = {mine: self.narrator(mine) for mine in pages.values()}
        lines, lesson = self._moves.of(table), lesson_view(chapter, table.game) if chapter else None
        views = table_views(table, narrators, state.may_help, state.created, state.standing, lines, lesson)
        for mine, view in views:
            if state.friendship and mine:
                connected = self._present((mine[0].other,))
                view = replace(view, friend=friend_view(state.friendship, table, mine[0], connected))
            change = TableChanged(view, beats(narrators[mine], state.updates, with_tips=not chapter))
            for page in pages:
                if pages[page] == mine:
                    page.show(change, reply=page is asker)

    def _present(self, sides: Sides) -> bool:
        return any(self.sides(page) == sides for page in self.pages)

    def _tell_presence(self, moved: Watcher) -> None:
        for page in self.pages:
            if self.table.setup.apart and (mine := self.sides(page)) and page.profile != moved.profile:
                page.send(Presence(self.table.id, self._present((mine[0].other,))))
