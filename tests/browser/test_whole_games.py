"""From the first screen to the result, against the engine, by each way of playing."""

import re

from playwright.sync_api import expect

from aceydeucey.records import parse_record


def check_result(player, site):
    """The page shows the result that the downloaded record, checked play by play, comes to."""
    number = player.page.url.rpartition("/")[2]
    (game,) = parse_record(player.page.request.get(f"{site.url}api/games/{number}/record").text()).games
    assert game.winner and len(game.lines) > 30
    assert player.checkers(game.winner) == {0: 15}
    assert ("You win" if game.winner == "w" else "The computer wins") in player.card
    assert f"{game.points} point" in player.card
    assert player.page.locator(".line").count() == len(game.lines)


def play_by_pointer(player, site):
    player.open(f"{site.url}#/new")
    player.touch_element(player.button("Play"))
    phase = player.phase
    while phase != "over":
        if phase == "move":
            phase = player.tap(player.movable[0])
        elif phase == "name":
            phase = player.press(re.compile("^Double 4"))
        else:
            phase = player.tap_primary()
    check_result(player, site)


def test_by_mouse(player, site):
    play_by_pointer(player, site)


def test_by_touch_on_a_phone(new_player, site):
    site.reset(auto_throw=True)
    phone = new_player("phone", reduced_motion="reduce", is_mobile=True)
    play_by_pointer(phone, site)
    phone.press("Play again")
    assert phone.checkers("w")[26] > 0
    expect(phone.page.locator(".plate.near .score")).to_be_visible()


def test_by_keyboard_alone(player, site):
    player.open(f"{site.url}#/new")
    player.button("Play").wait_for()
    phase = player.key("Enter")
    while phase != "over":
        if player.button("Finish now").count():
            phase = player.key("f")
        else:
            phase = player.key("3" if phase == "name" else "Enter")
    check_result(player, site)
