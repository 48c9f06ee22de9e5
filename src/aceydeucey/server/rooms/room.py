"""One open table and the pages that show it. Each change is saved, and only then is every page told."""

import asyncio
from collections.abc import Callable
from typing import Protocol

from aceydeucey.app.friend import Sides, as_seen_by, sides_of
from aceydeucey.app.lesson import Chapter
from aceydeucey.app.views.lesson import lesson_view
from aceydeucey.app.views.movelist import MoveList
from aceydeucey.app.views.scene import beats
from aceydeucey.app.views.view import common_view, own_view
from aceydeucey.server.rooms.clerk import Clerk
from aceydeucey.server.rooms.keeper import Keeper
from aceydeucey.server.rooms.sitting import Sitting
from aceydeucey.server.thinking.thinker import Thinker
from aceydeucey.store import Json
from aceydeucey.table import Action, Table


class Page(Protocol):
    @property
    def profile(self) -> int: ...

    def send(self, message: Json) -> None: ...

    def reply(self, message: Json) -> None: ...


class Room:
    def __init__(
        self, sitting: Sitting, clerk: Clerk | None, thinker: Thinker, chapter: Chapter | None = None
    ) -> None:
        self.sitting, self.chapter = sitting, chapter
        self.pages: set[Page] = set()
        self.lock = asyncio.Lock()
        self.keeper = Keeper(self, thinker)
        self._clerk = clerk
        self._told = sitting.table.seq, sitting.friendship
        self._moves = MoveList()

    @property
    def table(self) -> Table:
        return self.sitting.table

    def sides(self, page: Page) -> Sides:
        setup = self.table.setup
        return sides_of(setup, page.profile) if setup.apart else tuple(setup.people)

    async def enter(self, page: Page) -> None:
        self.pages.add(page)
        self._tell_presence(page)
        page.send({"type": "engine", "trouble": self.keeper.trouble})
        await self.change(self.sitting.read_seats, asker=page)
        if self.pages:
            self.keeper.start()

    def leave(self, page: Page) -> None:
        self.pages.discard(page)
        self._tell_presence(page)
        if not self.pages:
            self.keeper.stop()

    async def act(self, action: Action, seen: int, asker: Page | None = None) -> None:
        await self.change(lambda: self.sitting.act(action, seen), asker)

    async def change(self, make: Callable[[], None] = lambda: None, asker: Page | None = None) -> None:
        """Catch up, make a change and all that follows by itself, and tell every page of it."""
        await asyncio.shield(self._change(make, asker))

    async def _change(self, make: Callable[[], None], asker: Page | None) -> None:
        def work() -> None:
            self.sitting.catch_up()
            make()
            self.sitting.play_on()

        async with self.lock:
            try:
                await (self._clerk.do(work, self.sitting.forget) if self._clerk else asyncio.to_thread(work))
            except Exception:
                self._publish(None)  # even beside a refusal, what did happen is shown
                raise
            self._publish(asker)

    def tell(self, message: Json) -> None:
        for page in self.pages:
            page.send(message)

    def _publish(self, asker: Page | None) -> None:
        sitting, table = self.sitting, self.table
        if sitting.doubtful:
            return
        state, news = (table.seq, sitting.friendship), dict[Sides, Json]()
        changed = state != self._told
        if changed or asker:
            common = common_view(table, sitting.may_help)
            common |= {"created": sitting.created, "lines": self._moves.of(table)}
            for page in self.pages if changed else self.pages & {asker}:
                if (mine := self.sides(page)) not in news:
                    news[mine] = self._news(common, mine)
                if page is asker:
                    page.reply(news[mine] | {"reply": True})
                else:
                    page.send(news[mine])
        if changed:
            self.keeper.stir()
        self._told, sitting.updates = state, []

    def _news(self, common: Json, mine: Sides) -> Json:
        sitting, table, chapter = self.sitting, self.table, self.chapter
        setup = as_seen_by(table.setup, mine)
        shown = own_view(common, table, mine, setup)
        if sitting.friendship and mine:
            shown["friend"] = sitting.friendship.view(table, mine[0], self._present((mine[0].other,)))
        if chapter:
            shown |= {"lesson": lesson_view(chapter, table.game), "can": shown["can"] | {"finish": False}}
        told = beats(setup, sitting.updates, with_tips=not chapter)
        return {"type": "view", "view": shown, "beats": told, "reply": False}

    def _present(self, sides: Sides) -> bool:
        return any(self.sides(page) == sides for page in self.pages)

    def _tell_presence(self, moved: Page) -> None:
        for page in self.pages:
            if self.table.setup.apart and (mine := self.sides(page)) and page.profile != moved.profile:
                connected = self._present((mine[0].other,))
                page.send({"type": "presence", "table": self.table.id, "connected": connected})
