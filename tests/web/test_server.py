"""What the server answers, and what it refuses."""

import mimetypes
import multiprocessing
import random
import re

import httpx
import pytest
from web.client import PATIENCE
from web.servers import CLUB
from websockets.exceptions import ConnectionClosedError, InvalidStatus

from aceydeucey.rules import Position
from aceydeucey.server.launch import LARGEST_FRAME
from aceydeucey.server.site import MEDIA_TYPES, STATIC, create_app
from aceydeucey.store import LOCAL_PROFILE
from aceydeucey.table import Seat, Table, saved_tables

START = "15@res:15@res:w:65"


def get(site, path="", **headers):
    cookies = site.owner_cookies()
    return httpx.get(site.url + path, headers=headers, cookies=cookies, trust_env=False, timeout=PATIENCE)


@pytest.fixture
def page(site):
    with site.client() as connected:
        yield connected


@pytest.mark.parametrize("path", ["", "static/main.js", "api/games"])
def test_only_our_own_page_is_answered(site, path):
    policy = get(site, path).raise_for_status().headers["content-security-policy"]
    assert "default-src 'self'" in policy and "unsafe" not in policy
    assert get(site, path, Host="localhost:1", Origin="http://localhost:1").status_code == 200
    for header in (
        {"Host": "example.test"},
        {"Host": "localhost.example.test"},
        {"Origin": "http://127.0.0.1:1"},
    ):
        assert get(site, path, **header).status_code == 403


def test_the_pages_files_have_their_types_whatever_the_system_calls_them(site):
    files = {path.suffix: path.relative_to(STATIC) for path in STATIC.rglob("*.*")}
    for suffix in files:
        mimetypes.add_type("text/plain", suffix)
    create_app(site.store).state.house.close()
    served = {suffix: get(site, f"static/{path}").headers["content-type"] for suffix, path in files.items()}
    assert {suffix: kind.partition(";")[0] for suffix, kind in served.items()} == MEDIA_TYPES


def test_every_address_of_a_route_in_the_page_carries_the_key():
    scripts = "".join(path.read_text("utf-8") for path in STATIC.rglob("*.js"))
    assert len(re.findall(r"withKey\(\s*[`\"]/api/", scripts)) == scripts.count("/api/") > 0


@pytest.mark.parametrize("origin", ["http://example.test", "http://127.0.0.1:1", "null"])
def test_another_site_gets_no_socket(site, origin):
    with pytest.raises(InvalidStatus, match="403"), site.client(origin=origin):
        pass


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        ("", "malformed"),
        ("{", "malformed"),
        (b"\xff", "malformed"),
        ("[" * 3000, "malformed"),
        ('{"type": "shuffle"}', "malformed"),
        (" " * 5000, "too long"),
        ({"type": "act", "kind": "move", "moves": [{"from": 99, "to": 1, "die": 6}]}, "act.moves.0.from"),
        ({"type": "act", "kind": "move", "moves": [{"from": 26, "to": 1, "die": 6}]}, "not to 1"),
        ({"type": "act", "kind": "move", "automatic": True}, "act.automatic"),
        ({"type": "act", "kind": "move"}, "moves no checker"),
        ({"type": "act", "kind": "name"}, "to move"),
        ({"type": "act", "kind": "throw", "dice": [6, 6]}, "to move"),
        ({"type": "act", "kind": "play", "text": "res/20", "seq": 0}, "moved on"),
        ({"type": "act", "kind": "play", "text": "res/20", "table": 0}, "moved on"),
        ({"type": "act", "kind": "resign", "score": 3, "side": "b"}, "makes its own moves"),
        ({"type": "finish"}, "both sides to be home"),
        ({"type": "again"}, "not over"),
        ('{"type": "look", "line": 5, "whole_turn": false}', "no such line"),
        ('{"type": "lesson", "chapter": 0}', "chapters 1 to"),
        ('{"type": "settings", "changes": {"speed": "warp"}}', "speed"),
        ('{"type": "new", "setup": {"level": "godlike"}}', "no level"),
        ('{"type": "new", "setup": {"preset": "american", "cube": true}}', "cube"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_message_is_refused_and_changes_nothing(site, page, message, reason):
    table = site.table(START, black=CLUB)
    page.open(table)
    before = saved_tables(site.store), site.store.settings(LOCAL_PROFILE)
    answer = page.at_table(**message) if isinstance(message, dict) else page.ask(message)
    assert answer["type"] == "refused"
    assert reason in answer["reason"]
    assert (saved_tables(site.store), site.store.settings(LOCAL_PROFILE)) == before
    assert page.act("play", text="res/20")["type"] == "view"


def test_a_huge_frame_closes_its_connection_with_the_reason(page):
    with pytest.raises(ConnectionClosedError, match="too big"):
        page.ask(" " * (LARGEST_FRAME + 1))


def test_a_worker_that_dies_is_replaced(site, page):
    for _ in range(2):
        page.open(site.table("15@res:15@res:b:65", black=CLUB))
        assert page.wait_for_turn()["scene"]["pips"]["b"] == 375 - 11
        for worker in multiprocessing.active_children():
            worker.kill()


def test_a_bot_that_cannot_be_loaded_is_reported(site, page, tmp_path):
    page.open(site.table("15@res:15@res:b:65", black=Seat.bot("gone", f"{tmp_path}/gone.py")))
    while "no bot file" not in page.receive("engine")["trouble"]:
        pass
    assert page.view["phase"] == "wait"


def test_a_setting_from_another_version_costs_only_itself(site):
    site.store.save_settings(LOCAL_PROFILE, {"board.speed": "warp", "board.mirrored": True})
    with site.client() as page:
        settings = page.receive("welcome")["settings"]
    assert (settings["speed"], settings["mirrored"]) == ("normal", True)


@pytest.mark.parametrize("rules", ["european,doubles-again,forfeit-throw", "american", "backgammon"])
def test_every_choice_that_is_offered_can_be_played_to_the_end(site, page, rules):
    chance = random.Random(1)
    table = site.table(str(Position.start(rules)))
    page.open(table)
    while (view := page.view)["phase"] != "over":
        if view["phase"] == "move":
            answer = page.act(
                "move", moves=chance.choice([way for ways in view["choices"].values() for way in ways])
            )
        elif view["phase"] == "name":
            answer = page.act("name", double=chance.choice(view["namings"])["double"])
        else:
            answer = page.act(view["phase"])
        assert answer["type"] == "view", answer
    assert view["result"]["points"] == Table.open(site.store, table.id).game.result.points
    assert answer["lines_kept"] >= len(view["lines"]) - 2
    with site.client() as newcomer:
        assert newcomer.open(table)["view"]["lines"] == view["lines"]
    for line in range(len(view["lines"])):
        past = page.ask({"type": "look", "line": line, "whole_turn": True})
        assert past["beats"][-1]["scene"]["checkers"] == past["after"]["checkers"]


@pytest.mark.parametrize(
    ("loser", "keys", "points", "why"),
    [
        ("14@6,off", "", 1, "A single game: the computer bore off 1 checker, so there is no gammon."),
        (
            "15@6",
            ":cube=4w",
            8,
            "A gammon, worth 2: the computer bore off nothing. The cube multiplies it by 4.",
        ),
        ("res,14@6", "", 3, "still has a checker in reserve."),
        ("20,14@6", "", 3, "still has a checker in the winner's home."),
        ("7@6,8@off", ":rules=american", 7, "The computer has 7 checkers left, and each scores 1."),
    ],
)
def test_a_result_says_why_it_scores_what_it_does(site, page, loser, keys, points, why):
    result = page.open(site.table(f"1,14@off:{loser}:w:61{keys}", black=CLUB))["view"]["result"]
    assert result["points"] == points and result["why"].endswith(why)


def test_dice_statistics_and_results_by_level(site, page):
    table = site.table("15@6:15@6:w:roll", "33 21 54 41", black=Seat.person("Ben"))
    page.open(table)
    for _ in range(4):
        page.act("throw")
    sides = get(site, f"api/games/{table.id}/dice").json()
    assert {name: sides["w"][name]["seen"] for name in ("doubles", "acey_deuceys", "pips")} == {
        "doubles": 1,
        "acey_deuceys": 0,
        "pips": 15,
    }
    assert sides["b"]["acey_deuceys"]["seen"] == 1
    assert sides["b"]["acey_deuceys"]["expected"] == pytest.approx(2 / 18)
    assert get(site, "api/games/99999/dice").status_code == 404

    page.ask({"type": "new", "setup": {"level": "casual"}})
    page.wait_for_turn()
    page.act("resign", score=3)
    page.wait_for_turn()
    assert {"level": "casual", "won": 0, "lost": 1, "helped": 0} in get(site, "api/games").json()["levels"]


def test_the_opponents_moves_are_spoken_in_the_players_numbers(site, page):
    answer = page.open(site.table("2@24,13@off:7,14@2:b:roll", "61", black=CLUB))
    said = [beat["say"] for beat in answer["beats"] if beat["say"]]
    assert said == ["The computer throws 6 and 1: 18 to 19, 19 to off."]
    assert "The computer (Black): 14 on the 23 point and 1 borne off" in answer["view"]["description"]
