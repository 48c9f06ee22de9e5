"""The list of games, and a game's dice and record."""

from aceydeucey.app.application import Application
from aceydeucey.app.handlers.registry import handles
from aceydeucey.app.page import Page
from aceydeucey.app.protocol.base import File
from aceydeucey.app.protocol.games import (
    CountDice,
    DiceStatistics,
    Export,
    Games,
    ListGames,
    ListSeals,
    Remove,
    Seals,
)
from aceydeucey.app.views import history
from aceydeucey.records import Record
from aceydeucey.records.mat_writer import write_mat
from aceydeucey.table import Refused, to_record
from aceydeucey.text import say


@handles("guest")
def list_games(app: Application, page: Page, request: ListGames) -> Games:
    return history.games(app.store, page.profile, request.page, request.removed)


@handles("guest")
def remove(app: Application, page: Page, request: Remove) -> None:
    app.store.set_removed(page.profile, request.table, request.removed)


@handles("guest")
async def count_dice(app: Application, page: Page, request: CountDice) -> DiceStatistics:
    return await app.storage.run(history.dice_statistics, await app.load(page.profile, request.table))


@handles("guest")
async def list_seals(app: Application, page: Page, request: ListSeals) -> Seals:
    return await app.storage.run(history.seals, await app.load(page.profile, request.table))


@handles("guest")
async def export(app: Application, page: Page, request: Export) -> File:
    table = await app.load(page.profile, request.table)
    record, name = await app.storage.run(to_record, table), f"aceydeucey-{table.id}"
    if request.games:
        last = table.games[: request.games][-1]
        if not (last.number == request.games and last.result and last.seal):
            raise Refused(say("table.not_over"))
        record = Record.of(record.games[: last.number], record.white, record.black)
        name += f"-{last.seal.hash[:8]}"  # a browser renames a second file of one name
    text = await app.storage.run(write_mat if request.kind == "mat" else str, record)
    return File(f"{name}.{request.kind}", "text/plain", text)
