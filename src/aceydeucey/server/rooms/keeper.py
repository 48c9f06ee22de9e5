"""The engine's part in a room: the computer's moves, the turns of a bear-off, and Finish now."""

import asyncio
import logging
from typing import TYPE_CHECKING

from aceydeucey.app.views.view import can_finish
from aceydeucey.rules import RuleError, Side
from aceydeucey.server.thinking import worker
from aceydeucey.server.thinking.thinker import Thinker
from aceydeucey.store import StoreError
from aceydeucey.table import Action, Refused, Seat, Stale

if TYPE_CHECKING:
    from aceydeucey.server.rooms.room import Page, Room

RETRY_SECONDS = 3.0
STAND_IN = Seat.computer("expert")
GETTING_READY = "The engine is getting ready. The first time, that takes about half a minute."
NOT_AGREED = "the engine helps in a game with a friend only if both of you agree"

log = logging.getLogger(__name__)


class Keeper:
    def __init__(self, room: "Room", thinker: Thinker) -> None:
        self.trouble = ""
        self._room, self._thinker = room, thinker
        self._stirred = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self._behind = False
        self._counted = 0

    def start(self) -> None:
        self._counted = 0
        self._task = self._task or asyncio.create_task(self._keep())
        self.stir()

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    def stir(self, behind: bool = False) -> None:
        """Have the table looked at. `behind` says that another program has moved at it."""
        self._behind |= behind
        self._stirred.set()

    async def finish(self, seen: int, asker: "Page") -> None:
        """Make one decision of the bear-off in the player's place."""
        room = self._room
        question, game = room.table.question(stand_in=True), room.table.game
        if not question or room.chapter or not can_finish(room.table):
            raise Refused("Finish now needs both sides to be home")
        if not room.sitting.may_help:
            raise Refused(NOT_AGREED)
        if question.side not in room.sides(asker):
            raise Refused("it is not your turn")
        if game.phase == "throw" and not game.can_double:
            action = Action("throw", question.side)
        elif self._thinker.is_ready(game.position.rules):
            action = await self._thinker.ask_for(asker.profile, worker.decide, STAND_IN, question)
        else:
            raise Refused(GETTING_READY)
        if action.kind == "double":
            raise Refused("stopped, because doubling matters here: double, or throw")
        await room.act(action, seen, asker)

    async def _keep(self) -> None:
        while await self._stirred.wait():
            self._stirred.clear()
            try:
                await self._attend()
            except Stale:
                self.stir()
            except Exception as error:
                if not isinstance(error, RuleError | StoreError):
                    log.exception("the engine failed")
                self._report(f"The game cannot go on just now: {error}")
                await asyncio.sleep(RETRY_SECONDS)
                self.stir(behind=True)

    async def _attend(self) -> None:
        """Do what needs no person: catch up, let the computer decide, and count the turns of a bear-off."""
        room, thinker = self._room, self._thinker
        if self._behind:
            self._behind = False
            await room.change()
        async with room.lock:
            table = room.table
            game, seq, question = table.game, table.seq, table.question()
        home = room.sitting.may_help and not game.result and any(map(game.is_home, Side))
        if not room.chapter and (home or len(table.setup.people) < 2):
            if not thinker.is_ready(game.position.rules):
                self._report(GETTING_READY)
                await thinker.get_ready(game.position.rules)
                self.stir()
            elif question:
                seat = table.setup.seat(question.side)
                await room.act(await thinker.ask_for(table.owner, worker.decide, seat, question), seq)
            elif home and self._counted != seq:
                turns = await thinker.ask_for(table.owner, worker.expected_turns, game.position)
                room.tell({"type": "turns", "seq": seq, "turns": turns})
                self._counted = seq
        self._report("")

    def _report(self, trouble: str) -> None:
        if trouble != self.trouble:
            self.trouble = trouble
            self._room.tell({"type": "engine", "trouble": trouble})
