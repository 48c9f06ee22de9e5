"""What two friends do on their pages."""

import subprocess
import sys

from app.people import TIPS
from playwright.sync_api import expect


def menu(player, entry):
    player.button("Menu").click()
    player.page.locator("dialog").get_by_role("button", name=entry).click()


def link_on(player):
    return player.page.get_by_label("The link", exact=True).input_value()


def turn_off_effects(player):
    """No animation, sound or first-time tips, which a new profile has."""
    player.page.locator(".play").wait_for()
    quiet = {"speed": "instant", "sound": False, "auto_throw": False, "tips_seen": list(TIPS)}
    player.page.evaluate("async to => (await import('/static/server.js')).server.remember(to)", quiet)


def invite(host, name="Ada", length="Single game"):
    """From the first screen to the link."""
    host.button("Invite a friend").click()
    host.page.get_by_label("Your name").fill(name)
    host.page.get_by_label(length).check()
    host.button("Make the link").click()
    return link_on(host)


def sit_down(guest, link, name="Ben"):
    guest.page.goto(link)
    guest.page.get_by_label("Your name").fill(name)
    guest.button("Sit down").click()
    turn_off_effects(guest)


def asked(player):
    return player.page.evaluate("document.querySelector('.play')?.dataset.phase")


def to_act(*players):
    """Wait until one of the pages asks for something, and return its player."""
    for _ in range(3000):
        for player in players:
            if asked(player) not in (None, "busy", "wait"):
                return player
        players[0].page.wait_for_timeout(20)
    raise AssertionError(f"nobody is asked to act: {[player.note for player in players]}")


def step(player):
    """Make one gesture, and do not wait for its answer."""
    if asked(player) == "move":
        player.tap_at(*player.place_centre(player.movable[0]))
    elif asked(player) == "name":
        player.page.keyboard.press("3")
    else:
        player.tap_at(*player.centre(".lane .primary"))


def play(players, gestures):
    for _ in range(gestures):
        step(to_act(*players))


def until_a_move(*players):
    """Play on until somebody has dice to play, and return who."""
    while asked(player := to_act(*players)) != "move":
        step(player)
    return player


def assert_same_state(first, second):
    """Wait until two pages have settled on the same state, and see that they draw it alike."""
    seq = to_act(first, second).page.locator(".play").get_attribute("data-seq")
    for player in first, second:
        player.page.locator(f".play[data-seq='{seq}']:not([data-phase=busy])").wait_for()
    assert [first.checkers(side) for side in "wb"] == [second.checkers(side) for side in "wb"]


def resign(loser, winner):
    """For as little as may be offered."""
    menu(loser, "Resign")
    loser.button("Offer to resign").click()
    winner.button("Accept").click()
    for player in loser, winner:
        expect(player.page.get_by_label("Result")).to_be_visible()


def verify(player, folder):
    """Download the record, and run the command that the page gives for it."""
    with player.page.expect_download() as download:
        player.page.get_by_role("button", name="Download the record").click()
    download.value.save_as(folder / download.value.suggested_filename)
    line = player.page.get_by_label("The command").input_value().split()
    return subprocess.run([sys.executable, "-m", *line], cwd=folder, capture_output=True, text=True)
