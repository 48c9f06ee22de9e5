"""The opening book and the strategy guide."""

import json

import pytest
from book.command import SHIPPED, claims
from browser.axe import faults
from playwright.sync_api import expect

BOOK = json.loads(SHIPPED.read_text())


def test_a_play_in_the_book_opens_in_the_editor(player, site):
    page = player.page
    page.goto(f"{site.url}#/book/56")
    expect(page.locator(".browser h2")).to_have_text("6-5")
    player.button("5-5").click()
    expect(page).to_have_url(f"{site.url}#/book/55")
    second = next(entry for entry in BOOK["opening"]["throws"] if entry["dice"] == [5, 5])["plays"][1]
    line = page.locator(".browser .options button").nth(1)
    expect(line).to_contain_text(f"Level{second['text']}")
    expect(line).to_contain_text(f"± {second['behind']['spread']:.4f}")
    line.click()
    page.get_by_role("link", name="Open in the editor").first.click()
    expect(page.get_by_label("The position as text")).to_have_value(second["position"])


def test_the_book_says_what_is_level_and_what_the_hint_plays(player, site):
    page, changed = player.page, json.loads(SHIPPED.read_text())
    _, near, far, *_ = next(entry for entry in changed["opening"]["throws"] if entry["dice"] == [5, 5])[
        "plays"
    ]
    for line, behind in (near, 0.0005), (far, 0.02):
        line |= {"standing": "worse", "behind": {"mean": behind, "spread": 0.0001, "games": 99}}
    page.route("**/european.json", lambda route: route.fulfill(json=changed))
    for line, words in (near, "The two are level"), (far, "Trust the book"):
        changed["hints"]["55"] = line
        page.goto(f"{site.url}#/book/55")
        expect(page.locator(".browser h2")).to_have_text("5-5")
        page.reload()
        expect(page.locator(".hinted")).to_contain_text(words)
    assert page.locator(".browser .standing").all_text_contents()[:3] == ["Best", "Level", "Worse"]


@pytest.mark.parametrize(("screen", "part"), [("book", ".chapter .halves"), ("guide", "article:has(.homes)")])
def test_back_from_the_editor_returns_to_the_same_place_and_choice(player, site, screen, part):
    page = player.page
    page.goto(f"{site.url}#/{screen}")
    choice, link = page.locator(f"{part} .option").last, page.locator(f"{part} .edit")
    choice.click()
    link.scroll_into_view_if_needed()
    top = page.evaluate("scrollY")
    assert top > 0
    link.click()
    page.get_by_label("The position as text").wait_for()
    page.go_back()
    expect(link).to_be_focused()
    expect(choice).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("scrollY") == top


def test_an_editor_address_with_a_stray_percent_is_refused_like_any_bad_position(player, site):
    page, text = player.page, player.page.get_by_label("The position as text")
    page.goto(f"{site.url}#/editor/15%40res:15%40res:w:6%+&")
    expect(text).to_have_value("15@res:15@res:w:6%+&")
    expect(page.locator(".editor .problem")).to_contain_text("6%+&")


def test_the_guide_shows_every_claim_and_marks_one_that_fails(player, site):
    page, changed = player.page, json.loads(SHIPPED.read_text())
    changed["plays"]["claims"]["last"] |= {
        "gain": {"mean": -0.25, "spread": 0.5, "games": 1234},
        "holds": False,
    }
    page.route("**/european.json", lambda route: route.fulfill(json=changed))
    page.goto(f"{site.url}#/guide")
    expect(page.locator(".evidence")).to_have_count(len(claims(BOOK)))
    failing = page.locator("article", has_text="do not bear this advice out")
    expect(failing).to_contain_text("−0.250 ± 0.500 points1,234 positions")
    failing.get_by_role("link", name="Open in the editor").click()
    example = BOOK["plays"]["claims"]["last"]["example"]
    expect(page.get_by_label("The position as text")).to_have_value(example["position"]["text"])


@pytest.mark.server_only
@pytest.mark.parametrize(
    ("screen", "size", "theme"), [("book", "phone", "light"), ("guide", "phone", "dark")]
)
def test_a_guest_reads_it_on_a_phone_with_no_link_to_the_editor(new_player, site, screen, size, theme):
    player = new_player(size, color_scheme=theme, reduced_motion="reduce")
    page = player.page
    page.goto(f"{site.url}#/games")
    page.locator("h1").wait_for()
    page.evaluate("async () => { (await import('/static/server.js')).server.me.role = 'guest'; }")
    page.goto(f"{site.url}#/{screen}")
    page.locator("figure .checker").first.wait_for()
    if screen == "book":
        expect(page.locator(".browser .options button").first).to_be_in_viewport(ratio=1)
    assert page.locator("a[href*='#/editor']").count() == 0
    assert faults(player) == []
