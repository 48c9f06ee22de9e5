"""Which of a profile's games with friends wait for whom."""

from typing import Literal, NamedTuple

from aceydeucey.app.friend import sides_of
from aceydeucey.app.protocol.settings import FriendWaits
from aceydeucey.rules import Side
from aceydeucey.store import Store
from aceydeucey.table import Event, Setup, TableGame
from aceydeucey.table.saved import readable, saved_table
from aceydeucey.table.seeds import seed_due

MOST_OPEN = 50
Turn = Literal["yours", "theirs", "asked", "asking"]
"""`asked`: the friend has asked for another game. `asking`: this profile has."""


class OpenGame(NamedTuple):
    table: int
    friend: str
    turn: Turn
    final: bool


def waited_for(setup: Setup, game: TableGame) -> Side | None:
    return seed_due(setup, game) or game.to_act


def open_games(store: Store, profile: int) -> list[OpenGame]:
    """Return the latest of those that wait for anybody, beginning with those that wait for this profile."""
    found = []
    for table in store.open_with_friends(profile, MOST_OPEN):
        *_, setup, standing = saved_table(store, profile, table)
        with readable(store, table):
            (side,), game = sides_of(setup, profile), _latest_game(store, table)
        wishes, turn = store.wishes(table), waited_for(setup, game)
        state: Turn = "theirs" if turn == side.other else "yours"
        if game.result and wishes[side].again == len(standing.results):
            state = "asking"
        elif game.result and wishes[side.other].again == len(standing.results):
            state = "asked"
        found.append(OpenGame(table, setup.seat(side.other).name, state, standing.finished))
    return sorted(found, key=lambda it: it.turn in ("theirs", "asking"))


def _latest_game(store: Store, table: int) -> TableGame:
    game = TableGame(0)
    for row in store.log(table, after=store.latest_start(table) - 1):
        for data in row.outcome:
            game = game.after(Event.from_json(data, row.seq))
    return game


def requests_to_play(games: list[OpenGame]) -> tuple[FriendWaits, ...]:
    return tuple(
        FriendWaits(it.table, it.friend, it.final, begun=False) for it in games if it.turn == "asked"
    )
