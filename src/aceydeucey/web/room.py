"""One open table and the pages that show it. The room makes the computer's moves, and tells every page."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from aceydeucey.rules import RuleError, Side
from aceydeucey.store import Json, StoreError
from aceydeucey.table import Action, Refused, Seat, Stale, Table, Update
from aceydeucey.web import worker
from aceydeucey.web.lesson import Chapter, lesson_view
from aceydeucey.web.scene import beats
from aceydeucey.web.thinker import Thinker
from aceydeucey.web.view import can_finish, view

POLL_SECONDS = 1.0
"""How soon a move made in the terminal shows on the page."""
RETRY_SECONDS = 3.0
STAND_IN = Seat.computer("expert")
GETTING_READY = "The engine is getting ready. The first time, that takes about half a minute."

log = logging.getLogger(__name__)


class Viewer(Protocol):
    def send(self, message: Json) -> None: ...


class Room:
    def __init__(
        self, table: Table, thinker: Thinker, auto_forced: Callable[[], bool], chapter: Chapter | None = None
    ) -> None:
        self.table, self.chapter = table, chapter
        self.viewers: set[Viewer] = set()
        self._thinker, self._auto_forced = thinker, auto_forced
        self._lock = asyncio.Lock()
        self._stirred = asyncio.Event()
        self._keeper: asyncio.Task[None] | None = None
        self._trouble = ""
        self._told = table.seq
        self._counted = 0

    async def enter(self, viewer: Viewer) -> None:
        self.viewers.add(viewer)
        self._counted = 0
        viewer.send({"type": "engine", "trouble": self._trouble})
        await self.advance(asker=viewer)
        if self.viewers and not self._keeper:
            self._keeper = asyncio.create_task(self._keep())

    def leave(self, viewer: Viewer) -> None:
        self.viewers.discard(viewer)
        if not self.viewers and self._keeper:
            self._keeper.cancel()
            self._keeper = None

    async def advance(
        self, action: Action | None = None, seen: int | None = None, asker: Viewer | None = None
    ) -> None:
        """Catch up, make an action and all that follows by itself, and tell every page of it."""
        async with self._lock:
            updates: list[Update] = []
            refused = True
            try:
                await asyncio.to_thread(self._play, updates, action, seen)
                refused = False
            finally:
                # Even beside a refusal, what did happen is shown.
                if self.table.seq != self._told or (asker and not refused):
                    self._told = self.table.seq
                    news = await asyncio.to_thread(self._news, updates)
                    for viewer in self.viewers:
                        viewer.send(news | {"reply": viewer is asker and not refused})
                    self._stirred.set()

    def _play(self, updates: list[Update], action: Action | None, seen: int | None) -> None:
        table = self.table
        updates += table.refresh()
        if action:
            updates += table.act(action, seen=seen)
        # A person's dice wait for the page, which throws them once it has shown what came before.
        while due := table.routine(auto_throw=table.game.phase == "opening", auto_forced=self._auto_forced()):
            updates += table.act(due)

    def _news(self, updates: list[Update]) -> Json:
        table, chapter = self.table, self.chapter
        shown = view(table)
        if chapter:
            shown |= {"lesson": lesson_view(chapter, table.game), "can": shown["can"] | {"finish": False}}
        return {"type": "view", "view": shown, "beats": beats(table.setup, updates, with_tips=not chapter)}

    async def finish(self, seen: int, asker: Viewer) -> None:
        """Make one decision of the bear-off in the player's place."""
        question, game = self.table.question(stand_in=True), self.table.game
        if not question or self.chapter or not can_finish(self.table):
            raise Refused("Finish now needs both sides to be home")
        if game.phase == "throw" and not game.can_double:
            action = Action("throw", question.side)
        elif self._thinker.is_ready(game.position.rules):
            action = await self._thinker.ask(worker.decide, STAND_IN, question)
        else:
            raise Refused(GETTING_READY)
        if action.kind == "double":
            raise Refused("stopped, because doubling matters here: double, or throw")
        await self.advance(action, seen, asker)

    async def _keep(self) -> None:
        while True:
            self._stirred.clear()
            try:
                await self._attend()
            except Stale:
                continue
            except Exception as error:
                if not isinstance(error, RuleError | StoreError):
                    log.exception("the engine failed")
                self._report(f"The game cannot go on just now: {error}")
                await asyncio.sleep(RETRY_SECONDS)
                continue
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stirred.wait(), POLL_SECONDS)

    async def _attend(self) -> None:
        """Do what needs no person: catch up, let the computer decide, and count the turns of a bear-off."""
        await asyncio.shield(self.advance())
        async with self._lock:
            table, thinker = self.table, self._thinker
            game, seq, question = table.game, table.seq, table.question()
        home = not game.result and any(map(game.is_home, Side))
        if not self.chapter and (home or len(table.setup.people) < 2):
            if not thinker.is_ready(game.position.rules):
                self._report(GETTING_READY)
                await thinker.get_ready(game.position.rules)
                self._stirred.set()
            elif question:
                action = await thinker.ask(worker.decide, table.setup.seat(question.side), question)
                await asyncio.shield(self.advance(action, seq))
            elif home and self._counted != seq:
                turns = await thinker.ask(worker.expected_turns, game.position)
                self._tell({"type": "turns", "seq": seq, "turns": turns})
                self._counted = seq
        self._report("")

    def _report(self, trouble: str) -> None:
        if trouble != self._trouble:
            self._trouble = trouble
            self._tell({"type": "engine", "trouble": trouble})

    def _tell(self, message: Json) -> None:
        for viewer in self.viewers:
            viewer.send(message)
