"""What the page does by itself, and what it says meanwhile."""

from app.people import CLUB, TIPS
from browser.driver import BAR, RESERVE
from playwright.sync_api import expect


def type_in(player, text):
    field = player.page.get_by_placeholder("Type a play")
    field.fill(text)
    field.press("Enter")


def test_after_a_first_game_the_dice_throw_themselves_unless_the_player_could_double(player, site):
    site.reset(auto_throw=None)
    assert player.open(site.url, site.table("2@12,13@off:6,14@off:w:roll", "66 65", black=CLUB)) == "throw"
    player.press("Throw")
    expect(player.page.locator("#notice")).to_contain_text("From now on the dice throw themselves.")
    assert "You win 1 point." in player.announced
    assert (player.press("Play again"), player.strip) == ("move", "65")
    assert player.page.locator("#notice").text_content() == ""
    assert "You win 1 point." not in player.announced
    assert player.open(site.url, site.table("14@res,20:14@res,21:w:roll:cube=1", black=CLUB)) == "throw"


def test_the_turns_of_a_player_who_is_shut_out_pass_until_they_step_in(player, site):
    table = site.table("14@res,bar:3@24,2@6,2@5,2@4,2@3,2@2,2@1:w:roll:cube=2w", "63 31 52 31 43 31")
    player.open(site.url, table)
    player.press("Throw")
    for step_in in False, True:
        player.press("Throw")
        if step_in:
            player.press("Step in")
        player.tap(24, 21 if step_in else 24)
        player.press("Done")
        assert player.strip == ("[3][1]" if step_in else "~5~2")
    assert player.press("Double") == "throw"


def test_a_declined_resignation_is_answered_and_what_is_not_allowed_is_refused_unasked(player, site):
    position = "10@res,3@14,2@13:1@3,1@2,1@1,12@off:w:roll:cube=1:match=5:score=4-0:crawford"
    player.open(site.url, site.table(position, "64", black=CLUB))
    for word, why in ("double", "Crawford"), ("drop", "double"):
        type_in(player, word)
        expect(player.page.locator(".note.refusal").first).to_contain_text(why)
        expect(player.page.locator(".card")).to_have_count(0)
    for name in "Throw", "Menu", "Resign", "Offer to resign":
        player.press(name)
    assert player.note.startswith("The computer declines, and wants a")


def test_a_tip_leaves_press_done_and_a_checker_that_entered_leaves_a_ring(player, site):
    site.reset(tips_seen=[tip for tip in TIPS if tip != "hit"])
    player.open(site.url, site.table("14@res,bar:14@res,6:w:65"))
    assert player.tap(BAR, RESERVE) == "done"
    assert player.note == f"{TIPS['hit']} Press Done."
    player.press("Done")
    rings = [ring.bounding_box() for ring in player.page.locator(".left").all()]
    bar = player.page.locator(f".place[data-place='{BAR}']").bounding_box()
    assert [bar["x"] < ring["x"] < bar["x"] + bar["width"] for ring in rings] == [True]


def test_backgammon_has_no_reserve_and_a_game_can_be_removed(player, site):
    table = site.table("2@24,5@13,3@8,5@6:2@24,5@13,3@8,5@6:w:65:rules=backgammon")
    player.open(site.url, table)
    expect(player.page.locator(".tray")).to_have_count(2)
    assert player.tap(24, 18) == "done"
    player.page.get_by_role("link", name="Games").click()
    player.button(f"Remove game {table.id}").click()
    expect(player.page.locator(".games li")).to_have_count(0)
    player.button("Undo").click()
    expect(player.page.get_by_role("link", name="Resume")).to_be_visible()
