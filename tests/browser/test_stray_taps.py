"""What appears under a finger does not take a tap that was meant for what was there. Time is set by hand."""

import pytest
from app.people import CLUB
from browser.driver import RESERVE
from playwright.sync_api import expect

START = "15@res:15@res:w:roll"


@pytest.fixture
def phone(new_player):
    phone = new_player("phone", reduced_motion="reduce")
    phone.page.set_viewport_size({"width": 390, "height": 720})
    phone.page.clock.install(time=0)
    return phone


def double_tap(player, element, appears):
    """Tap twice, 150 ms apart, with the answer to the first tap in between."""
    page, box = player.page, element.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    player.tap_at(*spot)
    for _ in range(10):
        page.clock.run_for(15)
        page.wait_for_timeout(20)
    appears.wait_for()
    player.tap_at(*spot)
    page.clock.run_for(1000)
    page.clock.resume()


def test_the_keypad_does_not_take_the_second_tap_on_done(phone, site):
    phone.open(site.url, site.table("15@res:15@res:w:65", manual_dice=True))
    phone.tap(RESERVE, RESERVE)
    double_tap(phone, phone.button("Done"), phone.button("First die 1"))
    expect(phone.page.locator(".faces [aria-pressed=true]")).to_have_count(0)
    phone.key("4", "1")
    assert phone.strip == "41"


def test_the_board_does_not_take_the_second_tap_on_the_keypad(phone, site):
    everywhere = ",".join(map(str, range(21, 6, -1)))
    phone.open(site.url, site.table(f"{everywhere}:15@res:w:roll", manual_dice=True))
    before = phone.checkers("w")
    phone.press("First die 2")
    double_tap(phone, phone.button("Second die 6"), phone.page.locator(".movable").first)
    assert (phone.phase, phone.strip, phone.checkers("w")) == ("move", "62", before)


def test_a_sheet_does_not_take_the_second_tap_on_what_opened_it(phone, site):
    phone.open(site.url, site.table(START, black=CLUB))
    double_tap(phone, phone.button("Menu"), phone.page.locator("dialog"))
    expect(phone.page.locator("dialog h2")).to_have_text("Menu")


def test_two_quick_taps_on_a_checker_are_two_moves(phone, site):
    phone.open(site.url, site.table("15@res:15@res:w:65"))
    reserve = phone.page.locator(f".place[data-place='{RESERVE}']")
    double_tap(phone, reserve, phone.button("Undo"))
    assert phone.phase == "done"


def test_back_closes_a_sheet_and_is_not_wasted_on_one_that_has_closed(player, site):
    page = player.page
    player.open(f"{site.url}#/rules")
    page.get_by_role("link", name="Play", exact=True).click()
    player.button("Options").click()
    page.locator("dialog").wait_for()
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    player.button("Options").click()
    player.button("Close").click()
    page.evaluate("history.back()")
    expect(page.get_by_role("heading", name="The rules")).to_be_visible()


@pytest.mark.parametrize("address", ["game/1.5", "learn/-1", "game/1e99"])
def test_an_address_with_a_bad_number_leads_to_the_first_screen(player, site, address):
    player.open(f"{site.url}#/{address}")
    expect(player.page.locator("#notice")).to_have_text("There is nothing at that address.")
    expect(player.button("Play")).to_be_visible()
