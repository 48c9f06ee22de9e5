import json
import os
import time
from contextlib import ExitStack

import httpx
import pytest
from coach.games import finished_table, played
from web.servers import CLUB

from aceydeucey.coach.report import review_json
from aceydeucey.coach.review import review
from aceydeucey.coach.valuer import valuer
from aceydeucey.records import LARGEST_RECORD
from aceydeucey.rules import Position
from aceydeucey.server.thinking.analyst import MOST_AT_ONCE, Analyst
from aceydeucey.table import Action, Seat, Setup, Table, to_record

BEAR_OFF = "4@6,11@off:1,14@off:w:name"


@pytest.fixture
def api(site):
    with httpx.Client(
        base_url=f"{site.url}api/", cookies=site.owner_cookies(), timeout=180, trust_env=False
    ) as client:
        yield client


def news(response):
    return [json.loads(line) for line in response.text.splitlines()]


def test_a_hint_is_the_coachs_from_where_the_player_stands(site, api):
    table = site.table("15@res:15@res:w:55", black=CLUB)
    table.act(Action("play", "w", text="res/20"))
    best = api.get(f"games/{table.id}/hint").json()["options"][0]
    expected = valuer("expert").hint(table.game.half_played)[0]
    assert (best["text"], best["reason"]) == (expected.text, expected.reason)
    assert [len(stage["arrows"]) for stage in best["stages"]] == [3, 4]
    assert best["stages"][0]["checkers"]["w"][20] == 1


def test_someone_elses_game_is_neither_hinted_nor_reviewed(site, api):
    other = site.store.add_profile("other")
    setup = Setup(Seat.person("Eve", other), CLUB, Position.parse(BEAR_OFF), set_position=True)
    number = Table.create(site.store, setup, owner=other).id
    assert api.get(f"games/{number}/hint").status_code == 404
    assert api.post(f"games/{number}/review").status_code == 404


def test_a_game_in_play_is_not_reviewed(site, api):
    refusal = api.post(f"games/{site.table(BEAR_OFF).id}/review").json()
    assert refusal == {"detail": "A game can be reviewed once it is over."}


def test_a_review_is_the_commands_and_leaves_a_rating_and_puzzles(site, api):
    table = finished_table(site.store)
    assert table.id in api.get("ratings").json()["unrated"]
    *steps, last = news(api.post(f"games/{table.id}/review"))
    progress = [step["progress"] for step in steps]
    assert (progress[0], progress[-1], sorted(progress)) == (0, 1, progress)
    expected = review_json(review(to_record(table).games[0]))
    assert [
        (round(it["made"]["loss"], 6), it["best"]["text"]) for it in last["review"]["games"][0]["moments"]
    ] == [(it["loss"], it["best"]) for it in expected["decisions"]]
    ratings = api.get("ratings").json()
    assert table.id not in ratings["unrated"]
    assert ratings["games"][-1]["rating"] == pytest.approx(expected["sides"]["w"]["rating"], abs=0.001)
    puzzles = api.get("puzzles").json()
    assert puzzles["own_left"] == expected["sides"]["w"]["blunder"] > 0

    position = puzzles["due"]["text"]
    answer = {"position": position, "play": valuer("expert").hint(Position.parse(position))[0].text}
    for counts, solved in (False, 0), (True, 1), (True, 1):
        assert api.post("verdict", json=answer | {"counts": counts}).json()["made"]["loss"] == 0
        assert api.get("puzzles").json()["solved"] == solved


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b"Game 1\nW 65: res/13", "no play to review (line 2: "),
        (b"\xff\xd8\xff" + bytes(LARGEST_RECORD), "is a photo"),
        (b"Game 1\nW 65", "no play to review"),
        (b"#" * (LARGEST_RECORD + 1), "too large"),
        (b"Game 1\nPosition 6,14@off:6,14@off:w:roll\n" + b"W 43: -\nB 43: -\n" * 1501, "up to 3,000"),
    ],
    ids=["illegal", "photo", "empty", "large", "long"],
)
def test_a_bad_file_is_refused_with_its_cause(api, text, cause):
    assert cause in api.post("review", content=text).text


def test_analyses_are_bounded_leave_a_game_alone_and_end_when_the_page_leaves(site, api):
    slow, file = {"position": "15@res:15@res:w:11"}, str(played(1)).encode()
    with ExitStack() as streams:
        for _ in range(MOST_AT_ONCE):
            lines = streams.enter_context(api.stream("POST", "rollout", json=slow)).iter_lines()
            streams.callback(lines.close)
            assert "progress" in json.loads(next(lines))
        assert "running already" in news(api.post("review", content=file))[-1]["error"]
        assert api.get(f"games/{site.table(BEAR_OFF).id}/hint").json()["options"][0]["text"] == "66: 6/off(4)"
    for _ in range(50):
        if "review" in (last := news(api.post("review", content=file))[-1]):
            break
        time.sleep(0.1)
    assert "review" in last


def test_analyses_run_at_a_lower_priority():
    analyst = Analyst()
    try:
        assert analyst._pool.submit(os.nice, 0).result() > os.nice(0)
    finally:
        analyst.close()


def test_a_rollout_ends_with_its_conclusion(api):
    *_, last = news(
        api.post("rollout", json={"position": BEAR_OFF, "plays": ["33: -; 44: -", "66: 6/off(4)"]})
    )
    assert (last["done"], last["progress"]) == (True, 1)
    assert last["rollout"]["conclusion"].startswith("Best: 66: 6/off(4).")


def test_an_attempt_goes_through_the_stages_and_refuses_an_illegal_move(api):
    def after(*actions, explain=None):
        actions = [{"kind": "play", "text": each} if isinstance(each, str) else each for each in actions]
        asked = {"position": "15@res:15@res:w:21", "actions": actions, "explain": explain}
        return api.post("attempt", json=asked).json()

    assert after("res/24")["choices"]["routes"]
    assert len(after("res/24", "res/23")["namings"]) == 6
    assert after("res/22", "6", "res/19(4)", "res/24(4)")["play"].endswith("66: res/19(4); 11: res/24(4)")
    assert "detail" in after("res/19")
    tapped = {"kind": "move", "moves": [{"from": 26, "to": 24, "die": 1}]}
    assert after(tapped, "res/23", {"kind": "name", "double": 6}) == after("res/24", "res/23", "6")
    assert (
        "no checker of yours reaches the 19 point"
        in after(explain={"from": None, "to": 19})["detail"].lower()
    )


def test_the_editors_parts_make_the_position_that_they_came_from(api):
    text = "14@res,20:13@res,bar,7:b:c22r:rules=european,doubles-again:cube=4w:match=7:score=3-1"
    read = api.get("position", params={"text": text}).json()
    parts = {key: read[key] for key in ("checkers", "turn", "stage", "preset", "switches", "cube", "match")}
    assert api.post("position", json=parts).json() == read
    assert api.post("position", json=parts | {"preset": "tavli"}).status_code == 400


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
def test_only_one_whole_decision_gets_a_verdict(api, position, play):
    assert api.post("verdict", json={"position": position, "play": play}).status_code == 400


def test_the_editor_is_told_why_a_position_cannot_be(api):
    def read(text):
        return api.get("position", params={"text": text}).json()

    assert read(" 15@RES : 15@res:w:56 ")["text"] == "15@res:15@res:w:65"
    assert read("14@res,20:14@res,5:w:roll")["fault"].startswith("Both sides stand on one point")
    assert read("999999@res:15@res:w:roll") == {"detail": "White has too many checkers, and a side has 15."}
    assert api.get("analysis", params={"position": "14@res,20:14@res,5:w:roll"}).status_code == 400


def test_playing_on_gives_the_player_the_side_that_is_to_act(site, api):
    position = "14@res,20:15@res:b:65"
    table = Table.open(site.store, api.post("games", json={"position": position}).json()["table"])
    assert (table.setup.people, str(table.game.position)) == (["b"], position)
    assert "over" in api.post("games", json={"position": "15@off:15@6:w:won"}).json()["detail"]
