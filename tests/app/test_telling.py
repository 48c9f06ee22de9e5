"""What the page is told of resignations, corrections, earlier moments and saved games."""

import asyncio
import json

import pytest
from app.people import CLUB, Board

from aceydeucey.cli import run
from aceydeucey.table import Seat, open_store

START = "15@res:15@res:w:roll"
LAST_THROW = "1,14@off:6,14@off:w:roll"
YOU = Seat.person("You")


def said(page):
    return [beat["say"] for message in page.heard for beat in message.get("beats", ()) if beat["say"]]


def listed(page):
    return [(line["heading"], line["text"]) for line in page.view["lines"] if line["kind"] != "play"]


def test_the_computer_says_what_it_wants_when_it_declines(board, page):
    page.open(board.table("10@res,3@14,2@13:1@3,1@2,1@1,12@off:w:roll", "64", white=YOU, black=CLUB))
    page.act("throw")
    page.act("resign", score=1)
    page.wait_for_turn()
    assert said(page)[-1] == "The computer declines, and wants a gammon."
    page.act("resign", score=2)
    page.wait_for_turn()
    assert [text for _, text in listed(page)] == [
        "You offer to resign a single game.",
        "The computer declines, and wants a gammon.",
        "You offer to resign a gammon.",
        "The computer wins 2 points.",
    ]


def test_a_game_with_no_throw_is_listed_and_looking_back_has_the_score_of_its_time(board, page):
    table = board.table(f"{START}:cube=1:match=3", "52 65")
    page.open(table)
    page.act("resign", score=2)
    page.act("accept")
    page.at_table(type="again")
    page.act("throw")
    page.act("resign", score=1)
    page.act("accept")
    assert listed(page) == [
        ("Game 1", "Ada offers to resign a gammon."),
        ("", "Ben wins 2 points."),
        ("", "Ada offers to resign a single game."),
        ("", "Ben wins 1 point."),
    ]
    assert board.page().open(table)["view"]["lines"] == page.view["lines"]
    pasts = [page.ask({"type": "look", "line": line, "whole_turn": False}) for line in range(5)]
    assert [past["score"]["b"] for past in pasts] == [0, 2, 2, 2, 3]
    assert ["Crawford" in past["terms"] for past in pasts] == [False, False, True, True, True]


def test_play_again_leaves_the_finished_game_its_row_and_keeps_the_score(board, page):
    page.ask({"type": "new", "setup": {"opponent": "person", "white": "Ada", "black": "Ben"}})
    page.act("resign", score=1, side="b")
    page.act("accept")
    for score in 1, 2:
        assert page.at_table(type="again")["view"]["score"] == {"w": score, "b": 0}
        rows = page.ok("games")["tables"]
        assert [row["outcome"] for row in rows] == ["", *["Ada won 1 point"] * score]
        assert [row["finished"] for row in rows] == [False, *[True] * score]
        page.act("resign", score=1, side="b")
        page.act("accept")
    assert page.view["result"]["standing"] == "Ada 3, Ben 0."


@pytest.mark.parametrize(("keys", "score"), [("", [0, 0]), (":match=3:score=2-1", [2, 1])])
def test_play_again_after_a_set_position_starts_from_it_again_with_its_own_score(board, page, keys, score):
    first = page.open(board.table(LAST_THROW + keys, "61 61"))["view"]
    for _ in range(2):
        assert page.act("throw")["view"]["result"]["final"]
        view = page.at_table(type="again")["view"]
        assert (view["position"], list(view["score"].values())) == (first["position"], score)
    assert [row["finished"] for row in page.ok("games")["tables"]] == [False, True, True]


def test_the_games_command_gives_a_rematch_the_score_that_its_board_shows(capsys):
    with open_store() as store, asyncio.Runner() as runner:
        page = Board(store, runner.run).page()
        page.ask({"type": "new", "setup": {"opponent": "person"}})
        for loser, score in ("b", 2), ("w", 1):
            page.act("resign", score=score, side=loser)
            page.act("accept")
            page.at_table(type="again")
    assert page.view["score"] == {"w": 2, "b": 1}
    assert run(["games", "--json"]) == 0
    assert [game["score"] for game in json.loads(capsys.readouterr().out)["games"]] == [
        [2, 1],
        [2, 1],
        [2, 0],
    ]
    assert run(["games"]) == 0
    assert " 2-1 " in capsys.readouterr().out.splitlines()[1]


def test_a_removed_game_comes_back_when_asked_or_played_on(board, page):
    def lists():
        return [[row["id"] for row in page.ok("games", removed=it)["tables"]] for it in (False, True)]

    table = board.table(START)
    page.ok("remove", table=table.id, removed=True)
    assert lists() == [[], [table.id]]
    assert board.page().receive("welcome")["unfinished"] is None
    page.ok("remove", table=table.id, removed=False)
    assert lists() == [[table.id], []]
    page.ok("remove", table=table.id, removed=True)
    page.open(table)
    page.act("throw")
    assert lists() == [[table.id], []]


def test_a_friend_keeps_a_game_that_the_other_removes(friends):
    host, guest, table, _ = friends
    guest.ok("remove", table=table, removed=True)
    assert [len(person.ok("games")["tables"]) for person in (host, guest)] == [1, 0]


def test_fix_dice_says_whose_throw_it_changes_and_what_it_undoes(board, page):
    page.open(board.table(f"{START}:cube=1", manual_dice=True))
    page.act("throw", dice=[6, 3])
    assert page.view["correction"] == {"side": "w", "which": "Ada's throw was typed in as 6-3.", "undoes": ""}
    page.act("play", text="res/16")
    for kind in "done", "double", "take":
        page.act(kind)
    assert page.view["correction"]["side"] == "w"
    assert (
        page.view["correction"]["undoes"] == "Changing that undoes Ada's moves, Ben's double and Ada's take."
    )


def test_one_of_two_people_who_is_called_you_is_spoken_to(board, page):
    page.open(board.table(START, "66", white=YOU))
    assert page.act("done")["reason"] == "Not now: waiting for you to throw."
    page.act("throw")
    page.act("play", text="res/19(2) 19/13(2)")
    assert said(page)[0] == "You throw double 6."
    assert said(page)[1].startswith("You play reserve to 19, twice, 19 to 13, twice.")
    assert [seat["you"] for seat in page.view["seats"].values()] == [True, False]


@pytest.mark.parametrize(("white", "black"), [("Ada", "ada "), ("Black", ""), ("Zoë", "Zoe\u0308")])
def test_two_people_cannot_have_one_name(page, white, black):
    answer = page.request("new", setup={"opponent": "person", "white": white, "black": black})
    assert answer["reason"] == "The two players need different names."


def test_finish_now_needs_only_the_players_own_side_home(board, page):
    assert page.open(board.table("2@6,13@off:7,14@6:w:roll", black=CLUB))["view"]["can"]["finish"]
    assert not page.open(board.table("2@6,13@off:7,14@6:w:roll"))["view"]["can"]["finish"]
    assert page.at_table(type="finish")["reason"].endswith("are home, on both sides.")
