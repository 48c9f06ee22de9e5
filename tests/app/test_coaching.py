import pytest
from app.people import CLUB
from coach.games import finished_table

from aceydeucey.coach.coach import coach_at
from aceydeucey.coach.report import review_json
from aceydeucey.coach.review import review_game
from aceydeucey.rules import Position
from aceydeucey.table import Action, Seat, Setup, Table, to_record

BEAR_OFF = "4@6,11@off:1,14@off:w:name"


def test_a_hint_is_the_coachs_from_where_the_player_stands(board, page):
    table = board.table("15@res:15@res:w:55", black=CLUB)
    table.act(Action("play", "w", text="res/20"))
    best = page.ok("hint", table=table.id)["options"][0]
    expected = coach_at("expert").hint(table.game.half_played)[0]
    assert (best["text"], best["reason"]) == (expected.text, str(expected.reason))
    assert [len(stage["arrows"]) for stage in best["stages"]] == [3, 4]
    assert best["stages"][0]["checkers"]["w"][20] == 1


def test_someone_elses_game_is_neither_hinted_nor_reviewed(board, page):
    other = board.store.add_profile("other")
    setup = Setup(Seat.person("Eve", other), CLUB, Position.parse(BEAR_OFF), set_position=True)
    number = Table.create(board.store, setup, owner=other).id
    assert page.request("hint", table=number)["kind"] == "not-found"
    assert page.request("review", table=number)["kind"] == "not-found"


def test_a_game_in_play_is_not_reviewed(board, page):
    refusal = page.request("review", table=board.table(BEAR_OFF).id)
    assert refusal["reason"] == "A game can be reviewed once it is over."


def test_a_review_is_the_commands_and_leaves_a_rating_and_puzzles(board, page):
    table = finished_table(board.store)
    assert table.id in page.ok("ratings")["unrated"]
    shown = page.ok("review", table=table.id)
    progress = [it["fraction"] for it in page.heard if it["type"] == "progress"]
    assert (progress[0], round(progress[-1]), sorted(progress)) == (0, 1, progress)
    expected = review_json(review_game(to_record(table).games[0]))
    assert [(round(it["made"]["loss"], 6), it["best"]["text"]) for it in shown["games"][0]["moments"]] == [
        (it["loss"], it["best"]) for it in expected["decisions"]
    ]
    ratings = page.ok("ratings")
    assert table.id not in ratings["unrated"]
    assert ratings["games"][-1]["rating"] == pytest.approx(expected["sides"]["w"]["rating"], abs=0.001)
    puzzles = page.ok("puzzles", today="2031-05-17")
    assert puzzles["own_left"] == expected["sides"]["w"]["blunder"] > 0


def test_a_rollout_ends_with_its_conclusion(page):
    figures = page.ok("rollout", position=BEAR_OFF, plays=["33: -; 44: -", "66: 6/off(4)"])
    assert all(it["fraction"] < 1 for it in page.heard if it["type"] == "progress")
    assert figures["conclusion"].startswith("Best: 66: 6/off(4).")


def test_a_rollout_follows_the_cube_rules_that_it_is_given(page):
    def value(position, **cube_rules):
        return page.ok("rollout", position=position, **cube_rules)["options"][0]["value"]

    gammon = "2@1,13@off:15@13:w:65:rules=backgammon:cube=1"
    assert (value(gammon), value(gammon, jacoby=True)) == (2, 1)
    to_match_point = "1,14@off:1,14@off:w:65:rules=backgammon:cube=1:match=5:score=3-1"
    assert value(to_match_point, crawford=False) < value(to_match_point) - 0.015


def test_an_attempt_goes_through_the_stages_and_refuses_an_illegal_move(page):
    def after(*actions, explain=None):
        actions = [{"kind": "play", "text": each} if isinstance(each, str) else each for each in actions]
        answer = page.request("attempt", position="15@res:15@res:w:21", actions=actions, explain=explain)
        return answer.get("value", answer)

    assert after("res/24")["choices"]["routes"]
    assert len(after("res/24", "res/23")["namings"]) == 6
    assert after("res/22", "6", "res/19(4)", "res/24(4)")["play"].endswith("66: res/19(4); 11: res/24(4)")
    assert "reason" in after("res/19")
    tapped = {"kind": "move", "moves": [{"from": 26, "to": 24, "die": 1}]}
    assert after(tapped, "res/23", {"kind": "name", "double": 6}) == after("res/24", "res/23", "6")
    assert (
        "no checker of yours reaches the 19 point"
        in after(explain={"from": None, "to": 19})["reason"].lower()
    )


def test_the_editors_parts_make_the_position_that_they_came_from(page):
    text = "14@res,20:13@res,bar,7:b:c22r:rules=european,doubles-again:cube=4w:match=7:score=3-1"
    read = page.ok("position", text=text)
    parts = {key: read[key] for key in ("checkers", "turn", "stage", "preset", "switches", "cube", "match")}
    assert page.ok("edit", **parts) == read
    assert page.request("edit", **parts | {"preset": "tavli"})["kind"] == "invalid"


@pytest.mark.parametrize(
    ("position", "play"),
    [
        ("15@res:15@res:w:55", "res/20(4)"),
        ("15@res:15@res:w:roll", "65: res/14"),
        ("15@res:15@res:w:65", "no double"),
        ("14@res,20:15@res:w:roll", "no double"),
        ("14@res,20:15@res:w:roll:cube=1", "double; take"),
        ("15@off:15@6:w:won", "no double"),
        ("14@res,20:15@res:w:doubled:cube=1", "no double"),
    ],
)
def test_only_one_whole_decision_gets_a_verdict(page, position, play):
    assert page.request("verdict", position=position, play=play)["kind"] == "invalid"


def test_the_editor_is_told_why_a_position_cannot_be(page):
    def read(text):
        return page.ok("position", text=text)

    assert read(" 15@RES : 15@res:w:56 ")["text"] == "15@res:15@res:w:65"
    assert read("14@res,20:14@res,5:w:roll")["fault"].startswith("Both sides stand on one point")
    refusal = page.request("position", text="999999@res:15@res:w:roll")
    assert refusal["reason"] == "White has too many checkers, and a side has 15."
    assert page.request("analysis", position="14@res,20:14@res,5:w:roll")["kind"] == "invalid"


def test_playing_on_gives_the_player_the_side_that_is_to_act(board, page):
    position = "14@res,20:15@res:b:65"
    table = Table.open(board.store, page.ok("play-from", position=position)["table"])
    assert (table.setup.people, str(table.game.position)) == (["b"], position)
    assert "over" in page.request("play-from", position="15@off:15@6:w:won")["reason"]
