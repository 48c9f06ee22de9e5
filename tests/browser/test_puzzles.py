"""The daily puzzle and a drill, on a phone."""

import re
from datetime import date, datetime, timedelta

from coach.games import finished_table
from playwright.sync_api import expect

from aceydeucey.coach.daily import puzzle_of
from aceydeucey.coach.shipped import dailies
from aceydeucey.store import LOCAL_PROFILE, DailyRow, DailyTry


def type_play(page, play):
    page.get_by_label("Type a play").fill(play)
    page.keyboard.press("Enter")


def test_the_daily_puzzle_is_tried_again_kept_and_shared_without_its_answer(new_player, site):
    days = (date(2031, 1, 1) + timedelta(days) for days in range(len(dailies())))
    day = next(day for day in days if puzzle_of(day).theme == "hitting")
    puzzle, yesterday = puzzle_of(day), day - timedelta(1)
    site.store.put_daily(
        LOCAL_PROFILE, DailyRow(yesterday, puzzle.position, (DailyTry(puzzle.answer, None),))
    )
    # There it is that day already, and in Greenwich it is not.
    player = new_player("phone", reduced_motion="reduce", timezone_id="Pacific/Auckland")
    page = player.page
    page.clock.set_system_time(datetime.fromisoformat(f"{yesterday}T20:00Z"))
    player.open(site.url)
    page.get_by_role("link", name="Daily puzzle").click()
    type_play(page, puzzle.tempting)
    expect(page.locator(".decision h2")).to_have_text("There is better: 2 tries left")
    page.locator(".attempt input").evaluate(
        "(field, play) => { field.value = play; field.form.requestSubmit(); }", "99"
    )
    expect(page.locator(".attempt .problem")).to_be_in_viewport(ratio=0.9)
    type_play(page, puzzle.answer)
    expect(page.locator(".decision h2")).to_have_text("Solved in 2 tries")
    page.get_by_role("link", name="Study").click()
    page.get_by_role("link", name="See your result").click()
    shared = r"^[^·]*· [^·]*2031 · \w+\n(🟧|🟥)🟩 Solved in 2 tries\nStreak: 2 days(\n\S+#/daily)?$"
    expect(page.get_by_label("Your result")).to_have_value(re.compile(shared))
    page.get_by_role("link", name="Analyse").click()
    expect(page.locator(".editor .plays tbody").first).to_be_in_viewport()


def test_the_worst_theme_leads_to_a_drill_of_own_blunders(new_player, site):
    table = finished_table(site.store).id
    player = new_player("phone", reduced_motion="reduce")
    page = player.page
    player.open(f"{site.url}#/review/{table}")
    page.locator(".graph").wait_for()
    page.get_by_role("link", name="Study").click()
    page.get_by_role("link", name="See your weaknesses").click()
    expect(page.locator(".themes li").first).to_contain_text("errors")
    page.get_by_role("link", name="Drill it").click()
    expect(page.locator(".solved")).to_have_text("1 of 5")
    expect(page.locator(".decision")).to_contain_text("From one of your games")
