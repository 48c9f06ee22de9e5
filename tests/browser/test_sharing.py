"""Links, devices and a table with a friend. axe looks at each screen on the way."""

import json
import re
import struct
from urllib.parse import urljoin
from urllib.request import Request, urlopen

import pytest
import segno
from browser.axe import faults
from browser.friends import (
    asked,
    assert_same_state,
    invite,
    link_on,
    menu,
    play,
    resign,
    sit_down,
    step,
    to_act,
    turn_off_effects,
    verify,
)
from browser.relay import Relay
from playwright.sync_api import expect

from aceydeucey.store import LOCAL_PROFILE
from aceydeucey.table import Seat, saved_tables

SCRIPT = "<img src=x>"
DARK_MODULES = """(svg) => {
  const { width } = svg.viewBox.baseVal, line = [...Array(width).keys()];
  return line.map((y) => line.map((x) => +svg.firstChild.isPointInFill(new DOMPoint(x + 0.5, y + 0.5))));
}"""


@pytest.fixture
def shared(share):
    return share()


@pytest.fixture
def device(new_player):
    """A light desktop or a dark phone."""
    themes = {"phone": "dark"}
    return lambda size: new_player(size, reduced_motion="reduce", color_scheme=themes.get(size, "light"))


@pytest.fixture
def owner(device, shared):
    desktop = device("desktop")
    desktop.page.goto(shared.owner_link())
    return desktop


def shows(player, text):
    """Wait for some words, and have axe look at the screen that they are on."""
    player.page.get_by_text(text).first.wait_for()
    assert faults(player) == []


def test_a_phone_is_paired_listed_and_revoked(owner, device, shared):
    phone = device("phone")
    phone.page.goto(shared.url)
    shows(phone, "You need a link")
    owner.button("Open on my phone").click()
    link = link_on(owner)
    shows(owner, "Paired devices")
    owner.button("Close").click()
    owner.button("Open on my phone").click()
    assert link_on(owner) == link
    modules = owner.page.locator(".qr").evaluate(DARK_MODULES)
    assert modules == [list(row) for row in segno.make_qr(link, error="m").matrix_iter(border=4)]

    # As an app on an iPhone's home screen must, since links open in Safari.
    for text in "nonsense", f" Look: {link} ":
        phone.page.get_by_label("Paste the link").fill(text)
        phone.button("Open").click()
    expect(phone.button("Play")).to_be_visible()
    assert "join" not in phone.page.url
    expect(owner.page.locator("dialog")).to_contain_text("Paired. Your games")
    owner.button(re.compile("^Revoke")).click()
    phone.page.get_by_text("You need a link").wait_for()
    expect(owner.page.locator("dialog li")).to_have_count(1)
    expect(owner.page.locator("dialog [role=status]")).to_contain_text("is no longer paired")
    assert owner.page.evaluate("!!document.activeElement.closest('dialog')")
    owner.page.keyboard.press("Escape")
    expect(owner.page.locator("dialog")).to_have_count(0)
    phone.page.goto(link)
    shows(phone, "This link does not work")


def test_an_invitation_seats_one_guest_who_can_move_the_seat(owner, device, shared):
    owner.button("Invite a friend").click()
    owner.page.get_by_text("House rules").click()
    owner.page.get_by_label("Doubles again").check()
    owner.page.get_by_label("To 3").check()
    owner.button("Make the link").click()
    shows(owner, "Give your name")
    owner.page.get_by_label("Your name").fill(SCRIPT)
    expect(owner.button("Make the link")).to_be_enabled()
    owner.page.keyboard.press("Enter")
    link = link_on(owner)
    owner.page.reload()
    shows(owner, "Waiting for your friend")
    assert link_on(owner) == link
    owner.page.get_by_role("link", name="Games").click()
    shows(owner, "Invitation of")

    phone = device("phone")
    phone.page.goto(link)
    shows(phone, f"{SCRIPT} invites you")
    expect(phone.page.locator("dt")).to_have_text(["European", "Doubles again"])
    sit_down(phone, link)
    shows(phone, "The game begins as soon as you are both here")
    shows(owner, "Ben has sat down")
    owner.button("Go to the game").click()
    to_act(owner, phone)
    assert owner.page.locator(".seal code").inner_text() == phone.page.locator(".seal code").inner_text()
    phone.button("Menu").click()
    offered = phone.page.locator(".menu :is(.button, a)").all_inner_texts()
    assert not {"New game", "Invite a friend", "My devices", "Open in the editor", "Study"} & {*offered}

    phone.button("Move my seat").click()
    shows(phone, "It takes over your seat")
    tablet = device("tablet")
    tablet.page.goto(link)
    tablet.page.get_by_text("works only once").wait_for()
    tablet.page.goto(link_on(phone))
    shows(tablet, "Your seat moves to this device")
    tablet.button("Play here").click()
    expect(tablet.page.locator(".player.near .name")).to_have_text("Ben")
    shows(phone, "The game goes on at your other device")
    expect(phone.page.locator("dialog")).to_have_count(0)

    turn_off_effects(tablet)
    play((owner, tablet), 2)
    resign(owner, tablet)
    expect(tablet.button("Dice checked: fair")).to_be_visible()
    for each in owner, tablet:
        each.button("Next game").click()
    tablet.page.get_by_label("Result").wait_for(state="hidden")
    to_act(owner, tablet)
    owner.page.locator(".seal").click()
    shows(owner, "Game 1. Dice checked: fair")
    owner.button("Close").click()
    owner.button("Menu").click()
    expect(owner.button("Review")).to_be_enabled()

    owner.button("Send Ben a new link").click()
    phone.page.goto(link_on(owner))
    phone.button("Play here").click()
    expect(phone.page.locator(".player.near .name")).to_have_text("Ben")


def test_the_owner_takes_back_a_seat_that_has_moved(owner, device):
    friend, tablet = device("phone"), device("tablet")
    sit_down(friend, invite(owner))
    for way in "Take it back", "Take back game":
        to_act(owner, friend)
        menu(owner, "Move my seat")
        tablet.open(link_on(owner))
        tablet.button("Play here").click()
        owner.page.get_by_role("heading", name="Your seat has moved").wait_for()
        tablet.page.locator(".play").wait_for()
        if way == "Take back game":
            owner.page.evaluate("location.hash = '#/new'")
            owner.button("Open on my phone").click()
        owner.page.get_by_role("button", name=way).click()
        expect(owner.page.locator(".player.near .name")).to_have_text("Ada")
        expect(tablet.page.get_by_role("heading", name="Your seat has moved")).to_be_visible()


def test_friends_agree_on_hints_review_and_play_a_rematch(owner, device, shared):
    phone = device("phone")
    sit_down(phone, invite(owner))
    to_act(owner, phone)
    ben = saved_tables(shared.store, LOCAL_PROFILE)[0].setup.black
    ada = Seat.person("Ada", LOCAL_PROFILE)
    table = shared.table("7,8,13@off:1,14@off:w:43:match=1", white=ada, black=ben)
    for each in owner, phone:
        each.page.goto(f"{shared.url}#/game/{table.id}")
    expect(phone.page.locator(".turn:not(.across) .note")).to_have_text("Ada is moving…")

    owner.button("Hint").click()
    owner.page.get_by_label("I agree").check()
    shows(owner, "Waiting for Ben to agree")
    shows(phone, "Ada would like hints")
    board = phone.page.locator(".board-area").bounding_box()
    assert phone.page.locator("#notice").bounding_box()["y"] >= board["y"] + board["height"]
    phone.button("Agree").click()
    owner.page.get_by_text("so they are on").wait_for()
    owner.button("Close").click()
    owner.button("Hint").click()
    owner.page.locator(".arrow").first.wait_for()
    expect(phone.page.locator(".terms")).to_contain_text("helped")

    owner.tap(8)
    phone.page.locator(".checker.w[data-place='4']").wait_for()
    owner.press("Undo")
    phone.page.locator(".checker.w[data-place='8']").wait_for()
    owner.tap(8, 7)
    owner.button("Done").click()
    assert_same_state(owner, phone)
    menu(owner, "Resign")
    owner.button("Offer to resign").click()
    assert phone.page.get_by_label("Ada offers to resign").bounding_box()["width"] > 200
    phone.button("Accept").click()
    phone.button("Dice checked: fair").click()
    shows(phone, "Check it on any computer")
    phone.button("Close").click()

    for each in owner, phone:
        each.page.get_by_role("link", name="Review").click()
        each.page.get_by_text("Luck and skill").wait_for()
    phone.page.get_by_role("link", name="Play", exact=True).click()
    phone.button("Rematch").click()
    expect(owner.page.locator("#notice")).to_contain_text("Ben wants a rematch")
    owner.button("Go to the game").click()
    expect(owner.page.get_by_label("Result")).to_contain_text("Ben wants a rematch")
    shows(owner, "Ben wants a rematch")
    expect(owner.page.get_by_label("Result")).to_contain_text("Matches won: Ada 0, Ben 1")
    owner.button("Rematch").click()
    for each in owner, phone:
        expect(each.page).to_have_url(f"{shared.url}#/game/{table.id + 1}")
    assert to_act(owner, phone) is owner
    assert owner.phase == "move"  # from the same set position, with its dice
    expect(phone.page.locator(".terms")).to_contain_text("matches 1–0")


def test_a_guest_whose_answer_was_lost_still_gets_the_seat(owner, device):
    phone = device("phone")
    phone.page.goto(invite(owner))

    def lose_the_answer(route):
        asked = route.request
        urlopen(Request(asked.url, asked.post_data_buffer, {"Content-Type": "application/json"})).close()
        route.abort()

    phone.page.route("**/links/use", lose_the_answer, times=1)
    phone.page.get_by_label("Your name").fill("Ben")
    phone.button("Sit down").click()
    phone.page.get_by_text("cannot be reached").wait_for()
    phone.page.reload()
    expect(phone.page.locator(".player.near .name")).to_have_text("Ben")


def test_a_limit_is_named(owner, shared):
    shared.host.policy.allowances["tables"].most = 0
    owner.button("Play").click()
    owner.page.get_by_text("The limit is 0 new tables").wait_for()
    owner.button("Invite a friend").click()
    owner.page.get_by_label("Your name").fill("Ada")
    owner.button("Make the link").click()
    expect(owner.page.get_by_role("alert")).to_contain_text("The limit is 0 new tables")
    shared.host.policy.pages.each = 0
    owner.page.reload()
    owner.page.get_by_text("You have 0 pages open").wait_for()


def test_a_club_visitor_can_invite_and_copy_links_on_plain_http(device, share):
    with Relay() as relay:
        relay.target = share(club=True, public_url=relay.url).port
        phone = device("phone")
        phone.page.goto(relay.url)
        shows(phone, "your games belong to this browser")
        assert not phone.page.evaluate("isSecureContext || navigator.clipboard || crypto.randomUUID")
        link = invite(phone)
        shows(phone, "but is not encrypted")
        phone.button("Copy").click()
        phone.button("Withdraw the invitation").click()
        phone.button("Invite a friend").click()
        field = phone.page.get_by_label("Your name")
        field.clear()
        field.press("Control+v")
        assert field.input_value() == link[:40]

        phone.page.goto(f"{relay.url}/#/editor/15@res:15@res:w:65")
        phone.button("Copy link").click()
        phone.page.get_by_text("Copied.").wait_for()
        field = phone.page.get_by_label("The position as text")
        field.press("Control+a")
        field.press("Control+v")
        assert field.input_value() == phone.page.url


def test_a_home_screen_gets_a_manifest_and_icons_without_a_token(player, shared):
    player.page.goto(shared.url)
    fetched = player.context.new_cdp_session(player.page).send("Page.getAppManifest")
    assert fetched["errors"] == []
    icons = {
        urljoin(fetched["url"], icon["src"]): icon["sizes"] for icon in json.loads(fetched["data"])["icons"]
    }
    icons[player.page.locator("[rel=apple-touch-icon]").get_attribute("href")] = "180x180"
    assert sorted(icons.values()) == ["180x180", "192x192", "512x512"]
    for path, size in icons.items():
        with urlopen(urljoin(shared.url, path)) as png:
            assert "{}x{}".format(*struct.unpack(">II", png.read()[16:24])) == size


def test_friends_chat_and_games_says_whose_turn_it_is(owner, device):
    phone = device("phone")
    sit_down(phone, invite(owner))
    turn_off_effects(owner)
    to_act(owner, phone)
    owner.button("Chat").click()
    owner.page.get_by_label("A line for Ben").fill(SCRIPT)
    owner.page.keyboard.press("Enter")
    expect(phone.page.locator(".bubble")).to_have_text(f"Ada: {SCRIPT}")
    phone.button("Chat").click()
    expect(phone.page.locator(".said p")).to_have_text([f"Ada: {SCRIPT}"])
    shows(phone, "Mute chat")
    phone.button("Nice throw!").click()
    expect(owner.page.locator(".said p")).to_have_text([f"You: {SCRIPT}", "Ben: Nice throw!"])
    owner.page.get_by_label("Mute chat").check()
    expect(owner.page.locator(".said p")).to_have_count(1)
    owner.button("Close").click()

    mover = to_act(owner, phone)
    waiter = phone if mover is owner else owner
    waiter.page.evaluate("location.hash = '#/games'")
    shows(waiter, "'s turn")
    while not waiter.page.get_by_text("Your turn", exact=True).is_visible():
        if asked(mover) not in ("busy", "wait"):
            step(mover)
        waiter.page.wait_for_timeout(20)
    expect(waiter.page).to_have_title(re.compile("Your turn"))
    waiter.button(re.compile("^Remove game")).click()
    shows(waiter, "Leaving takes the game off your list")
    waiter.button("Leave the game").click()
    expect(waiter.page.locator(".games li")).to_have_count(0)
    menu(mover, "Leave or claim")
    mover.button("Claim the game").click()
    expect(mover.page.get_by_label("Result")).to_contain_text("was away, so the game was claimed")
    mover.button("Rematch").click()
    expect(waiter.page.locator(".games li")).to_contain_text("wants another game")
    waiter.open(waiter.page.url.replace("games", "rules"))
    expect(waiter.page.locator(".notice")).to_contain_text("wants a rematch")


# The browser for tests refuses every notification, so this takes them down instead.
NOTED = """
  Object.defineProperty(Notification, "permission", { get: () => window.allowed ?? "default" });
  Notification.requestPermission = async () => (window.allowed = "granted");
  ServiceWorkerRegistration.prototype.showNotification = async (title, { body }) => window.noted.push(body);
  window.noted = [];
  document.hasFocus = () => false;
"""


def test_a_notification_is_shown_only_once_it_is_allowed(owner, device):
    owner.page.add_init_script(NOTED)
    owner.page.reload()
    link = invite(owner)
    assert owner.page.evaluate("window.allowed") is None
    owner.page.get_by_label("Notify me of my turn").check()
    owner.page.wait_for_function("() => Object.keys(localStorage).some((key) => key.includes('alerts'))")
    sit_down(phone := device("phone"), link)
    owner.page.wait_for_function("() => window.noted.includes('Ben has sat down.')")
    turn_off_effects(owner)
    while "It is your turn against Ben." not in owner.page.evaluate("window.noted"):
        step(to_act(owner, phone))


def test_the_verify_command_passes_as_given_after_each_game_and_a_change_of_device(owner, device, tmp_path):
    phone, tablet = device("phone"), device("tablet")
    sit_down(phone, invite(owner, length="To 5"))
    turn_off_effects(owner)
    to_act(owner, phone)
    menu(phone, "Move my seat")
    tablet.page.goto(link_on(phone).rpartition("/")[0])  # as by the code, which brings no seed
    tablet.button("Play here").click()
    for games in 1, 2:
        to_act(owner, tablet)
        resign(owner, tablet)
        for each in owner, tablet:
            each.button("Next game").click()
        tablet.page.get_by_label("Result").wait_for(state="hidden")
        to_act(owner, tablet)
        tablet.page.locator(".seal").click()
        checked = verify(tablet, tmp_path)
        assert (checked.returncode, checked.stdout.count("verified")) == (0, games), checked.stdout
        assert len(list(tmp_path.iterdir())) == games
        expect(tablet.page.locator("dialog")).to_contain_text("Not every seed here was made by this browser")
        tablet.button("Close").click()
