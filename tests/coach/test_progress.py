from datetime import date

from coach.games import reviewed

from aceydeucey.coach.progress import remember
from aceydeucey.coach.puzzles import puzzles
from aceydeucey.coach.shipped import starters
from aceydeucey.rules import Position, Side
from aceydeucey.store import LOCAL_PROFILE, ReviewRow, Source, Store
from aceydeucey.table import Seat, Setup, Table

TODAY = date(2031, 5, 17)


def remembered(sides):
    store = Store()
    table = Table.create(store, Setup(Seat.computer("club"), Seat.person("Ada"), Position.start()))
    for _ in range(2):
        row = ReviewRow(Source(table.id), 1, "", "expert", "".join(sides), False, False, {})
        remember(store, LOCAL_PROFILE, row, reviewed(1))
    return store


def test_a_review_leaves_one_rating_and_a_puzzle_for_each_blunder():
    store, blunders = remembered([Side.BLACK]), reviewed(1).marked(Side.BLACK, "blunder")
    (rating,) = store.ratings(LOCAL_PROFILE)
    assert (rating.decisions, rating.loss, rating.level) == reviewed(1).rating(Side.BLACK)
    left = puzzles(store, LOCAL_PROFILE, TODAY)
    assert (left.own_left, left.total) == (len(blunders), len(blunders) + len(starters()))
    assert (left.due.position, left.due.played) == (
        str(blunders[0].verdict.made.start),
        blunders[0].verdict.made.text,
    )


def test_two_people_at_one_device_get_puzzles_and_no_rating():
    store = remembered(list(Side))
    assert puzzles(store, LOCAL_PROFILE, TODAY).own_left
    assert not store.ratings(LOCAL_PROFILE)


def test_another_profile_sees_none_of_it():
    store = remembered([Side.BLACK])
    other = store.add_profile("other")
    assert not store.ratings(other)
    assert not puzzles(store, other, TODAY).own_left
