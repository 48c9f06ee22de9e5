"""Nothing is clipped, overlapped or left unexplained on a small screen."""

import pytest
from browser.driver import RESERVE, SIZES
from playwright.sync_api import expect
from web.servers import CLUB

START = "15@res:15@res:w:roll"


def fits(element):
    return element.evaluate("it => it.scrollWidth <= it.clientWidth && it.scrollHeight <= it.clientHeight")


def test_the_menu_fits_a_phone(new_player, site):
    phone = new_player("phone", reduced_motion="reduce")
    phone.open(site.url, site.table(START))
    phone.press("Menu")
    assert fits(phone.page.locator(".menu"))
    assert all(fits(entry) for entry in phone.page.locator(".menu .button").all())


def test_the_strip_says_whose_throw_it_shows(player, site):
    player.open(site.url, site.table(START, "64", black=CLUB))
    caption = player.page.locator(".turn:not(.across) .caption")
    site.dice.append("53")
    player.press("Throw")
    expect(caption).to_have_text("Ada")
    assert player.note.endswith("the dice to swap them.")
    player.tap(RESERVE)
    assert "swap" not in player.note
    player.tap(RESERVE)
    assert player.press("Done") == "throw"
    expect(caption).to_have_text("Computer")


@pytest.mark.parametrize("face_to_face", [False, True])
def test_the_board_and_the_result_fill_a_phone_on_its_side(new_player, site, face_to_face):
    site.reset(face_to_face=face_to_face)
    phone = new_player("sideways", reduced_motion="reduce")
    phone.open(site.url, site.table("2,14@off:2@6,13@off:w:roll", "52"))
    assert phone.page.locator(".frame").bounding_box()["height"] > 0.9 * SIZES["sideways"][1]
    assert phone.press("Throw") == "over"
    assert fits(phone.page.locator(".card"))


def test_the_buttons_of_a_past_game_share_a_line_on_a_phone(new_player, site):
    phone = new_player("phone", reduced_motion="reduce")
    phone.open(site.url, site.table("2,14@off:2@6,13@off:w:roll", "52", black=CLUB))
    assert phone.press("Throw") == "over"
    phone.open(f"{site.url}#/games")
    buttons = phone.page.locator(".games li").first.locator(".button")
    buttons.first.wait_for()
    assert len({each.bounding_box()["y"] for each in buttons.all()}) == 1


def test_the_move_list_keeps_the_last_move_in_view_when_its_room_shrinks(new_player, site):
    phone = new_player("phone", reduced_motion="reduce")
    phone.open(site.url, site.table(START, "64 64 53 53"))
    for _ in range(4):
        phone.press("Throw")
        phone.tap(RESERVE, RESERVE)
        phone.press("Done")
    phone.press("Moves")
    phone.page.set_viewport_size({"width": 740, "height": 220})
    expect(phone.page.locator(".line").first).not_to_be_in_viewport()
    expect(phone.page.locator(".line").last).to_be_in_viewport()
