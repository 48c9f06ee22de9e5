"""Stored reviews, imported files, the result card's summary, and what counts as help."""

import json
import random
from base64 import b64encode

import pytest
from app.client import next_action
from app.people import CLUB
from coach.games import SHORT_MATCH, finished_table

from aceydeucey.app import engine_work
from aceydeucey.coach.stored import findings_in
from aceydeucey.rules import Position, Side
from aceydeucey.store import LOCAL_PROFILE, RatingRow, Source
from aceydeucey.table import Action, Seat, Setup, Table

NAMING = "4@6,11@off:1,14@off:w:name"
BAD_NAMING = f"Game 1\nPosition {NAMING}\nW 33: -; 44: -\nB 61: 1/off\n"
MIDDLE = "9@res,2@20,19,3@13:10@res,2@21,18,2@11:w:65"


def upload(page, text, **more):
    return page.ok("review-file", content=b64encode(text.encode()).decode(), **more)


def without_the_judge(monkeypatch):
    monkeypatch.setattr(engine_work, "judge_lines", lambda some: pytest.fail("judged again"))


def in_any_order(review):
    """The notation keeps a stage's moves, and not their order."""
    return json.loads(
        json.dumps(review), object_hook=lambda it: it | {"arrows": sorted(map(str, it.get("arrows", [])))}
    )


def resigned(board, *plays, start=None):
    setup = Setup(
        Seat.person("Ada"), CLUB, Position.parse(start) if start else Position.start(), bool(start), seed=1
    )
    table = Table.create(board.store, setup)
    while action := table.routine():
        table.act(action)
    for play in plays:
        table.act(Action("play", "w", text=play))
    if plays:
        table.act(Action("done", "w"))
    table.act(Action("resign", Side.WHITE, score=3))
    table.act(Action("accept", "b"))
    return table


def test_a_stored_review_is_shown_as_it_was_without_being_judged_again(board, page, monkeypatch):
    table = finished_table(board.store)
    first = page.ok("review", table=table.id)
    without_the_judge(monkeypatch)
    assert in_any_order(page.ok("review", table=table.id)) == in_any_order(first)
    (row,), (game,) = board.store.own_reviews(LOCAL_PROFILE), first["games"]
    assert (row.sides, row.helped, row.set_position) == ("w", False, False)
    assert [it.loss for it in findings_in(row).decisions] == [it["made"]["loss"] for it in game["moments"]]

    worst = game["worst"][0]["moment"]
    options = page.ok("candidates", review=game["stored"], decision=worst)["options"]
    assert options[0]["end"] == game["moments"][worst]["best"]["end"]
    assert page.request("candidates", review=game["stored"], decision=9999)["kind"] == "invalid"

    play, dice = page.ok("sum-up", table=table.id)["lines"]
    assert play.startswith(f"Your rating: {game['figures']['Rating (lower is better)'][0]}, with ")
    assert dice.startswith("The dice ran ")


def test_a_quick_review_never_replaces_a_deep_one(board, page):
    deep = upload(page, BAD_NAMING, level="master")
    assert upload(page, BAD_NAMING) == page.ok("review-import", file=deep["file"]) == deep
    table = finished_table(board.store)
    old = RatingRow(table.id, 1, "master", 3, 0.25)
    board.store.save_review(LOCAL_PROFILE, old, {})
    page.ok("sum-up", table=table.id)
    assert board.store.ratings(LOCAL_PROFILE) == [old]


def test_a_file_is_kept_once_for_its_owner_until_it_is_removed(board, page):
    file = upload(page, BAD_NAMING, name="club night.txt")["file"]
    assert page.ok("review-import", file=file, level="master")["level"] == "master"
    upload(page, BAD_NAMING)
    (listed,) = page.ok("imports")["files"]
    assert (listed["id"], listed["name"], listed["score"]) == (file, "club night.txt", "0–1")
    other = board.store.add_profile("other")
    board.store.remove_import(other, file)
    assert not board.store.imports(other) and board.store.reviews(LOCAL_PROFILE, Source(file=file))
    page.ok("remove-import", file=file)
    assert page.request("review-import", file=file)["kind"] == "not-found"
    assert not board.store.reviews(LOCAL_PROFILE, Source(file=file))


def test_a_file_past_the_limit_is_reviewed_and_not_kept(shared):
    shared.app.policy.caps["imports"] = 0
    shown = upload(shared.page(shared.owner), BAD_NAMING)
    assert (shown["file"], shown["games"][0]["stored"]) == (None, None)
    assert shown["notes"][0].startswith("This file is not kept: you have 0 imported files")


def test_a_match_has_a_verdict_of_its_own_and_each_decision_its_stakes(page):
    shown = upload(page, SHORT_MATCH)
    games, whole = shown["games"], shown["whole"]
    assert (whole["result"], shown["problems"]) == ("White won the match 2-0.", [])
    assert int(whole["figures"]["Decisions"][1]) == sum(int(it["figures"]["Decisions"][1]) for it in games)
    assert {"Checker play", "Cube"} < set(whole["figures"])
    losses = [
        it["made"]["loss"]
        for game in games
        for it in game["moments"]
        if it["side"] == "b" and it["made"]["mark"]
    ]
    worst = [games[it["game"] - 1]["moments"][it["moment"]] for it in whole["worst"] if it["side"] == "b"]
    assert [it["made"]["loss"] for it in worst] == sorted(losses, reverse=True)[:3]
    assert games[0]["moments"][0]["stakes"].endswith(" 0, to 2 · cube in the middle")


def test_a_game_without_plays_or_from_a_set_position_is_never_rated(board, page):
    tables = resigned(board), resigned(board, "res/19 res/20", start=MIDDLE)
    assert page.ok("ratings")["unrated"] == []
    nothing, (unthrown,) = (page.ok("sum-up", table=table.id)["lines"] for table in tables)
    assert nothing == [] and unthrown.startswith("The game was too short to rate your play")
    board.store.save_review(LOCAL_PROFILE, RatingRow(tables[1].id, 1, "expert", 3, 0.25), {})
    ratings = page.ok("ratings")
    assert (ratings["games"], ratings["recent"], ratings["unrated"]) == ([], None, [])
    assert ratings["set_up"] == 1


def test_a_game_too_short_to_rate_is_neither_charted_nor_offered_for_review_again(board, page):
    whole = finished_table(board.store)
    board.store.save_review(LOCAL_PROFILE, RatingRow(whole.id, 1, "expert", 10, 0.1), {})
    short = page.request("new", setup={"level": "club"})["view"]["table"]
    while (action := next_action(page.wait_for_turn(), random.Random(1)))["kind"] != "done":
        page.act(**action)
    page.act("done")
    page.wait_for_turn()
    page.act("resign", score=3)
    assert page.wait_for_turn()["phase"] == "over" and page.ok("ratings")["unrated"] == [short]
    assert "too short to rate" in page.ok("sum-up", table=short)["lines"][0]
    assert board.store.ratings(LOCAL_PROFILE)[-1].decisions > 0
    ratings = page.ok("ratings")
    assert [game["table"] for game in ratings["games"]] == [whole.id]
    assert (ratings["recent"], ratings["unrated"]) == ({"games": 1, "rating": "5.0 (club)"}, [])


@pytest.mark.parametrize(
    ("live", "asked", "helps"),
    [
        (MIDDLE, MIDDLE, True),
        (MIDDLE, "10@res,2@21,18,2@11:9@res,2@20,19,3@13:b:65:cube=1", True),
        (MIDDLE, MIDDLE.replace("19", "17"), False),
        ("15@res:15@res:w:65", "15@res:15@res:w:65", True),
        ("15@res:15@res:w:65", "15@res:15@res:w:43", False),
    ],
)
def test_analysing_the_position_of_a_live_game_marks_it_as_helped(board, page, live, asked, helps):
    table = board.table(live, black=CLUB)
    table.act(Action("play", "w", text="res/20"))
    page.ok("analysis", position=asked)
    table.refresh()
    assert table.game.helped == helps


def test_rolling_it_out_does_too(board, page):
    table = board.table(NAMING, black=CLUB)
    page.ok("rollout", position=NAMING, plays=["66: 6/off(4)"])
    table.refresh()
    assert table.game.helped


def test_a_right_no_double_is_not_called_forced(page):
    verdict = page.ok("verdict", position="14@res,20:4,14@off:w:roll:cube=1", play="no double")
    assert (verdict["made"]["loss"], verdict["forced"]) == (0, False)
