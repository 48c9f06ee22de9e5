"""Puzzles, drills, the daily puzzle and weaknesses, through a session in memory."""

import json
from collections import Counter
from datetime import date, timedelta

import pytest
from app.conftest import board_in_memory
from app.test_backup import backup, restore
from coach.games import finished_table

from aceydeucey.coach.daily import TRIES, puzzle_of, streak
from aceydeucey.coach.puzzles import COMES_BACK_AFTER, DRILL_LENGTH, INTERVALS, puzzles
from aceydeucey.coach.rating import FEWEST_DECISIONS
from aceydeucey.coach.shipped import dailies, starters
from aceydeucey.coach.themes import THEMES
from aceydeucey.coach.weaknesses import own_decisions
from aceydeucey.rules import Position, read_chain
from aceydeucey.store import LOCAL_PROFILE, Store

TODAY = date(2031, 5, 17)
LAST_ROLL = "4@6,11@off:1,14@off:w:name"
WINS, LOSES = "66: 6/off(4)", ["33: -; 44: -", "55: -; 22: -", "22: -; 55: -"]


def on(days=0):
    return {"today": str(TODAY + timedelta(days))}


def first_day(wanted):
    """Return how many days off the next daily puzzle of some kind is, and that puzzle."""
    return next((days, it) for days in range(500) if wanted(it := puzzle_of(TODAY + timedelta(days))))


@pytest.fixture
def every_day(monkeypatch):
    """The same puzzle for each day, whatever has shipped."""
    puzzle = dailies()[0]._replace(position=LAST_ROLL)
    monkeypatch.setattr("aceydeucey.coach.daily.dailies", lambda: [puzzle])


def test_the_shipped_puzzles_differ_and_each_is_a_real_choice():
    every = starters() + dailies()
    assert (len(starters()), len({it.position for it in every})) == (50, len(every))
    for puzzle in every:
        position = Position.parse(puzzle.position)
        answer, tempting = (
            position if text == "no double" else read_chain(position, text).end
            for text in (puzzle.answer, puzzle.tempting)
        )
        assert answer != tempting
        assert puzzle.loss - puzzle.interval >= 0.06


def test_no_daily_puzzle_comes_twice_in_400_days_and_all_kinds_come():
    days = [puzzle_of(TODAY + timedelta(days)) for days in range(400)]
    assert len(set(days)) == 400
    assert len(Counter((it.theme, it.difficulty) for it in days)) == 3 * len(THEMES)


def test_the_daily_puzzle_is_the_same_for_everybody_and_tells_no_answer(shared):
    days, puzzle = first_day(lambda it: it.theme == "hitting")
    owners, members = (person.ok("daily", **on(days)) for person in (shared.owner, shared.member()))
    assert owners == members
    assert owners["puzzle"]["text"] == puzzle.position
    missed = shared.owner.ok("try-daily", play=puzzle.tempting, **on(days))
    assert missed["tries_left"] == TRIES - 1
    assert not any(word in json.dumps(missed) for word in (f'"{puzzle.answer}"', puzzle.theme))
    assert shared.member().ok("daily", **on(days)) == members


def test_a_day_has_three_tries_and_a_repeated_or_illegal_play_costs_none(page, every_day):
    assert page.request("try-daily", play="66: 6/1", **on())["kind"] == "invalid"
    plays = [LOSES[0], *LOSES, WINS]
    assert [page.ok("try-daily", play=play, **on())["tries_left"] for play in plays] == [2, 2, 1, 0, 0]
    ended = page.ok("daily", **on())
    assert ([it["play"] for it in ended["tries"]], ended["played"], ended["solved"]) == (LOSES, 1, 0)
    solved = page.ok("try-daily", play=WINS, **on(1))
    assert (solved["tries_left"], solved["solved"], solved["streak"]) == (0, 1, 2)


def test_a_cube_action_has_one_try(page):
    days, puzzle = first_day(lambda it: it.theme == "cube")
    assert page.ok("daily", **on(days))["tries_left"] == 1
    assert page.ok("try-daily", play=puzzle.tempting, **on(days))["tries_left"] == 0


@pytest.mark.parametrize(
    ("days", "expected"),
    [([], (0, 0)), ([0], (1, 1)), ([-2, -1], (2, 2)), ([-3, -2], (0, 2)), ([-5, -4, -3, -1, 0], (2, 3))],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days, expected):
    assert streak([TODAY + timedelta(each) for each in days], TODAY) == expected


@pytest.mark.parametrize("today", ["0001-01-01", "9999-12-31"])
def test_any_date_has_its_puzzles(page, today):
    assert page.ok("daily", today=today)["tries_left"]
    assert page.ok("drill", today=today, theme="hitting")["puzzles"]


def test_two_devices_days_join_into_one_streak_and_no_try_is_lost(board, every_day):
    for other in board_in_memory(shared=False):
        for person, days, play in (
            (board, -1, WINS),
            (board, 0, LOSES[0]),
            (other, -2, WINS),
            (other, 0, WINS),
        ):
            person.owner.ok("try-daily", play=play, **on(days))
        restore(other.owner, backup(board.owner))
        joined = other.owner.ok("daily", **on())
        assert (joined["streak"], joined["tries"]) == (3, [{"play": WINS, "mark": None}])


def test_a_missed_puzzle_comes_back_until_it_is_solved():
    store, set_so_far = Store(), []
    hard = puzzles(store, LOCAL_PROFILE, TODAY).due.position
    while due := puzzles(store, LOCAL_PROFILE, TODAY).due:
        set_so_far.append(due.position)
        store.add_try(LOCAL_PROFILE, due.position, due.position != hard or due.tries == 2, TODAY)
    gap = COMES_BACK_AFTER + 1
    assert [index for index, position in enumerate(set_so_far) if position == hard] == [0, gap, 2 * gap]
    assert puzzles(store, LOCAL_PROFILE, date.max)[:3] == (None, 50, 50)


def test_an_own_blunder_comes_back_at_growing_intervals_and_a_miss_starts_them_again(board, page):
    board.store.save_review(LOCAL_PROFILE, None, {LAST_ROLL: LOSES[0]})

    def back_in(play, day):
        return page.ok("try-puzzle", position=LAST_ROLL, play=play, **on(day))["back_in"]

    assert [back_in(WINS, 0), back_in(WINS, 0), back_in(WINS, 1), back_in(LOSES[0], 4)] == [1, 1, 3, 0]
    assert back_in(WINS, 4) == 0, "the answer has just been shown"
    day = 5
    for interval in INTERVALS:
        assert back_in(WINS, day) == interval
        day += interval
        assert page.ok("puzzles", **on(day - 1))["own_left"] == 0
        assert page.ok("puzzles", **on(day))["due"]["text"] == LAST_ROLL
    assert back_in(WINS, day) is None
    assert page.ok("puzzles", **on(day + 1000))["own_left"] == 0


@pytest.mark.parametrize("text", ["-; 22: 24/22(4)", "55: -; 22: 24/22(4)", "pass; 24/22(4)", "22: 24/22(4)"])
def test_a_typed_play_may_begin_with_a_stage_that_cannot_be_played(page, text):
    tried = page.ok("attempt", position="4@24,11@1:15@6:w:55", actions=[{"kind": "play", "text": text}])
    assert tried["play"] == "-; 22: 24/22(4)"


@pytest.mark.parametrize("text", ["66: -; 22: 24/22(4)", "-; -", "-"])
def test_but_no_other_stage_may_be_passed(page, text):
    actions = [{"kind": "play", "text": text}]
    assert page.request("attempt", position="4@24,11@1:15@6:w:55", actions=actions)["kind"] == "invalid"


def test_a_screen_reader_hears_each_colour_of_a_puzzle_once(page):
    described = page.ok("attempt", position="4@24,11@1:15@6:w:55", actions=[])["description"]
    assert described.startswith("White: 4 on the 24 point")
    assert "Black: 15 on the 6 point" in described


def test_the_themes_add_up_to_the_rating_and_a_helped_game_is_counted_apart(board, page):
    assert page.ok("weaknesses") == {"unaided": None, "helped": None}
    page.ok("sum-up", table=finished_table(board.store).id)
    found = page.ok("weaknesses")
    points = [it["points"] for it in found["unaided"]["themes"]]
    assert sum(points) == pytest.approx(page.ok("ratings")["games"][0]["rating"])
    assert (points, found["helped"]) == (sorted(points, reverse=True), None)

    worst = found["unaided"]["themes"][0]["theme"]
    first = page.ok("drill", theme=worst, **on())["puzzles"]
    assert (len(first), first[0]["own"], first[-1]["own"]) == (DRILL_LENGTH, True, False)
    for puzzle in first:
        board.store.add_try(LOCAL_PROFILE, puzzle["text"], False, TODAY)
    second = page.ok("drill", theme=worst, **on())["puzzles"]
    coming = {puzzle_of(TODAY + timedelta(days)).position for days in range(200)}
    assert not {it["text"] for it in second} & ({it["text"] for it in first} | coming)

    (row,) = board.store.own_reviews(LOCAL_PROFILE)
    board.store.put_review(LOCAL_PROFILE, row._replace(helped=True))
    assert page.ok("weaknesses") == {"unaided": None, "helped": found["unaided"]}
    board.store.put_review(LOCAL_PROFILE, row._replace(set_position=True))
    assert page.ok("weaknesses") == {"unaided": None, "helped": None}


def test_a_game_too_short_to_rate_neither_counts_nor_pushes_one_out(board, page, monkeypatch):
    page.ok("sum-up", table=finished_table(board.store).id)
    before = page.ok("weaknesses")
    monkeypatch.setattr("aceydeucey.coach.weaknesses.RECENT_GAMES", 1)
    (row,) = board.store.own_reviews(LOCAL_PROFILE)
    short = row._replace(findings=row.findings | {"decisions": row.findings["decisions"][:FEWEST_DECISIONS]})
    assert 0 < len(own_decisions(short)) < FEWEST_DECISIONS
    for game in 2, 3:
        board.store.put_review(LOCAL_PROFILE, short._replace(game=game))
    assert page.ok("weaknesses") == before


def test_a_solved_puzzle_says_why_its_answer_is_right(page):
    made = page.ok("try-puzzle", position=LAST_ROLL, play=WINS, **on())["verdict"]["made"]
    assert made["loss"] == 0 and made["reason"].startswith("It wins the game at once")
    assert made["why"]["better"]["end"] == made["end"]
