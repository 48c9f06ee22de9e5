"""To ask the engine about a position of one's own game is to take a hint, whatever the screen."""

from functools import partial

from aceydeucey.app.application import Application
from aceydeucey.app.friend import sides_of
from aceydeucey.app.rooms.open_table import OpenTable
from aceydeucey.rules import Position
from aceydeucey.table import TableGame, saved_tables


async def mark_live_games(app: Application, profile: int, position: Position) -> None:
    """Mark as helped the profile's games whose present throw has had this board, in either colours."""

    def likely() -> list[int]:
        live = [it.id for it in saved_tables(app.store, profile) if not it.standing.finished]
        white, black, *_ = str(position).split(":")
        return app.store.tables_that_reached(live, f"{white}:{black}:", f"{black}:{white}:")

    def mark(state: OpenTable) -> None:
        game = state.table.game
        if sides_of(state.table.setup, profile) and not game.result and _stands_in(game, position):
            state.mark_helped(profile)

    # Every game begins alike, so a first throw is only this game's if the dice are the same.
    if _is_opening(position) and not position.stage.dice:
        return
    for table in await app.storage.run(likely):
        room = await app.room(profile, table)
        await room.change(partial(mark, room.state))


def _is_opening(position: Position) -> bool:
    return position.white == position.black == position.rules.starting_checkers


def _stands_in(game: TableGame, asked: Position) -> bool:
    events = game.line.events if game.line and not game.line.closed else ()
    return any(
        {position.white, position.black} == {asked.white, asked.black}
        and (position.stage == asked.stage or not _is_opening(asked))
        for position in (game.position, *(event.position for event in events))
    )
