"""A table as a backup holds it: what was done and what the dice showed. The rules work out the rest."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Annotated

from msgspec import Meta, convert

from aceydeucey.app.backup.file import Entry
from aceydeucey.app.protocol.base import Count, PositionText, Word
from aceydeucey.engine.levels import level_named
from aceydeucey.rules import Position, Side
from aceydeucey.store import Json, LogRow, Store
from aceydeucey.store.backups import Origin
from aceydeucey.table import Action, Pair, Refused, Seat, Setup
from aceydeucey.table.saved import readable
from aceydeucey.table.setup import SeatKind
from aceydeucey.text import say

MILLISECOND = timedelta(milliseconds=1)
MOST_ACTIONS = 10_000
"""In one game. The longest real ones have a tenth of that."""


class Deed(Entry, frozen=True, array_like=True):
    """`after` is in milliseconds since the game began, and `dice` are those that the action drew."""

    after: int
    action: Json
    dice: Pair | None = None

    def read(self) -> Action:
        return convert(self.action, Action)


class BackedGame(Entry, frozen=True):
    """`began` is in milliseconds since the table was made. `seal` is the version of the dice's derivation."""

    began: int
    deeds: Annotated[list[Deed], Meta(max_length=MOST_ACTIONS)]
    secret: Annotated[str, Meta(pattern=r"^([0-9a-f]{64})?\Z")] = ""
    seal: int = 0


class BackedSeat(Entry, frozen=True):
    """`friend` is 0 in the player's own seat, and otherwise the same number for the same person."""

    name: Word
    kind: SeatKind = "person"
    level: Word = ""
    friend: Count = 0
    coach: bool = False

    def seat(self, profile: int | None) -> Seat:
        """A bot comes without its file, which a backup must never be able to have run."""
        if self.kind == "person":
            return Seat(self.name, profile=profile)
        if self.kind == "computer" and self.level != "heuristic":
            level_named(self.level)
        return Seat(self.name, self.kind, self.level if self.kind == "computer" else "")


class BackedTable(Entry, frozen=True):
    """`follows` is the place in the backup, from 0, of the table of which this is the rematch."""

    created: Annotated[datetime, Meta(tz=True)]
    start: PositionText
    white: BackedSeat
    black: BackedSeat
    games: Annotated[list[BackedGame], Meta(min_length=1)]
    set_position: bool = False
    manual_dice: bool = False
    seed: int | None = None
    follows: Count | None = None

    @property
    def friend(self) -> int:
        return self.white.friend or self.black.friend

    def setup(self, profile: int, friend: int | None = None) -> Setup:
        """`friend` is the profile for the friend's seat, if there is one."""
        seats = self.white, self.black
        if self.friend and (all(it.friend for it in seats) or any(it.kind != "person" for it in seats)):
            raise Refused(say("backup.not_seated"))
        white, black = (it.seat(friend if it.friend else profile) for it in seats)
        return Setup(white, black, Position.parse(self.start), self.set_position, self.manual_dice, self.seed)

    def terms(self) -> object:
        """What two copies of one table agree on, however they have gone on."""
        seats = [(it.name, it.kind, it.level) for it in (self.white, self.black)]
        return self.created, self.start, seats, self.set_position, self.manual_dice, self.seed

    def course(self) -> Iterator[tuple[int, Action | None, Pair | None]]:
        """Yield all that was done, with None for the start of a game.

        Seeds are left out, since a copy without its secret has none. They show in the dice.
        """
        for number, game in enumerate(self.games):
            yield number, None, None
            for deed in game.deeds:
                if (action := deed.read()).kind != "seed":
                    yield number, action, deed.dice


class TableReader:
    """Reads a profile's tables. `places` has each one's place in the backup."""

    def __init__(self, store: Store, profile: int) -> None:
        self._store, self._profile = store, profile
        self.origins = store.origins(profile)
        self.places = {origin.id: place for place, origin in enumerate(self.origins)}
        self._friends: dict[int | None, int] = {}

    def read(self, origin: Origin) -> BackedTable:
        store = self._store
        with readable(store, origin.id):
            setup = Setup.from_row(store.table(self._profile, origin.id))
            owners, wishes = store.seat_owners(origin.id), store.wishes(origin.id)
            mine = Side.BLACK if owners[Side.BLACK] == self._profile else Side.WHITE

            def seat(side: Side) -> BackedSeat:
                it, friend = setup.seat(side), 0
                if setup.apart and side != mine:
                    friend = self._friends.setdefault(owners[side], len(self._friends) + 1)
                level = it.player if it.kind == "computer" else ""
                return BackedSeat(it.name, it.kind, level, friend, wishes[side].coach)

            return BackedTable(
                origin.created,
                str(setup.start),
                seat(Side.WHITE),
                seat(Side.BLACK),
                [_game(rows, origin.created, setup.apart) for rows in _by_game(store.log(origin.id))],
                setup.set_position,
                setup.manual_dice,
                setup.seed,
                self.places.get(origin.follows or 0),
            )


def _by_game(log: list[LogRow]) -> list[list[LogRow]]:
    games: list[list[LogRow]] = []
    for row in log:
        if row.outcome[0]["kind"] in ("start", "set-up"):
            games.append([])
        games[-1].append(row)
    return games


def _game(rows: list[LogRow], created: datetime, with_friend: bool) -> BackedGame:
    first, *rest = rows
    began = (first.at - created) // MILLISECOND
    deeds = [Deed((it.at - created) // MILLISECOND - began, it.action, drawn(it.outcome)) for it in rest]
    seal = next((event for event in first.outcome if event["kind"] == "seal"), None)
    is_over = any(event["kind"] == "end" for row in rows for event in row.outcome)
    if not seal or (with_friend and not is_over):
        return BackedGame(began, deeds)
    return BackedGame(began, deeds, seal["text"], seal["version"])


def drawn(outcome: list[Json]) -> Pair | None:
    for event in outcome:
        if event["kind"] in ("decide", "throw") and not event.get("automatic"):
            return event["dice"][0], event["dice"][1]
    return None
