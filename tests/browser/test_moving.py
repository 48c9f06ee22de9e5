"""Each gesture, and watching the other side move."""

import pytest
from app.people import CLUB, TIPS
from browser.driver import OFF, RESERVE, SIZES
from playwright.sync_api import expect

MIDGAME = "11@res,2@21,18,16:11@res,2@10,2@5:w:53"


def test_a_tap_plays_the_next_die_and_the_dice_swap(player, site):
    player.open(site.url, site.table(MIDGAME))
    player.page.mouse.click(*player.place_centre(21), button="middle")
    assert (player.phase, player.checkers("w")[21]) == ("move", 2)
    player.tap(16)
    assert player.checkers("w")[11] == 1
    player.press("Undo")
    player.page.locator("button.turn-dice").click()
    player.tap(16)
    assert player.checkers("w")[13] == 1


def test_a_drag_covers_several_dice_and_undo_takes_them_back_singly(player, site):
    player.open(site.url, site.table(MIDGAME))
    assert player.drag(16, 8) == "done"
    assert player.checkers("w")[8] == 1
    player.press("Undo")
    assert player.checkers("w")[11] == 1


def test_a_tap_on_an_empty_point_makes_it(player, site):
    player.open(site.url, site.table(MIDGAME))
    assert player.tap(13) == "done"
    assert player.checkers("w") == {RESERVE: 11, 21: 2, 13: 2}


def test_a_tap_can_choose_a_checker_and_another_its_landing(new_player, site):
    site.reset(tap_chooses=True, mirrored=True)
    phone = new_player("phone")
    phone.open(site.url, site.table(MIDGAME))
    assert phone.place_centre(1)[0] < phone.place_centre(24)[0]
    phone.tap(21)
    expect(phone.page.locator(".landing")).to_have_text(["5", "3", "5+3"])
    phone.tap(18)
    assert phone.checkers("w")[18] == 2


def test_the_keyboard_picks_up_puts_down_and_moves_several(player, site):
    player.open(site.url, site.table("13@res,2@21:15@res:w:44"))
    player.key("Enter", "ArrowRight", "Space", "ArrowRight", "Space")
    assert player.checkers("w") == {RESERVE: 13, 21: 1, 13: 1}
    player.key("Shift+Enter")
    assert player.checkers("w") == {RESERVE: 11, 21: 3, 13: 1}
    player.key("u")
    assert player.checkers("w")[21] == 2


@pytest.mark.parametrize(
    ("position", "source", "target", "reason"),
    [
        (MIDGAME, 18, 15, "The 15 point is held by your opponent."),
        (MIDGAME, RESERVE, 21, "res/21 is 4 pips, and you have a 5 and a 3 to play."),
        ("5@5,5@4,5@1:15@6:w:41", 5, 4, "All your checkers are home, so none may move forward"),
        ("5@5,5@4,5@1:15@6:w:41", 5, OFF, "All your checkers are home"),
    ],
)
def test_a_move_that_is_not_allowed_says_why(player, site, position, source, target, reason):
    site.reset(auto_forced=False)
    player.open(site.url, site.table(position))
    before = player.checkers("w")
    player.drag(source, target)
    assert player.note.startswith(reason)
    assert player.checkers("w") == before


def test_taps_faster_than_the_server_are_all_played(new_player, site):
    site.reset(speed="slow")
    player = new_player()
    player.open(site.url, site.table("15@res:15@res:w:55"))
    held = "const send = WebSocket.prototype.send, held = []; WebSocket.prototype.send = function (text) "
    held += "{ held.push(() => send.call(this, text)); }; "
    player.page.evaluate(
        held + "window.release = () => { WebSocket.prototype.send = send; held.forEach(f => f()); }; 0"
    )
    spot = player.place_centre(RESERVE)
    for _ in range(6):
        player.tap_at(*spot)
    assert player.checkers("w") == {RESERVE: 14, 20: 1}, (
        "the first is drawn before the server has heard of it"
    )
    player.page.evaluate("release()")
    assert player.phase == "move"
    assert player.checkers("w") == {RESERVE: 9, 23: 2, 20: 4}


def test_the_opponents_turn_is_shown_skipped_marked_and_replayed(player, site):
    site.reset(speed="slow")
    player.open(site.url, site.table("15@res:15@res:w:65", "33 42", black=CLUB))
    player.tap(RESERVE, RESERVE)
    player.button("Done").click()
    player.page.locator(".link.now .die.b.used:visible").first.wait_for()
    assert player.tap(13) == "throw"
    played = player.checkers("b")
    assert player.strip == "[3][3][3][3] > [4][4][4][4]"
    assert player.page.locator(".arrived").count() > 0

    player.button("Replay").click()
    player.page.locator(".link.now .die.b:visible").first.wait_for()
    assert player.key("Escape") == "throw"
    assert player.checkers("b") == played
    told = [text for text in player.announced if "double 3" in text or "double 4" in text]
    assert len(told) == 2, "each stage is announced once"

    player.press("Throw")
    assert player.page.locator(".arrived").count() > 0
    player.tap(player.movable[0])
    expect(player.page.locator(".arrived")).to_have_count(0)


def test_now_ends_the_showing_of_the_opponents_turn(player, site):
    site.reset(speed="slow")
    player.page.clock.install()
    player.open(site.url, site.table("15@res:15@res:w:65", "33", black=CLUB))
    player.tap(RESERVE, RESERVE)
    player.button("Done").click()
    player.page.locator(".link.now .die.b.used:visible").first.wait_for()
    assert player.press("Now") == "throw"
    played = player.checkers("b")
    player.page.clock.fast_forward(1000)
    assert (player.strip, player.checkers("b")) == ("[3][3][3][3] > [4][4][4][4]", played)


def test_typed_plays_and_earlier_positions(player, site):
    player.open(site.url, site.table("15@res:15@res:w:roll", "65 43"))
    field = player.page.get_by_role("textbox")

    def enter(text):
        field.fill(text)
        return player.key("Enter")

    player.press("Previous move")
    enter("throw")
    assert not any("no such line" in text for text in player.announced)
    enter("res/21")
    assert (field.input_value(), player.checkers("w")) == ("res/21", {RESERVE: 15})
    assert [enter(text) for text in ("res/14", "", "", "in/21 in/22", "done")][-1] == "throw"
    enter("position")
    assert "14 in reserve and 1 on the 14 point" in player.announced[-1]

    player.page.locator(".line").first.click()
    expect(player.page.locator(".play .checker.b[data-place='26']")).to_have_count(15)
    player.press("Now")
    assert player.checkers("b") == {RESERVE: 13, 22: 1, 21: 1}


def test_a_rule_is_explained_once_and_names_the_house_rule(player, site):
    site.reset(tips_seen=[key for key in TIPS if key != "short-double"], speed="fast")
    for note in (TIPS["short-double"], "No 6 could be played."):
        player.open(site.url, site.table("15@res:13@res,2@6:w:roll", "66"))
        player.press("Throw")
        assert player.note == note
        assert player.announced.count(TIPS["short-double"]) == (note == TIPS["short-double"])
    assert "Forfeit complement" in TIPS["short-double"]


@pytest.mark.parametrize("size", SIZES)
def test_a_long_chain_fits_the_window(new_player, site, size):
    player = new_player(size)
    player.open(site.url, site.table("15@res:15@res:w:21:cube=1:match=7"))
    overflowing = """() => [...document
        .querySelectorAll('.frame, .link, .note, .card, .player, .tool, .lane')]
        .filter(each => { const box = each.getBoundingClientRect();
            return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight; })
        .map(each => each.className)"""
    player.tap(RESERVE, RESERVE)
    assert player.page.evaluate(overflowing) == []
    player.key("6")
    assert player.page.evaluate(overflowing) == []
    board, (width, height) = player.page.locator(".frame").bounding_box(), SIZES[size]
    assert board["width"] * board["height"] > 0.5 * width * height


def test_a_finger_drags_and_holds(new_player, site):
    phone = new_player("phone", is_mobile=True)
    phone.open(site.url, site.table("15@res:15@res:w:55"))
    session = phone.context.new_cdp_session(phone.page)

    def finger(kind, *places):
        points = [dict(zip("xy", phone.place_centre(place), strict=True)) for place in places]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    finger("touchStart", RESERVE)
    finger("touchMove", 15)
    finger("touchEnd")
    phone.page.locator(".checker.w[data-place='15']").wait_for()
    assert phone.phase == "move"
    finger("touchStart", RESERVE)
    phone.page.locator(".landing", has_text="×2").wait_for()
    finger("touchEnd")
    expect(phone.page.locator(".checker.w[data-place='20']")).to_have_count(2)


def test_a_tap_brings_back_the_sound_that_a_phone_has_stopped(new_player, site):
    site.reset(sound=True)
    phone = new_player("phone")
    phone.context.add_init_script(
        "AudioContext = class extends AudioContext { constructor() { super(); window.audio = this; } }"
    )
    phone.open(site.url, site.table("15@res:15@res:w:55"))
    phone.tap(RESERVE)
    phone.page.evaluate("audio.suspend()")
    phone.tap(RESERVE)
    phone.page.wait_for_function("() => audio.state === 'running'")
