"""What only the static site does. Each tab at `host` starts Python for itself, as a player's does."""

import base64
import hashlib
import json
import re
import shutil
from pathlib import Path

import pytest
from app.people import TIPS
from browser.axe import faults
from browser.driver import RESERVE, TIMEOUT_MS
from browser.friends import menu
from browser.static_host import hosting
from playwright.sync_api import expect

QUIET = {"speed": "instant", "sound": False, "auto_throw": True, "tips_seen": list(TIPS)}
NOTE_NOTICES = """window.said = new Set();
new MutationObserver(() => document.querySelectorAll('.notice').forEach((it) => said.add(it.textContent)))
    .observe(document, {childList: true, subtree: true})"""
SCREENS = {
    "rules": "figure .checker",
    "games": ".games li",
    "study": "input[type=file]",
    "review/1": ".decision",
    "puzzles": ".attempt .strip",
    "book": ".page.book h2",
    "guide": ".page.guide h2",
    "learn/2": ".arrow",
}


@pytest.fixture
def host(built_site):
    with hosting(built_site) as running:
        yield running


def version_of(folder):
    return next(folder.glob("*/files.json")).parent.name


def started(player):
    """Wait until Python answers, and return its worker."""
    expect(player.page.locator(".play, .page")).to_be_visible()
    expect(player.page.locator(".loading")).to_have_count(0)
    return player.page.workers[-1]


def quieten(player):
    request = json.dumps({"type": "settings", "changes": QUIET})
    started(player).evaluate("request => host.receive(request)", request)


def play_on_from(player, url, position):
    player.page.goto(f"{url}#/editor/{position}")
    player.button("Play on").click()
    return player.phase


def play_out(player):
    player.page.evaluate(f"() => {{ {Path(__file__).with_name('play_out.js').read_text()} }}")
    player.page.locator(".play[data-phase=over]").wait_for(timeout=4 * TIMEOUT_MS)


def banner(player):
    return player.page.locator(".banner")


def has_said(player, text):
    player.page.wait_for_function("text => [...said].join().includes(text)", arg=text, polling=50)


def test_a_first_visit_is_cut_off_goes_on_and_then_plays_a_whole_game_offline(new_player, host):
    phone, asked = new_player("phone", reduced_motion="reduce"), []
    page, host.withheld = phone.page, "python.bin"
    phone.context.on("request", lambda request: asked.append(request.url))
    page.add_init_script(NOTE_NOTICES)
    phone.open(host.url)
    expect(page.locator(".checker")).to_have_count(30)
    expect(banner(phone)).to_contain_text("The download was cut off")
    phone.button("Play").tap()
    host.withheld = "nets.bin"
    phone.button("Try again").tap()
    has_said(phone, "Loading the game: ")
    assert phone.phase in ("throw", "move")
    has_said(phone, "playing offline was cut off")
    host.withheld, host.asked = None, []
    page.evaluate("dispatchEvent(new Event('online'))")
    has_said(phone, "works offline")
    assert not any(path.endswith("python.bin") for path in host.asked), "what had come is not fetched again"
    quieten(phone)

    host.withheld = ""
    phone.context.set_offline(True)
    page.reload()
    started(phone)
    play_out(phone)
    assert re.search("You win|The computer wins", phone.card)
    expect(banner(phone)).to_contain_text("This browser may clear your games")
    assert faults(phone) == []
    warning = banner(phone).bounding_box()
    assert page.get_by_label("Result").bounding_box()["y"] >= warning["y"] + warning["height"]
    with page.expect_download():
        banner(phone).get_by_role("button", name="Back up").tap()
    banner(phone).get_by_role("button", name="Install").tap()
    expect(page.locator("dialog")).to_contain_text("Add to Home screen")
    for address, landmark in SCREENS.items():
        page.goto(f"{host.url}#/{address}")
        page.locator(landmark).first.wait_for(state="attached")
        assert not (page.locator(".page.study").count() and banner(phone).is_visible())
        assert not re.search(r"terminal|Ctrl|server", page.locator("body").inner_text())
    page.goto(f"{host.url}#/editor/15@res:15@res:w:65:rules=american")
    phone.button("Analyse").tap()
    page.locator(".plays").wait_for()
    assert [url for url in asked if not url.removeprefix("blob:").startswith(host.url.rstrip("/"))] == []


def test_a_rollout_that_is_well_under_way_stops_and_lets_a_game_begin(player, host):
    player.page.goto(f"{host.url}#/editor/15@res:15@res:w:65")
    player.button("Analyse").click()
    player.button("Roll out").click()
    expect(player.page.locator(".rollout .about")).to_have_text(re.compile(r"^(1[6-9]|[2-9]\d) games"))
    player.button("Stop").click()
    player.button("Play on").click()
    assert player.phase == "move"


def test_a_killed_tab_loses_no_step_and_a_second_tab_takes_over(player, host):
    halfway = "[1][2] > name > [5][5]55 > 2222 > again"
    play_on_from(player, host.url, "15@res:15@res:w:21")
    player.tap(RESERVE, RESERVE)
    player.press(re.compile("^Double 5"))
    player.tap(RESERVE, RESERVE)
    player.kill()

    # Without Python, the position shows and takes a move.
    player.page.add_init_script(
        "const post = Worker.prototype.postMessage; Worker.prototype.postMessage = function (open) "
        "{ window.letStart = () => (Worker.prototype.postMessage = post).call(this, open); }"
    )
    player.open(host.url)
    assert (player.phase, player.strip) == ("move", halfway)
    player.tap_at(*player.place_centre(RESERVE))
    player.page.evaluate("letStart()")
    assert (player.phase, player.checkers("w")) == ("move", {RESERVE: 10, 24: 1, 23: 1, 20: 3})

    first = player.page
    player.new_tab()
    player.open(host.url)
    expect(first.get_by_role("heading", name="Open in another tab")).to_be_visible()
    started(player)
    assert [player.press("Undo") for _ in range(4)][-1] == "name"

    # A tab that missed the news, as one does that has slept, is still refused.
    second = player.page
    player.page = first
    first.add_init_script("letStart = 0; BroadcastChannel.prototype.postMessage = () => {}")
    player.button("Play here").click()
    first.wait_for_function("() => window.letStart")
    first.evaluate("letStart()")
    started(player)
    player.press(re.compile("^Double 6"))
    second.get_by_role("button", name=re.compile("^Double 3")).click()
    expect(second.get_by_role("heading", name="Open in another tab")).to_be_visible()
    player.tap(RESERVE)
    assert player.strip.startswith("[1][2] > name > [6]666")


def next_version(built, folder):
    """A copy of the site as if built again: its own folder, and the files that name that."""

    def integrity(content):
        return base64.b64encode(hashlib.sha256(content).digest())

    old, new = version_of(built), "0" * len(version_of(built))
    shutil.copytree(built, folder)
    (folder / old).rename(folder / new)
    changes = {old.encode(): new.encode()}
    for name in "index.html", "manifest.webmanifest", "sw.js":
        after = before = (folder / name).read_bytes()
        for change in changes.items():
            after = after.replace(*change)
        (folder / name).write_bytes(after)
        changes[integrity(before)] = integrity(after)
    return old, new


def test_an_update_waits_for_the_end_of_a_game_and_keeps_the_match(player, host, built_site, tmp_path):
    page = player.page
    play_on_from(player, host.url, "2@1,13@off:15@6:w:roll:rules=backgammon:match=5")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    old, new = next_version(built_site, tmp_path / "next")
    host.folder, host.asked = tmp_path / "next", []
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.evaluate("async () => { window.registration = await navigator.serviceWorker.ready; }")
    page.wait_for_function("() => registration.waiting", polling=50)
    assert not any(path.endswith("python.bin") for path in host.asked), "only what has changed is fetched"
    page.goto(f"{host.url}#/rules")
    page.locator("figure .checker").first.wait_for()
    page.goto(f"{host.url}#/")
    assert player.phase == "throw"
    expect(player.button("Update")).to_have_count(0)
    assert player.press("Throw") == "over"
    score, version = page.locator(".score").all_text_contents(), page.locator("meta[name=site]")
    expect(version).to_have_attribute("content", old)

    player.button("Update").click()
    expect(version).to_have_attribute("content", new)
    assert (player.phase, page.locator(".score").all_text_contents()) == ("over", score)
    loaded = "() => performance.getEntriesByType('resource').map(({name}) => name)"
    assert [name for name in page.evaluate(loaded) + started(player).evaluate(loaded) if old in name] == []
    assert player.press("Next game") != "over"


def test_a_step_that_finds_the_storage_full_is_refused_and_can_be_made_again(player, host):
    player.page.add_init_script("delete Navigator.prototype.serviceWorker")
    devtools, origin = player.context.new_cdp_session(player.page), re.match("http://[^/]+", host.url)[0]
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 500_000})
    play_on_from(player, host.url, "15@res:15@res:w:65")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    for _ in range(40):  # Chromium looks again only once the room that it last saw is used up
        before = player.checkers("w")
        player.press("Undo") if before[19] else player.tap(RESERVE)
        if "storage is full" in player.note:
            break
    assert "storage is full" in player.note
    assert player.checkers("w") == before
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    while player.phase != "done":
        player.tap(RESERVE)
    player.page.reload()
    started(player)
    assert (player.phase, player.checkers("w")) == ("done", {RESERVE: 13, 20: 1, 19: 1})


def test_a_browser_that_stores_nothing_says_so_and_still_plays(player, host, tmp_path):
    host.folder = shutil.copytree(host.folder, tmp_path / "site")
    script = host.folder / version_of(host.folder) / "worker.js"
    refuse = b"indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };"
    script.write_bytes(refuse + script.read_bytes())
    player.page.add_init_script("delete Navigator.prototype.serviceWorker; delete window.localStorage")
    play_on_from(player, host.url, "15@res:15@res:w:65")
    expect(banner(player)).to_contain_text("your games last only until you close it")
    assert player.tap(RESERVE, RESERVE) == "done"


def test_a_browser_without_webassembly_is_told_why(player, host):
    player.page.add_init_script("delete window.WebAssembly")
    player.open(host.url)
    expect(player.page.get_by_role("main")).to_contain_text("The game needs WebAssembly")
    assert faults(player) == []


def test_what_needs_a_server_says_so_and_no_dice_are_called_sealed(player, static):
    player.let_in(static)
    player.open(f"{static.url}#/join/abc")
    expect(player.page.locator("#notice")).to_contain_text("needs a server")
    player.button("Invite a friend").click()
    expect(player.page.locator("dialog p")).to_have_text([re.compile("needs a server")])
    player.button("Close").click()
    player.press("Play")
    expect(player.page.locator(".seal")).to_have_count(0)
    menu(player, "Fair dice")
    expect(player.page.locator("dialog")).to_contain_text("no proof")


def test_an_iphone_is_helped_to_bring_its_games_into_the_app(new_player, static):
    browser, app = new_player("phone"), new_player("phone")
    for each in browser, app:
        each.let_in(static)
        each.page.add_init_script("navigator.standalone = false")
    browser.open(static.url)
    browser.button("Install").tap()
    expect(browser.page.locator("dialog li")).to_contain_text(["Back up", "Add to Home Screen", "Restore"])
    app.page.add_init_script(
        "const match = matchMedia; matchMedia = (it) => match(it.includes('standalone') ? 'all' : it)"
    )
    app.open(static.url)
    expect(banner(app).get_by_role("button", name="Restore")).to_be_visible()
    expect(app.button("Install")).to_have_count(0)


def test_a_step_stores_a_few_blocks_however_many_games_there_are(player, static):
    for _ in range(2000):
        table = static.table("15@res:15@res:w:65")
    with static.store._reading() as db:
        assert db.execute("PRAGMA page_count").fetchone()[0] > 300
    player.let_in(static)
    player.open(static.url, table)
    static.blocks_stored.clear()
    player.tap(RESERVE, RESERVE)
    assert len(static.blocks_stored) == 2
    assert max(static.blocks_stored) <= 12
