"""Nothing is clipped, overlapped or left unexplained on a small screen."""

import pytest
from app.people import CLUB
from browser.driver import RESERVE, SIZES
from playwright.sync_api import expect

from aceydeucey.rules import Side
from aceydeucey.table import Action, Seat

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


def test_the_move_list_leaves_an_upright_board_in_sight(new_player, site):
    phone = new_player("phone", reduced_motion="reduce")
    phone.open(site.url, site.table("15@res:15@res:w:65"))
    phone.press("Moves")
    board, moves = (phone.page.locator(part).bounding_box() for part in (".board-area", ".scoresheet"))
    assert 200 < board["height"] < moves["y"] - board["y"]
    assert phone.tap(RESERVE, RESERVE) == "done"


def test_a_hint_names_the_double_in_place_of_the_picker(new_player, site):
    phone = new_player("phone", reduced_motion="reduce")
    phone.open(site.url, site.table("15@res:15@res:w:21"))
    phone.tap(RESERVE, RESERVE)
    phone.press("Hint")
    phone.page.locator(".arrow").first.wait_for()
    expect(phone.page.locator(".card")).to_have_count(0)
    assert phone.press("Double 5") == "move"
    assert "5555" in phone.strip


def test_the_reason_in_a_review_is_in_sight_on_a_phone(new_player, site):
    table = site.table("15@res:15@res:w:33")
    table.act(Action("play", Side.WHITE, text="res/13; 44: 13/1 res/21"))
    table.act(Action("resign", Side.WHITE, score=1))
    table.act(Action("accept", Side.BLACK))
    phone = new_player("phone", reduced_motion="reduce")
    phone.page.set_viewport_size({"width": 360, "height": 640})
    phone.open(f"{site.url}#/review/{table.id}")
    for part in ".board-column", ".reason":
        phone.page.locator(part).wait_for()
        expect(phone.page.locator(part)).to_be_in_viewport(ratio=1)


def test_long_names_are_whole_on_a_tablet(new_player, site):
    white, black = map(Seat.person, ("Maximiliane von Hohenberg", "Bartholomew Featherstonehaugh"))
    tablet = new_player("tablet", reduced_motion="reduce")
    tablet.open(site.url, site.table(f"{START}:match=5", white=white, black=black))
    assert [fits(name) for name in tablet.page.locator(".player .name").all()] == [True, True]
    tablet.page.set_viewport_size({"width": 1440, "height": 900})
    assert all(name.bounding_box()["height"] < 30 for name in tablet.page.locator(".player .name").all())
