"""The list of games, a game's dice and record, and a diagram."""

from aceydeucey.app.application import Application
from aceydeucey.app.handlers.registry import handles
from aceydeucey.app.page import Page
from aceydeucey.app.protocol.base import File
from aceydeucey.app.protocol.games import (
    CountDice,
    Diagram,
    DiceStatistics,
    DrawDiagram,
    Export,
    Games,
    ListGames,
    ListSeals,
    Remove,
    Seals,
)
from aceydeucey.app.views import history
from aceydeucey.app.views.choices import moves
from aceydeucey.app.views.scene import checkers
from aceydeucey.records.mat_writer import write_mat
from aceydeucey.rules import HalfPlayed, Position
from aceydeucey.table import to_record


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
    text = await app.storage.run(lambda: (write_mat if request.kind == "mat" else str)(to_record(table)))
    return File(f"aceydeucey-{table.id}.{request.kind}", "text/plain", text)


@handles("guest")
def draw_diagram(app: Application, page: Page, request: DrawDiagram) -> Diagram:
    position = Position.parse(request.position)
    return Diagram(checkers(position), moves(HalfPlayed(position).read(request.play)) if request.play else [])
