"""Two browsers and the real command, with real dice. The guest's phone is on plain HTTP, by a bad line."""

from urllib.parse import urlsplit

import pytest
from browser.driver import RESERVE, Player, launch
from browser.friends import (
    asked,
    assert_same_state,
    invite,
    play,
    resign,
    sit_down,
    step,
    to_act,
    turn_off_effects,
    until_a_move,
    verify,
)
from browser.relay import Relay
from playwright.sync_api import expect
from server.servers import command

from aceydeucey.players import heuristic
from aceydeucey.store import LOCAL_PROFILE
from aceydeucey.table import Table, answer, open_store

LOST = "The connection is lost"
TIMEOUT_MS = 4000
"""How long the page bears a silence."""


@pytest.fixture
def guest(browser):
    with launch(browser.browser_type) as second:
        phone = Player(second, "phone", reduced_motion="reduce")
        yield phone
    assert phone.errors == []


def steps_made(table):
    table.refresh()
    return sum(bool(event.step) and not event.automatic for event in table.game.events)


def until_the_guest_moves(host, guest):
    while until_a_move(host, guest) is host:
        step(host)
    assert_same_state(host, guest)


def skip_to_the_end(table):
    """Play for both, until one of them has two checkers left."""
    table.refresh()
    while max(table.game.position.checkers(side)[0] for side in table.setup.people) < 13:
        table.act(table.routine() or answer(heuristic, table.question(stand_in=True)))


def test_a_match_survives_a_reload_a_lost_connection_and_a_killed_server(player, guest, home, tmp_path):
    host, both = player, (player, guest)
    with Relay() as relay, open_store() as store:
        serve = ("serve", "--public-url", relay.url, "--port")
        with command(home, *serve, "0") as server:
            relay.target = urlsplit(server.url).port
            host.page.goto(server.link)
            turn_off_effects(host)
            sit_down(guest, invite(host, length="To 3"))
            play(both, 3)
            table = Table.open(store, 1, viewer=LOCAL_PROFILE)

            until_the_guest_moves(*both)
            before = guest.strip
            guest.page.clock.install()
            guest.page.reload()
            assert (guest.phase, guest.strip) == ("move", before)

            # A move that never arrives, on a line that only falls silent; then one whose answer is lost.
            for direction in "messages", "answers":
                until_the_guest_moves(*both)
                made, seq = steps_made(table), table.seq
                relay.lose(direction)
                step(guest)
                if direction == "answers":
                    expect(host.page.locator(".play")).not_to_have_attribute("data-seq", str(seq))
                    relay.cut()
                else:
                    for _ in "the ping", "giving up":
                        guest.page.clock.fast_forward(TIMEOUT_MS)
                expect(guest.page.locator(".play")).not_to_have_attribute("data-seq", str(seq))
                assert_same_state(*both)
                assert steps_made(table) == made + 1
                assert guest.page.locator(".refusal").count() == 0

            # This one is on its way as the server dies.
            until_the_guest_moves(*both)
            made = steps_made(table)
            relay.lose("messages")
            step(guest)
            server.kill()
            for each in both:
                each.page.get_by_text(LOST).wait_for()
            expect(host.page.locator(".presence")).to_have_count(0)
            guest.tap_at(*guest.place_centre(RESERVE))
            expect(guest.page.locator("#notice")).to_contain_text("that was not played")

        with command(home, *serve, str(relay.target)):
            for each in both:
                each.page.get_by_text(LOST).wait_for(state="hidden")
            assert_same_state(*both)
            assert steps_made(table) == made + 1

            addresses = [each.page.url for each in both]
            guest.page.goto("about:blank")
            expect(host.page.locator(".presence")).to_have_text("away")
            host.page.goto("about:blank")
            skip_to_the_end(table)
            for each, address in zip(both, addresses, strict=True):
                each.page.goto(address)
            expect(host.page.locator(".presence")).to_have_text("here")
            while asked(mover := to_act(*both)) != "over":
                step(mover)
            table.refresh()
            assert table.game.result.how == "borne-off"
            host.button("Dice checked: fair").click()
            throws = sum(line.is_throw for line in table.game.lines)
            expect(host.page.locator("dialog")).to_contain_text(f"All {throws} throws follow")
            host.button("Close").click()

            winner, loser = both if table.game.result.winner == "w" else both[::-1]
            while not table.standing.winner:
                for each in both:
                    each.button("Next game").click()
                for each in both:
                    each.page.get_by_label("Result").wait_for(state="hidden")
                play(both, 1)
                assert_same_state(*both)
                resign(loser, winner)
                table.refresh()
            expect(winner.page.get_by_label("Result")).to_contain_text("You win the match")

            assert not guest.page.evaluate("isSecureContext || crypto.subtle || navigator.clipboard")
            guest.button("Dice checked: fair").click()
            checked = verify(guest, tmp_path)
            assert checked.returncode == 0, checked
            assert checked.stdout.count("(yours)") == 2 * len(table.games)
