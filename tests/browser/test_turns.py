"""The stages of a turn, with set dice."""

import re

from app.people import CLUB
from browser.driver import BAR, OFF, RESERVE
from playwright.sync_api import expect

from aceydeucey.rules import Side
from aceydeucey.table import Action

START = "15@res:15@res:w:roll"


def test_a_game_opens_with_the_deciding_dice_a_tie_and_a_fresh_throw(player, site):
    site.reset(speed="fast")
    site.dice.extend(["44", "52", "31"])
    player.open(f"{site.url}#/new")
    shown = "new MutationObserver(() => seen.add(document.querySelector('.opening')?.parentNode.textContent))"
    player.page.evaluate(
        f"window.seen = new Set(); {shown}.observe(document, {{childList: true, subtree: true}})"
    )
    assert player.press("Play") == "throw"
    tie, decided = player.page.evaluate("[...seen].filter(Boolean)")
    assert tie.startswith("A tie") and decided.endswith("You start, with a fresh throw.")
    player.press("Throw")
    assert player.strip == "31"


def test_a_double_is_followed_by_its_complement(player, site):
    player.open(site.url, site.table(START, "55"))
    player.press("Throw")
    assert player.strip == "5555 > 2222"
    player.tap(RESERVE)
    assert player.strip == "[5]555 > 2222"
    player.hold(RESERVE)
    assert player.strip == "[5][5][5][5] > 2222"
    assert player.tap(20, 20, RESERVE, RESERVE) == "done"
    assert player.checkers("w") == {RESERVE: 9, 23: 2, 20: 2, 18: 2}
    assert player.press("Done") == "throw"
    assert player.note == "Ben: Your throw."
    expect(player.page.locator(".line")).to_have_text(["White 55res/20(4);\n22: 20/18(2) res/23(2)"])


def test_an_acey_deucey_to_its_extra_throw_and_undone_with_its_hit(player, site):
    player.open(site.url, site.table("15@res:14@res,6:w:roll", "21 43"))
    player.press("Throw")
    assert player.strip == "12 > name > named > complement > again"

    def play_it():
        assert player.tap(RESERVE, RESERVE) == "name"
        player.press("Double 6, then double 1: 4 + 4 moves throw again")
        assert player.strip == "[1][2] > name > 6666 > 1111 > again"
        assert player.tap(*[RESERVE] * 8) == "done"
        assert player.checkers("b") == {RESERVE: 14, BAR: 1}

    play_it()
    phases = [player.press("Undo") for _ in range(11)]
    assert phases == ["move"] * 8 + ["name", "move", "move"]
    assert (player.checkers("w"), player.checkers("b")) == ({RESERVE: 15}, {RESERVE: 14, 6: 1})
    assert player.strip.startswith("12 >")
    assert not player.button("Undo").count()

    play_it()
    player.press("Done")
    assert player.note == "Ada: Throw again."
    player.press("Throw")
    assert player.strip == "43"


def test_a_1_2_that_is_cut_short_names_nothing(player, site):
    player.open(site.url, site.table("15@res:11@res,2@3,2@2:w:roll", "21"))
    assert player.press("Throw") == "throw"
    assert player.strip == "[1]~2 > ~name > ~named > ~complement > ~again"
    assert player.note == "The 2 could not be played, so no double is named."
    expect(player.page.locator(".player.far .active")).to_have_count(1)


def test_a_named_double_that_is_cut_short_loses_the_throw_but_not_the_complement(player, site):
    player.open(site.url, site.table("13@res,24,23:9@res,2@20,2@7,2@6:w:name"))
    assert player.press("Double 6, then double 1: 2 + 4 moves no new throw") == "move"
    assert player.strip == "name > [6][6]~6~6 > 1111 > ~again"
    assert player.note.startswith("Only two of the four 6s could be played, so")
    player.hold(RESERVE)
    player.press("Done")
    expect(player.page.locator(".player.far .active")).to_have_count(1)


def test_a_player_who_is_shut_out_is_told_and_the_turn_passes(player, site):
    player.open(site.url, site.table("14@res,bar:3@13,2@6,2@5,2@4,2@3,2@2,2@1:w:roll", "63"))
    assert player.press("Throw") == "throw"
    assert (player.strip, player.note) == ("~6~3", "Neither the 6 nor the 3 could be played.")
    assert player.checkers("w") == {RESERVE: 14, BAR: 1}


def test_finish_now_plays_out_the_bear_off(player, site):
    player.open(site.url, site.table("2@6,2@4,2,10@off:3@5,2@1,10@off:w:roll", black=CLUB))
    player.page.locator(".player.near .race b").wait_for()
    expect(player.page.locator(".player .race b")).to_have_text([re.compile(r"≈[\d.]+ turns")] * 2)
    assert player.press("Finish now") == "over"
    assert {OFF: 15} in (player.checkers("w"), player.checkers("b"))


def test_finish_now_stops_for_a_double_that_matters_and_for_a_tap(player, site):
    player.open(site.url, site.table("2,14@off:5@6,5@5,5@off:w:roll:cube=1", black=CLUB))
    player.page.locator(".player.near .race b").wait_for()
    assert player.press("Finish") == "throw"
    assert "doubling matters" in player.note

    site.reset(speed="slow")
    player.open(site.url, site.table("15@6:15@6:w:roll", black=CLUB))
    player.button("Finish now").click()
    player.page.locator(".note:visible", has_text="Tap to take over").wait_for()
    assert player.tap(13) != "over"
    expect(player.button("Finish now")).to_be_visible()


def test_the_cube_needs_a_deliberate_act(player, site):
    player.open(site.url, site.table("14@res,20:14@res,21:w:roll:cube=1", "65"))
    player.button("Double").dblclick()
    expect(player.button("Yes, double")).to_be_enabled()
    player.button("Yes, double").focus()
    assert player.key("Enter") == "throw"
    assert player.key("Space") == "doubled"
    assert player.key("Enter") == "doubled"
    assert player.press("Take") == "throw"
    expect(player.page.locator(".cube")).to_have_text("2")
    assert not player.button("Double").count()

    player.press("Throw")
    player.tap(RESERVE, RESERVE)
    for name in ("Done", "Double", "Yes, double", "Drop"):
        assert player.press(name) != "over"
    assert player.press("Yes, drop") == "over"
    assert re.search(r"Ben wins\s+2 points\s+Ada dropped", player.card)


def test_nobody_doubles_in_the_crawford_game(player, site):
    player.open(site.url, site.table("1,14@off:6,14@off:w:roll:cube=1:match=3:score=1-0", "61 52 65"))
    assert player.press("Throw") == "over"
    assert "Ada 2, Ben 0" in player.card
    player.press("Next game")
    expect(player.page.locator(".terms")).to_have_text("European · match to 3 · Crawford game")
    player.press("Throw")
    player.tap(RESERVE, RESERVE)
    assert player.press("Done") == "throw"
    assert not player.button("Double").count()


def test_a_resignation_is_offered_and_answered(player, site):
    player.open(site.url, site.table("14@res,20:14@res,21:w:roll"))
    player.press("Menu")
    player.press("Resign")
    player.page.get_by_label("Gammon: 2 points", exact=True).check()
    assert player.press("Offer to resign") == "resignation"
    assert player.press("Accept") == "over"
    assert re.search(r"Ben wins\s+2 points\s+Ada resigned a gammon", player.card)


def test_take_back_marks_the_game_and_the_same_dice_come_again(player, site):
    player.open(site.url, site.table(START, "65 43", black=CLUB))
    for _ in range(2):
        if player.phase == "throw":
            player.press("Throw")
        player.tap(RESERVE, RESERVE)
        player.press("Done")
        assert player.strip == "[4][3]"
        assert player.press("Take back") == "move"
        assert (player.strip, player.checkers("b")) == ("65", {RESERVE: 15})
    expect(player.page.locator(".terms")).to_contain_text("helped")


def test_manual_dice_are_typed_in_and_corrected(player, site):
    player.open(site.url, site.table(START, manual_dice=True))
    assert player.phase == "dice"
    player.press("First die 6")
    assert player.press("Second die 3") == "move"
    player.tap(RESERVE)
    player.press("Fix dice")
    player.key("5", "3")
    assert (player.strip, player.checkers("w")) == ("53", {RESERVE: 15})


def test_fix_dice_is_heard_while_a_take_is_on_show(player, site):
    site.reset(speed="slow")
    table = site.table("14@res,20:14@res,21:w:roll:cube=1", manual_dice=True)
    table.act(Action("throw", Side.WHITE, dice=(6, 5)))
    table.act(Action("play", Side.WHITE, text="res/14"))
    table.act(Action("done", Side.WHITE))
    table.act(Action("double", Side.BLACK))
    player.open(site.url, table)
    player.button("Take").click()
    player.page.locator(".turn:not(.across)").get_by_text("Ada takes.").wait_for()
    assert player.press("Fix dice") == "dice"
    assert "What really fell" in player.card
