"""axe on each screen of a game, and reduced motion."""

import re

import pytest
from app.people import CLUB
from browser.axe import faults_by_screen
from browser.driver import RESERVE


def in_a_game(player, site):
    player.open(site.url, site.table("15@res:11@res,2@7,2@6:w:roll:cube=1:match=5", "21", black=CLUB))
    yield "before the throw"
    player.press("Double")
    yield "doubling"
    player.press("Not now")
    player.press("Throw")
    yield "moving"
    player.tap(RESERVE, RESERVE)
    yield "the double picker"
    player.press(re.compile("^Double 6"))
    yield "a lost stage"
    if player.touch:
        player.press("Moves")
        yield "the move list"
    for sheet in ("New game", "Settings", "Dice statistics", "Position as text", "How to move", "Resign"):
        player.press("Menu")
        if sheet == "New game":
            yield "the menu"
        player.page.locator("dialog").get_by_role("button", name=sheet).click()
        if sheet == "New game":
            player.page.get_by_label("Two people here").check()
            player.page.get_by_text("House rules").click()
        if sheet == "Dice statistics":
            player.page.locator("dialog table").wait_for()
        yield sheet
        player.press("Close")


def elsewhere(player, site):
    for position, name in (
        ("14@res,20:14@res,21:w:doubled:cube=1", "a double"),
        ("15@res:15@res:w:roll", "dice"),
    ):
        player.open(site.url, site.table(position, manual_dice=True))
        yield name
    player.open(site.url, site.table("1,14@off:15@6:w:61", black=CLUB))
    yield "the result"
    for address, landmark in {
        "new": ".card",
        "learn/2": ".arrow",
        "rules": "figure .checker",
        "games": ".games",
        "family": ".answers",
        "family/american/Ours": "textarea",
    }.items():
        player.page.goto(f"{site.url}#/{address}")
        player.page.locator(landmark).first.wait_for()
        yield address


@pytest.mark.parametrize("screens", [in_a_game, elsewhere])
@pytest.mark.parametrize(("size", "theme"), [("desktop", "light"), ("phone", "dark")])
def test_axe_finds_nothing(new_player, site, screens, size, theme):
    player = new_player(size, color_scheme=theme, reduced_motion="reduce")
    assert faults_by_screen(player, screens(player, site)) == {}


def test_reduced_motion_moves_checkers_without_animation(new_player, site):
    count = "const animate = Element.prototype.animate; window.flights = 0; "
    count += (
        "Element.prototype.animate = function (...all) { flights++; return animate.apply(this, all); }; 0"
    )
    flights = {}
    for motion in ("no-preference", "reduce"):
        player = new_player(reduced_motion=motion)
        player.open(site.url, site.table("15@res:15@res:w:65"))
        player.page.evaluate(count)
        player.tap(RESERVE)
        flights[motion] = player.page.evaluate("flights")
    assert flights["reduce"] == 0 < flights["no-preference"]


def test_a_board_and_a_theme_are_chosen_and_kept(player, site):
    def look():
        return player.page.evaluate("""[getComputedStyle(document.body).backgroundColor,
            getComputedStyle(document.querySelector(".felt")).fill]""")

    player.open(site.url, site.table("15@res:15@res:w:65"))
    before = look()
    player.press("Menu")
    player.press("Settings")
    for choice in "Inlaid wood", "Dark":
        player.page.get_by_label(choice, exact=True).check()
    chosen = look()
    assert before[0] != chosen[0] and before[1] != chosen[1]
    player.press("Close")
    player.tap(RESERVE)
    player.page.reload()
    assert (player.phase, look()) == ("move", chosen)
    assert player.page.locator(".marquetry").is_visible()
