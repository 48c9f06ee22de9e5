"""A reason's marks, its grid of replies and its link to the guide."""

import json
from typing import get_args

import pytest
from app.test_replies import LOOSE
from browser.axe import faults
from browser.test_coach import drop
from playwright.sync_api import expect

from aceydeucey.coach.advice import Topic
from aceydeucey.rules.wording import percent

BEHIND_A_WALL = "2@22,4@21,5@20,4@18:3@res,2@13,2@12,2@11,2@10,2@9,2@2:w:21"


def test_a_reason_leads_to_the_replies_and_to_the_guide(player, site):
    page = player.page
    page.goto(f"{site.url}#/editor/{BEHIND_A_WALL}")
    player.button("Analyse").click()
    links = page.locator(".reason-links").first
    expect(page.locator(".reason").first).to_contain_text("over the opposing wall on 16 to 12")
    expect(page.locator(".reason-mark.opposing")).to_have_count(5)

    links.get_by_role("button", name="What happens next").click()
    sheet = page.get_by_role("dialog")
    for row, column in enumerate(("Better play", "Other play")):
        wins = page.locator(".plays tbody").nth(row).locator("td").first.inner_text()
        expect(sheet.get_by_role("button", name=column)).to_contain_text(f"wins {wins}%")
        expect(sheet.get_by_role("group", name=column).locator(".grid button")).to_have_count(21)
    expect(sheet.locator(".reason-mark.opposing")).to_have_count(5)
    sheet.get_by_role("button", name="6\u20115,").last.click()
    expect(sheet.locator(".caption")).to_contain_text("White, 6\u20115: ")
    expect(sheet.locator(".arrow")).to_have_count(2)
    expect(sheet.locator(".reason-mark")).to_have_count(0)
    assert faults(player) == []
    page.keyboard.press("Escape")

    links.get_by_role("link", name="Guide: escaping").click()
    heading = page.get_by_role("heading", name="Jump a wall while you can")
    expect(heading).to_be_focused()
    expect(heading).to_be_in_viewport()
    parts = page.locator("[data-topic]").evaluate_all("parts => parts.map((part) => part.dataset.topic)")
    assert len(set(parts)) == len(parts)
    assert set(get_args(Topic)) <= set(parts)


@pytest.mark.server_only
def test_the_page_writes_a_chance_as_the_terminal_does(player, site):
    cases = [
        (chance, digits) for chance in (0, 4e-4, 0.004, 0.006, 0.5, 0.996, 0.9996, 1) for digits in (0, 1)
    ]
    player.open(site.url)
    write = """async (cases) => {
      const { percent } = await import(new URL("dom.js", document.querySelector("script[type=module]").src));
      return cases.map((each) => percent(...each));
    }"""
    assert player.page.evaluate(write, cases) == [percent(*each) for each in cases]


@pytest.mark.server_only
def test_what_happens_next_in_a_review_follows_the_files_cube_rules(player, site):
    sent = []
    player.page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    player.open(f"{site.url}#/study")
    player.page.locator(".study").wait_for()
    drop(
        player.page,
        f'[Jacoby "On"]\n[Cube "yes"]\nGame 1\nPosition {LOOSE}:cube=1\nW 21: 8/7 6/4\nB resigns 1',
    )
    player.button("What happens next").click()
    player.page.locator(".replies").wait_for()
    asked = [request for request in map(json.loads, sent) if request["type"] == "replies"]
    assert [request["jacoby"] for request in asked] == [True, True]
