"""The browser's host, with a stand-in for the JavaScript around it."""

import asyncio
import json
import sqlite3
from types import SimpleNamespace

import pytest
from app.client import Client, play
from app.people import ADA, BEN

from aceydeucey.app import engine_work
from aceydeucey.records import LARGEST_RECORD
from aceydeucey.rules import Position, RuleError, Side
from aceydeucey.store import Store
from aceydeucey.table import Action, Setup, Table, new_seed
from aceydeucey.worker.host import first_welcome, open_host

TWO_PEOPLE = {"type": "new", "setup": {"opponent": "person"}}
START = "15@res:15@res:w:65"


class Browser:
    """It is the page's socket too. `stored` is the database as a killed tab would leave it."""

    def __init__(self, path, run):
        self.path, self.run, self.inbox = path, run, asyncio.Queue()
        self.failure, self.online, self.installed, self.sent_unstored = "", True, [], []
        self.host = run(self._open())
        self.stored = path.read_bytes()

    async def _open(self):
        return open_host(str(self.path), self)

    def send(self, text):
        if self.changed():
            self.sent_unstored.append(text)
        self.inbox.put_nowait(text)

    def changed(self):
        return self.path.read_bytes() != self.stored

    async def save(self):
        await asyncio.sleep(0.001)
        if self.failure:
            self.path.write_bytes(self.stored)
        self.stored = self.path.read_bytes()
        return self.failure

    async def install(self, part):
        self.installed.append(part)
        return self.online

    def page(self):
        def recv(seconds):
            return self.run(asyncio.wait_for(self.inbox.get(), seconds))

        return Client(SimpleNamespace(send=self.host.receive, recv=recv))


class Blob:
    def __init__(self, content):
        self.content = content

    def slice(self, start, end):
        return Blob(self.content[start:end])

    async def arrayBuffer(self):
        return SimpleNamespace(to_bytes=lambda: self.content)


@pytest.fixture
def browser(tmp_path):
    with asyncio.Runner() as runner:
        browser = Browser(tmp_path / "games.db", runner.run)
        yield browser
        browser.host.close()


@pytest.fixture
def page(browser):
    return browser.page()


def test_a_new_player_is_told_what_the_first_screen_showed(page):
    assert page.receive("welcome") == json.loads(first_welcome())


def test_a_step_is_stored_before_the_page_hears_of_it(browser, page):
    page.ask(TWO_PEOPLE)
    play([page], 12)
    assert page.view["seq"] > 12
    assert browser.sent_unstored == []


def test_a_step_that_cannot_be_stored_is_refused_and_can_be_made_again(browser, page):
    page.ask(TWO_PEOPLE)
    seq, browser.failure = page.view["seq"], "full"
    assert "storage is full" in page.act("throw")["reason"]
    assert "storage is full" in page.ask(TWO_PEOPLE)["reason"]
    assert len(page.ok("games")["tables"]) == 1
    browser.failure = ""
    assert page.view["seq"] == seq
    assert page.act("throw")["view"]["seq"] > seq


def test_no_game_claims_sealed_dice(page):
    page.ask({"type": "new", "setup": {"opponent": "person", "match": 1}})
    first = page.view
    assert page.act("resign", score=1, side="w")["type"] == page.act("accept", side="b")["type"] == "view"
    rematch = page.at_table(type="again")["view"]
    set_up = page.ask({"type": "open", "table": page.ok("play-from", position=START)["table"]})["view"]
    assert len({view["table"] for view in (first, rematch, set_up)}) == 3
    assert [view["dice_check"] for view in (first, rematch, set_up)] == [None] * 3


def test_a_game_that_was_sealed_elsewhere_keeps_to_its_seal(browser, page):
    table = Table.create(browser.host.app.store, Setup(ADA, BEN, Position.start()))
    for side in Side:
        table.act(Action("seed", side, text=new_seed()))
    page.open(table)
    play([page], 30)
    table.refresh()
    assert len(table.game.seen) > 3
    assert list(table.game.seen) == [table.game.sealed.pair(index) for index in range(len(table.game.seen))]


def test_a_move_waits_for_no_slice_of_a_rollout_that_has_not_begun(page, monkeypatch):
    slices, roll_out = [], engine_work.roll_out
    monkeypatch.setattr(
        engine_work, "roll_out", lambda plan, some: slices.append(some) or roll_out(plan, some)
    )
    page.ask(TWO_PEOPLE)
    asked = page.start("rollout", position="5@6,5@5,5@4:5@6,5@5,5@4:w:21:rules=backgammon")
    while not page.receive("progress")["value"]:
        pass
    before = len(slices)
    assert page.act("throw")["type"] == "view"
    assert len(slices) == before
    page.receive("progress")
    assert {len(some) for some in slices} == {1}
    page.ok("cancel", request=asked)
    assert page.end_of(asked)["kind"] == "cancelled"


def test_an_engine_that_cannot_be_downloaded_is_named_and_asked_for_again(browser, page):
    browser.online = False
    assert "could not be downloaded" in page.request("analysis", position=START)["reason"]
    browser.online = True
    assert page.ok("analysis", position=START)["options"]
    assert "nets" not in browser.installed


def test_the_other_nets_are_downloaded_when_one_is_missed(browser):
    def work():
        if "nets" not in browser.installed:
            raise RuleError("no such net") from FileNotFoundError()
        return "played"

    assert browser.run(browser.host.app.engine.runner.run(work)) == "played"


@pytest.mark.parametrize(
    ("content", "outcome"),
    [
        (b"Game 1\nW 65: res/14", '"answer"'),
        (b"#" * (2 * LARGEST_RECORD), "too large"),
        (None, "could not read"),
    ],
    ids=["record", "large", "gone"],
)
def test_a_file_comes_beside_its_request(browser, page, content, outcome):
    browser.host.receive(json.dumps({"type": "review-file", "id": "12345678"}), Blob(content))
    assert outcome in json.dumps(page.end_of("12345678"))


def test_a_database_that_cannot_be_used_is_named_and_left_alone(tmp_path):
    Store(path := tmp_path / "games.db").close()
    with sqlite3.connect(path) as db:
        db.execute("PRAGMA user_version = 999")
    for content, failure in ((path.read_bytes(), "too-new"), (b"x" * 8192, "damaged")):
        path.write_bytes(content)
        assert (open_host(str(path), None), path.read_bytes()) == (failure, content)
