"""The engine's part in a room: the computer's moves, and the turns that a bear-off will take."""

import asyncio
import logging

from aceydeucey.app import engine_work
from aceydeucey.app.engine_queue import EngineQueue
from aceydeucey.app.protocol.playing import TurnsLeft
from aceydeucey.app.rooms.room import Room
from aceydeucey.rules import RuleError, Side
from aceydeucey.store import StoreError
from aceydeucey.table import Stale
from aceydeucey.text import say

RETRY_SECONDS = 3.0

log = logging.getLogger(__name__)


async def attend(engine: EngineQueue, room: Room) -> None:
    """Do what needs no person, whenever the room's table changes."""
    while await room.changed.wait():
        room.changed.clear()
        try:
            await _do_what_is_due(engine, room)
            room.report("")
        except Stale:
            room.wake()
        except Exception as error:
            if not isinstance(error, RuleError | StoreError):
                log.exception("the engine failed")
            room.report(say("app.stuck", error=error))
            await asyncio.sleep(RETRY_SECONDS)
            room.wake(behind=True)


async def _do_what_is_due(engine: EngineQueue, room: Room) -> None:
    if room.behind:
        room.behind = False
        await room.change()
    async with room.lock:
        table = room.table
        game, seq, question = table.game, table.seq, table.question()
    home = room.state.may_help and not game.result and any(map(game.is_home, Side))
    if room.chapter or not (home or len(table.setup.people) < 2):
        return
    if not engine.is_ready(game.position.rules):
        room.report(say("app.getting_ready"))
        await engine.get_ready(game.position.rules)
        room.wake()
    elif question:
        seat = table.setup.seat(question.side)
        await room.act(await engine.ask(table.owner, engine_work.decide, seat, question), seq)
    elif home and room.turns_told != seq:
        await engine.runner.prepare_bearoff(game.position.rules)
        room.tell(TurnsLeft(seq, await engine.ask(table.owner, engine_work.expected_turns, game.position)))
        room.turns_told = seq
