"""How much the page loads and works out. These count bytes and elements, and time nothing."""

import json

import pytest
from browser.driver import RESERVE
from playwright.sync_api import expect

from aceydeucey.server.site import STATIC

pytestmark = pytest.mark.server_only
FIRST_SCREEN_BYTES = 260_000


def test_the_greeting_needs_little_and_a_tap_before_the_rest_has_come_is_kept(player, site):
    page, held = player.page, []
    page.route("**/play/rest.js", lambda route: held.append(route))
    with page.expect_request("**/play/rest.js"):
        page.goto(site.url)
    expect(player.button("Play")).to_be_visible()
    loaded = page.evaluate("performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)")
    assert FIRST_SCREEN_BYTES / 2 < loaded < FIRST_SCREEN_BYTES
    site.dice.extend(["65"])
    player.button("Play").click()
    page.wait_for_url("**/#/game/*")
    player.button("New game").click()
    held.pop().continue_()
    expect(page.get_by_role("dialog", name="New game")).to_be_visible()
    assert player.press("Close") in ("throw", "move")
    expect(page.get_by_label("Welcome")).to_have_count(0)


def test_a_step_leaves_the_styles_of_the_rest_of_the_page_alone(browser, player, site):
    """One `:has()` rule that ends in no class or tag makes Chromium restyle and repaint it all."""
    player.open(site.url, site.table("15@res:15@res:w:65"))
    player.page.evaluate(
        "names => import('/static/dom.js').then((it) => Promise.all(names.map((n) => it.loadStyles(n))))",
        [path.stem for path in (STATIC / "css").glob("*.css")],
    )
    player.place_centre(RESERVE)
    browser.start_tracing(page=player.page, categories=["devtools.timeline"])
    player.tap(RESERVE)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = [it["args"].get("elementCount", 0) for it in events if it["name"] == "UpdateLayoutTree"]
    assert 0 < max(restyled) < player.page.locator(".play *").count() / 3
