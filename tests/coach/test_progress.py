from coach.games import reviewed

from aceydeucey.coach.progress import COMES_BACK_AFTER, puzzles, remember, starters
from aceydeucey.rules import Position, Side, read_chain
from aceydeucey.store import LOCAL_PROFILE, ReviewRow, Source, Store
from aceydeucey.table import Seat, Setup, Table


def remembered(sides):
    store = Store()
    table = Table.create(store, Setup(Seat.computer("club"), Seat.person("Ada"), Position.start()))
    for _ in range(2):
        row = ReviewRow(Source(table.id), 1, "", "expert", "".join(sides), False, False, {})
        remember(store, LOCAL_PROFILE, row, reviewed(1))
    return store


def test_fifty_starters_ship_and_each_is_a_real_choice():
    assert len({starter.position for starter in starters()}) == 50
    for starter in starters():
        position = Position.parse(starter.position)
        ends = [
            position if text == "no double" else read_chain(position, text).end
            for text in (starter.answer, starter.tempting)
        ]
        assert ends[0] != ends[1]
        assert starter.loss - starter.interval >= 0.06


def test_a_review_leaves_one_rating_and_a_puzzle_for_each_blunder():
    store, blunders = remembered([Side.BLACK]), reviewed(1).marked(Side.BLACK, "blunder")
    (rating,) = store.ratings(LOCAL_PROFILE)
    assert (rating.decisions, rating.loss, rating.level) == reviewed(1).rating(Side.BLACK)
    left = puzzles(store, LOCAL_PROFILE)
    assert (left.own_left, left.total) == (len(blunders), len(blunders) + len(starters()))
    assert (left.due.position, left.due.played) == (
        str(blunders[0].verdict.made.start),
        blunders[0].verdict.made.text,
    )


def test_two_people_at_one_device_get_puzzles_and_no_rating():
    store = remembered(list(Side))
    assert puzzles(store, LOCAL_PROFILE).own_left
    assert not store.ratings(LOCAL_PROFILE)


def test_another_profile_sees_none_of_it():
    store = remembered([Side.BLACK])
    other = store.add_profile("other")
    assert not store.ratings(other)
    assert not puzzles(store, other).own_left


def test_a_missed_puzzle_comes_back_until_it_is_solved():
    store, set_so_far = Store(), []
    hard = puzzles(store, LOCAL_PROFILE).due.position
    while due := puzzles(store, LOCAL_PROFILE).due:
        set_so_far.append(due.position)
        store.add_try(LOCAL_PROFILE, due.position, solved=due.position != hard or due.tries == 2)
    gap = COMES_BACK_AFTER + 1
    assert [index for index, position in enumerate(set_so_far) if position == hard] == [0, gap, 2 * gap]
    assert puzzles(store, LOCAL_PROFILE)[1:3] == (50, 50)
