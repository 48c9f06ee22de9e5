"""The lesson, followed as its text says, and the rules page."""

import re
from dataclasses import asdict

import pytest
from browser.driver import BAR, RESERVE
from playwright.sync_api import expect

from aceydeucey.app.lesson import chapters
from aceydeucey.rules import Rules
from aceydeucey.text import say

CHAPTERS = chapters(Rules())
HOLD = "hold"
AS_TOLD = [
    ["Throw", RESERVE, RESERVE, "Done"],
    [21, 19, "Done"],
    [21, RESERVE, "Done"],
    [BAR, 16, "Done"],
    ["Throw", HOLD, HOLD, "Done"],
    ["Throw", RESERVE, RESERVE, re.compile("^Double 6"), HOLD, HOLD, "Done"],
    ["Throw", RESERVE, "Done"],
    [re.compile("^Double 6"), 23, 17, HOLD, "Done"],
    [4, "Done"],
    ["Throw", 2, 2],
    [4, 3],
]


def follow(player, steps):
    for step in steps:
        if step == HOLD:
            player.hold(RESERVE)
        else:
            player.tap(step) if isinstance(step, int) else player.press(step)


@pytest.mark.parametrize("size", ["phone", "sideways"])
def test_the_whole_lesson_on_a_phone(new_player, site, size):
    phone = new_player(size, reduced_motion="reduce")
    phone.open(f"{site.url}#/new")
    phone.page.get_by_role("link", name="Learn in 5 minutes").tap()
    coach = phone.page.locator(".coach")
    for chapter, steps in zip(CHAPTERS, AS_TOLD, strict=True):
        coach.get_by_role("heading", name=say(f"lesson.{chapter.name}.title")).wait_for()
        assert coach.evaluate("text => text.scrollHeight <= text.clientHeight"), "it all shows at once"
        follow(phone, steps)
        expect(coach).to_contain_text(say(f"lesson.{chapter.name}.passed", **asdict(Rules())))
        text, strip = coach.bounding_box(), phone.page.locator(".turn:not(.across) .strip").bounding_box()
        assert strip["y"] >= text["y"] + text["height"]
        phone.page.locator(".card a").tap()
    expect(phone.button("Play")).to_be_visible()


def test_the_lesson_speaks_from_the_opening_throw_and_a_phone_can_skip_a_chapter(new_player, site):
    site.reset(speed="slow")
    phone = new_player("phone")
    phone.open(f"{site.url}#/learn/1")
    opening = "() => document.querySelector('.opening') && [document.querySelector('.coach').textContent]"
    assert say(f"lesson.{CHAPTERS[0].name}.before") in phone.page.wait_for_function(opening).json_value()[0]
    for link, chapter in (("Skip this chapter", CHAPTERS[1]), ("Chapter before", CHAPTERS[0])):
        phone.page.get_by_role("link", name=link).tap()
        expect(phone.page.locator(".coach h2")).to_have_text(say(f"lesson.{chapter.name}.title"))


def test_a_chapter_whose_point_is_missed_is_offered_again(player, site):
    player.open(f"{site.url}#/learn/3")
    assert player.phase == "move"
    expect(player.page.locator(".arrow")).to_have_count(1)
    follow(player, [RESERVE, 22, "Done"])
    expect(player.page.locator(".coach")).to_contain_text("got away")
    player.button("Try again").click()
    player.page.locator(".arrow").wait_for()
    assert player.checkers("w") == {RESERVE: 13, 21: 2}


def test_the_rules_have_diagrams_and_marked_rulings_and_load_nothing_from_elsewhere(player, site):
    requested = []
    player.page.on("request", lambda request: requested.append(request.url))
    player.open(f"{site.url}#/rules")
    player.page.locator("figure .checker").first.wait_for()
    expect(player.page.locator("figure .checker")).to_have_count(30 * player.page.locator("figure").count())
    assert player.page.locator("section .ruling").count() >= 9
    assert all(url.startswith(site.url) for url in requested)


def test_a_familys_rules_are_found_named_sent_and_taught(new_player, site):
    phone = new_player("phone", reduced_motion="reduce")
    page = phone.page
    phone.open(f"{site.url}#/new")
    page.get_by_role("link", name="How did your family play?").tap()
    for number in range(1, 7):
        page.get_by_text(f"Question {number} of 6").wait_for()
        if number == 3:
            expect(page.locator(".arrow")).to_have_count(3)
            page.get_by_label("Your turn is over").check()
            expect(page.locator(".arrow")).to_have_count(1)
        phone.button("Next").tap()
    name = "Nana's <b>way</b>, 50% & more."
    page.get_by_label("What do you call them?").fill(name)
    link = page.get_by_label("The link", exact=True).input_value()

    phone.open(f"{site.url}#/family")
    page.get_by_label("Or paste a link").fill(f"Look: {link.replace(site.url, 'https://example.org/ad/')} !")
    page.keyboard.press("Enter")
    expect(page.get_by_label("What do you call them?")).to_have_value(name)
    phone.button("Keep and read").tap()
    expect(page.locator("section p:has(.house)")).to_contain_text("you lose the complement")
    phone.open(f"{site.url}#/new")
    expect(page.locator(".card")).to_contain_text(name)
    phone.press("Play")
    expect(page.locator(".terms")).to_contain_text("forfeit complement")

    phone.open(f"{site.url}#/family/european+forfeit-comp")
    expect(page.locator("#notice")).to_contain_text("This link is damaged")
    expect(page.get_by_text("Question 1 of 6")).to_be_visible()
