"""A reason's marks, its grid of replies and its link to the guide."""

from typing import get_args

from browser.axe import faults
from playwright.sync_api import expect

from aceydeucey.coach.advice import Topic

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
