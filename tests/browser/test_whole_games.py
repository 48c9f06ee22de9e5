"""From the first screen to the result, against the engine, by each way of playing.

The mouse plays every turn. Touch and the keyboard play the first turns, a 1-2 among them, and the bear-off.
"""

import re
from contextlib import suppress

from playwright.sync_api import expect

from aceydeucey.players import heuristic
from aceydeucey.records import parse_record
from aceydeucey.rules import Side
from aceydeucey.table import Stale, Table, answer, to_record


def number_of(player):
    return int(player.page.url.rpartition("/")[2])


def check_result(player, site):
    """The page shows the result that the stored record, checked play by play, comes to."""
    (game,) = parse_record(str(to_record(Table.open(site.store, number_of(player))))).games
    assert game.winner and len(game.lines) > 30
    assert player.checkers(game.winner) == {0: 15}
    assert ("You win" if game.winner == "w" else "The computer wins") in player.card
    assert f"{game.points} point" in player.card
    assert player.page.locator(".line").count() == len(game.lines)


def by_pointer(player, phase):
    if phase == "move":
        return player.tap(player.movable[0])
    return player.press(re.compile("^Double 4")) if phase == "name" else player.tap_primary()


def by_keyboard(player, phase):
    if player.button("Finish now").count():
        return player.key("f")
    return player.key("3" if phase == "name" else "Enter")


def play_to_the_end(player, site, act):
    phase = player.phase
    while phase != "over":
        phase = act(player, phase)
    check_result(player, site)


def play_all_but_the_middle(player, site, act):
    phases = [player.phase]
    while phases.count("done") < 4:
        phases.append(act(player, phases[-1]))
    assert "name" in phases

    table = Table.open(site.store, number_of(player), dice=site.throw)
    player.page.goto("about:blank")
    while not all(map(table.game.is_home, Side)):
        with suppress(Stale):
            table.act(table.routine() or answer(heuristic, table.question(stand_in=True)))
    player.open(site.url, table)
    play_to_the_end(player, site, act)


def test_by_mouse(player, site):
    player.open(f"{site.url}#/new")
    player.press("Play")
    play_to_the_end(player, site, by_pointer)


def test_by_touch_on_a_phone(new_player, site):
    site.reset(auto_throw=True)
    site.dice.extend(["52", "21"])
    phone = new_player("phone", reduced_motion="reduce", is_mobile=True)
    phone.open(f"{site.url}#/new")
    phone.press("Play")
    play_all_but_the_middle(phone, site, by_pointer)
    phone.press("Play again")
    assert phone.checkers("w")[26] > 0
    expect(phone.page.locator(".player.near .score")).to_be_visible()


def test_by_keyboard_alone(player, site):
    site.dice.extend(["52", "21"])
    player.open(f"{site.url}#/new")
    player.button("Play").wait_for()
    player.key("Enter")
    play_all_but_the_middle(player, site, by_keyboard)
