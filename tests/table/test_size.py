import random
import tracemalloc

from hypothesis import given
from hypothesis import strategies as st

from aceydeucey import Position
from aceydeucey.store import Store
from aceydeucey.table import Action, Event, Seat, Setup, Table, TableGame, to_record
from aceydeucey.table.history import History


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


def test_an_event_costs_no_more_in_a_long_game_than_in_a_short_one():
    throw, game, costs = Event("throw", Position.start(), dice=(6, 5)), TableGame(1), []
    for length in 100, 20_000:
        while len(game.events) < length:
            game = game.after(throw)
        tracemalloc.start()
        try:
            game.after(throw).until(length - 1)
            costs.append(tracemalloc.get_traced_memory()[1])
        finally:
            tracemalloc.stop()
    assert costs[1] < 2 * costs[0]


@given(st.lists(st.integers(), max_size=8), st.slices(10), st.integers(0, 10))
def test_a_history_reads_like_a_tuple(items, part, count):
    history = History().plus(items)
    assert history[part] == tuple(items[part])
    assert [history[index] for index in range(-len(items), len(items))] == items * 2
    assert list(history.until(count)) == items[:count]
    assert history.until(count).plus(items[count:]) == history
