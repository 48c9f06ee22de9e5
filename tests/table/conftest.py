import pytest

from aceydeucey.rules import Position
from aceydeucey.store import Store
from aceydeucey.table import Seat, Setup, Table, set_dice


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path / "games.sqlite3") as store:
        yield store


@pytest.fixture
def sit(store):
    """Ada sits as White against the computer, with dice such as "21 65" or else typed-in ones."""

    def sit(position=None, dice=None, *, black=None, **start):
        first = Position.parse(position) if position else Position.start(**start)
        black = Seat.person(black) if black else Seat.computer("club")
        setup = Setup(Seat.person("Ada"), black, first, set_position=bool(position), manual_dice=dice is None)
        listed = None if dice is None else set_dice((int(a), int(b)) for a, b in dice.split())
        return Table.create(store, setup, dice=listed)

    return sit
