"""Nothing is lost, nothing stale is played, and typed text stays text."""

import re
from urllib.parse import urlsplit

import pytest
from app.people import ADA, BEN, CLUB
from browser.driver import RESERVE
from playwright.sync_api import expect
from server.servers import command

from aceydeucey.records import read_record
from aceydeucey.rules import Position, Side
from aceydeucey.table import Action, Setup, Table, open_store

SCRIPT = "<script>document.title='x'</script>"


def test_a_reload_and_a_killed_server_lose_nothing(player, home):
    with open_store() as store:
        Table.create(store, Setup(ADA, BEN, Position.parse("15@res:15@res:w:21"), set_position=True))
    halfway = "[1][2] > name > [5][5]55 > 2222 > again"
    with command(home, "serve", "--port", "0") as server:
        player.follow(server.link)
        assert player.phase == "move"
        player.tap(RESERVE, RESERVE)
        player.press(re.compile("^Double 5"))
        player.tap(RESERVE, RESERVE)
        player.page.reload()
        assert (player.phase, player.strip) == ("move", halfway)
        server.kill()
        player.page.get_by_text("The connection is lost").wait_for()
        player.tap(RESERVE)
    with command(home, "serve", "--port", str(urlsplit(server.url).port)):
        player.page.get_by_text("The connection is lost").wait_for(state="hidden")
        assert (player.phase, player.strip) == ("move", halfway)
        player.tap(RESERVE)
        assert player.checkers("w") == {RESERVE: 10, 24: 1, 23: 1, 20: 3}
        assert [player.press("Undo") for _ in range(4)][-1] == "name"


@pytest.mark.server_only
def test_two_tabs_show_one_game_and_a_stale_move_is_refused(new_player, site):
    table = site.table("15@res:15@res:w:65")
    first, second = new_player(), new_player()
    first.open(site.url, table)
    second.open(site.url)
    assert second.phase == "move"
    first.tap(RESERVE)
    second.page.locator(".checker.w[data-place='19']").wait_for()

    # The second tab's tap is held up on its way, as on a slow line, while the first plays on.
    slow = "const send = WebSocket.prototype.send; WebSocket.prototype.send = function (text) "
    second.page.evaluate(slow + "{ window.release = () => send.call(this, text); }; 0")
    second.tap_at(*second.place_centre(19))
    first.tap(RESERVE)
    second.page.evaluate("release()")
    assert second.phase == "done"
    assert "moved on" in second.note
    assert first.checkers("w") == second.checkers("w") == {RESERVE: 13, 20: 1, 19: 1}


@pytest.mark.server_only
def test_a_move_made_in_the_terminal_shows_on_the_page(player, site):
    table = site.table("15@res:15@res:w:65")
    player.open(site.url, table)
    table.act(Action("play", Side.WHITE, text="res/14"))
    player.page.locator(".checker.w[data-place='14']").wait_for()
    assert player.phase == "done"


def test_a_name_that_is_a_script_stays_text_and_choices_are_remembered(player, site):
    site.dice.extend(["52", "65"])
    page = player.page
    player.open(f"{site.url}#/new")
    player.button("Options").click()
    page.get_by_label("Two people here").check()
    page.get_by_label("White", exact=True).fill(SCRIPT)
    page.get_by_text("House rules").click()
    page.get_by_label("Doubles again").check()
    player.press("Start")
    expect(page.locator(".player.near .name")).to_have_text(SCRIPT)
    expect(page.locator(".terms")).to_contain_text("European, doubles again")
    player.press("Throw")
    player.tap(RESERVE, RESERVE)
    player.press("Done")

    page.get_by_role("link", name="Games").click()
    latest = page.locator(".games li").first
    expect(latest).to_contain_text(f"{SCRIPT} – Black")
    with page.expect_download() as download:
        latest.get_by_role("button", name="Download").click()
    assert SCRIPT in str(read_record(download.value.path()))
    assert page.locator("script").count() == 1
    latest.get_by_role("link", name="Resume").click()
    assert (player.phase, player.checkers("w")[RESERVE]) == ("throw", 13)

    player.open(f"{site.url}#/new")
    expect(page.locator(".card")).to_contain_text("Two people · European with house rules")


def test_a_game_that_does_not_exist_leads_to_the_first_screen(player, site):
    player.open(f"{site.url}#/game/99999")
    player.page.get_by_text("There is no saved game 99999.").wait_for()
    expect(player.button("Play")).to_be_visible()


def test_the_board_plays_from_the_wheel(player, home, from_the_wheel):
    with command(home, "serve", "--port", "0") as server:
        player.follow(server.link)
        player.open(f"{server.url}#/learn/2")
        assert player.phase == "move"
        assert player.tap(21, 19) == "done"
        player.page.get_by_role("link", name="Rules").click()
        expect(player.page.locator("figure .checker").first).to_be_visible()


def test_the_command_lets_its_browser_in_and_a_bookmark_then_works(new_player, home):
    owner, other = new_player(), new_player()
    with command(home, "serve", "--port", "0", BROWSER="echo %s") as server:
        owner.follow(next(line for line in server.stdout if line.startswith("file:")).strip())
        assert "join" not in owner.page.url
        other.open(server.url)
        expect(other.page.get_by_role("heading", name="You need a link")).to_be_visible()
    with command(home, "serve", "--no-browser", "--port", str(urlsplit(server.url).port)):
        owner.page = owner.context.new_page()
        owner.open(server.url)
        owner.button("Open on my phone").click()
        expect(owner.page.get_by_text("This device")).to_be_visible()


def test_many_games_come_in_pages(player, site):
    for _ in range(51):
        table = site.table("15@res:15@res:w:65", black=CLUB)
    player.open(f"{site.url}#/games")
    expect(player.page.locator(".games li")).to_have_count(50)
    player.page.get_by_role("link", name="Older games").click()
    expect(player.page.locator(".games li")).to_have_count(1)
    expect(player.page.get_by_role("link", name="Older games")).to_have_count(0)
    with player.page.expect_download() as download:
        player.page.get_by_label(f"Download game {table.id - 50}").click()
    assert "Game 1" in download.value.path().read_text()
