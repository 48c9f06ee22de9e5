import random
import tracemalloc

from aceydeucey import Position
from aceydeucey.store import Store
from aceydeucey.table import Action, Seat, Setup, Table, to_record


def test_exporting_takes_little_memory_for_each_event():
    chance, seat = random.Random(1), Seat.computer("club")
    with Store() as store:
        table = Table.create(store, Setup(seat, seat, Position.start(), seed=1))
        while not (game := table.game).result:
            table.act(
                table.routine() or Action("play", game.to_act, text=str(chance.choice(game.position.plays())))
            )
        tracemalloc.start()
        try:
            record = to_record(Table.open(store, table.id))
            _, peak = tracemalloc.get_traced_memory()
        finally:
            tracemalloc.stop()
    assert record == to_record(table)
    assert len(game.events) > 700
    assert peak / len(game.events) < 2000
