"""What lies behind a reason: its marks, and the throws that follow each of its plays."""

import pytest

from aceydeucey.engine import Engine
from aceydeucey.rules import Position

LOOSE = "8,7,13@6:24,14@3:w:21:rules=backgammon"


def test_a_verdict_marks_each_play_and_names_its_part_of_the_guide(page):
    verdict = page.ok("verdict", position=LOOSE, play="8/7 6/4")
    why = verdict["made"]["why"]
    assert (why["topic"], why["other"]["end"]) == ("outside", verdict["made"]["end"])
    assert why["better"]["end"] == verdict["best"]["end"]
    assert {mark["kind"] for mark in why["better"]["marks"]} == {"better"}
    for play, option in ("better", "best"), ("other", "made"):
        assert verdict[option]["stages"][0]["marks"] == why[play]["marks"]
        assert verdict[option]["win"] == why[play]["win"]


def test_each_throw_has_its_best_reply_and_the_chances_of_the_side_that_played(page):
    end = Position.parse(LOOSE).apply("8/7 6/4")
    replies = page.ok("replies", position=str(end), side="w")
    ways = {tuple(throw["dice"]): len(set(throw["dice"])) for throw in replies["throws"]}
    assert (replies["thrower"], len(ways), sum(ways.values())) == ("b", 21, 36)
    for throw in replies["throws"]:
        best = Engine().rank(end.throw(*throw["dice"]), 1)[0]
        assert end.throw(*throw["dice"]).apply(throw["text"]) == best.position
        assert (throw["win"], throw["worth"]) == pytest.approx((1 - best.win, -best.equity), abs=1e-4)
        assert throw["hits"] == ("*" in throw["text"])
    assert replies["worth"] == pytest.approx(
        sum(ways[tuple(it["dice"])] * it["worth"] for it in replies["throws"]) / 36
    )


def test_after_an_extra_throw_is_earned_the_throws_are_the_players_own(page):
    replies = page.ok("replies", position="6,14@off:1,14@off:w:roll", side="w")
    assert replies["thrower"] == "w"
    assert all(throw["win"] == 1 for throw in replies["throws"] if 6 in throw["dice"])


def test_no_throw_follows_a_win_and_half_a_chain_is_refused(page):
    replies = page.ok("replies", position="15@off:15@6:w:won", side="w")
    assert replies["throws"] == []
    assert "No throw comes next" in page.request("replies", position=LOOSE, side="w")["reason"]


def test_the_replies_follow_the_cube_rules_that_they_are_given(page):
    def worth(position, **cube_rules):
        return page.ok("replies", position=position, side="w", **cube_rules)["worth"]

    gammon = "2@1,13@off:15@13:w:roll:rules=backgammon:cube=1"
    assert (worth(gammon), worth(gammon, jacoby=True)) == pytest.approx((2, 1))
    to_match_point = "1,14@off:1,14@off:w:roll:rules=backgammon:cube=1:match=5:score=3-1"
    assert worth(to_match_point, crawford=False) != pytest.approx(worth(to_match_point), abs=0.01)
