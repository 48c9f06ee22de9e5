"""Games at one device."""

import random
import re

import pytest
from app.client import next_action
from app.people import CLUB

from aceydeucey.records import parse_record
from aceydeucey.rules import Position
from aceydeucey.table import Seat, Table


def test_a_whole_game_against_the_computer_and_its_review(page):
    chance, table = random.Random(1), page.request("new", setup={"level": "club"})["view"]["table"]
    while (view := page.wait_for_turn())["phase"] != "over":
        answer = page.act(**next_action(view, chance))
        assert answer["type"] == "view", answer
    (game,) = parse_record(page.ok("record", table=table)["text"]).games
    assert (game.points, len(game.lines)) == (view["result"]["points"], len(view["lines"]) - 1)
    (review,) = page.ok("review", table=table)["games"]
    assert [moment["line"] for moment in review["moments"]] == list(range(1, len(game.lines) + 1))
    assert [rated["table"] for rated in page.ok("ratings")["games"]] == [table]


def test_finish_now_plays_a_bear_off_to_its_end(board, page):
    page.open(board.table("2@6,2@5,11@off:3@4,2@3,10@off:w:roll"))
    page.receive("turns")
    while page.view["phase"] != "over":
        assert page.at_table(type="finish")["type"] == "view"


def test_a_bot_that_cannot_be_loaded_is_reported(board, page, tmp_path):
    page.open(board.table("15@res:15@res:b:65", black=Seat.bot("gone", f"{tmp_path}/gone.py")))
    while "no bot file" not in page.receive("engine")["trouble"]:
        pass
    assert page.view["phase"] == "wait"


@pytest.mark.parametrize("rules", ["european,doubles-again,forfeit-throw", "american", "backgammon"])
def test_every_choice_that_is_offered_can_be_played_to_the_end(board, page, rules):
    chance = random.Random(1)
    table = board.table(str(Position.start(rules)))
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
    assert view["result"]["points"] == Table.open(board.store, table.id).game.result.points
    assert answer["lines_kept"] >= len(view["lines"]) - 3
    assert board.page().open(table)["view"]["lines"] == view["lines"]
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
def test_a_result_says_why_it_scores_what_it_does(board, page, loser, keys, points, why):
    result = page.open(board.table(f"1,14@off:{loser}:w:61{keys}", black=CLUB))["view"]["result"]
    assert result["points"] == points and result["why"].endswith(why)


def test_dice_statistics_and_results_by_level(board, page):
    table = board.table("15@6:15@6:w:roll", "33 21 54 41", black=Seat.person("Ben"))
    page.open(table)
    for _ in range(4):
        page.act("throw")
    sides = page.ok("dice", table=table.id)["sides"]
    assert {name: sides["w"][name]["seen"] for name in ("doubles", "acey_deuceys", "pips")} == {
        "doubles": 1,
        "acey_deuceys": 0,
        "pips": 15,
    }
    assert sides["b"]["acey_deuceys"]["seen"] == 1
    assert sides["b"]["acey_deuceys"]["expected"] == pytest.approx(2 / 18)
    assert page.request("dice", table=99999)["kind"] == "not-found"

    page.ask({"type": "new", "setup": {"level": "casual"}})
    page.wait_for_turn()
    page.act("resign", score=3)
    page.wait_for_turn()
    assert {"level": "casual", "won": 0, "lost": 1, "helped": 0} in page.ok("games")["levels"]


def test_the_opponents_moves_are_spoken_in_the_players_numbers(board, page):
    answer = page.open(board.table("2@24,13@off:7,14@2:b:roll", "61", black=CLUB))
    said = [beat["say"] for beat in answer["beats"] if beat["say"]]
    assert said == ["The computer throws 6 and 1: 18 to 19, 19 to off."]
    assert "The computer (Black): 14 on the 23 point and 1 borne off" in answer["view"]["description"]


def test_the_deciding_dice_are_told_as_one_sentence(page):
    answer = page.request("new", setup={"level": "club"})
    while not (said := [beat["say"] for beat in answer["beats"] if beat["say"]]):
        answer = page.act("throw")
    assert re.match(r"You throw \d, and the computer throws \d\. ", said[0])
