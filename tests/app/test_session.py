"""What a session does with any request: ids, errors, progress and cancelling."""

import subprocess
import sys

import pytest
from app.people import CLUB
from app.requests import REQUESTS, START, check

from aceydeucey.app import session
from aceydeucey.app.views import history
from aceydeucey.store import LOCAL_PROFILE
from aceydeucey.table import saved_tables

RACE = "3@9,3@8,9@5:3@9,3@8,9@4:w:roll"


def test_every_request_is_listed_with_who_may_make_it():
    assert {request.__struct_config__.tag for request in session.REQUESTS} == set(REQUESTS)


def test_each_kind_of_visitor_can_make_only_their_own_requests(shared):
    owner, host, bystander = shared.owner, shared.member(), shared.member()
    (guest, owners), (_, hosts) = shared.guest_of(owner, coach=True), shared.guest_of(host, coach=True)
    away = dict.fromkeys(["at home", "engine", "owner", "running it"], "forbidden")
    check(owner, owners, {})
    check(owner, hosts, {"owner": "not-found", "seated": "not-found"})
    check(host, hosts, {"owner": "forbidden", "running it": "forbidden"})
    check(bystander, hosts, {"owner": "forbidden", "running it": "forbidden", "seated": "not-found"})
    check(guest, owners, away)
    check(guest, hosts, away | {"seated": "not-found"})


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        ("", "malformed"),
        ("{", "malformed"),
        (b"\xff", "malformed"),
        (b'{"type": "position", "text": "\xff"}', "malformed"),
        ("[" * 3000, "malformed"),
        ('{"a": ' + "[" * 3000, "malformed"),
        ('{"type": "shuffle"}', "malformed"),
        ('{"type": "ping", "id": "12345678\\n"}', "$.id"),
        (" " * 5000, "too long"),
        ({"type": "act", "kind": "move", "moves": [{"from": 99, "to": 1, "die": 6}]}, "moves[0].from"),
        ({"type": "act", "kind": "move", "moves": [{"from": 26, "to": 1, "die": 6}]}, "not to 1"),
        ({"type": "act", "kind": "move", "automatic": True}, "unknown field `automatic`"),
        ({"type": "act", "kind": "move"}, "moves no checker"),
        ({"type": "act", "kind": "name"}, "to move"),
        ({"type": "act", "kind": "throw", "dice": [6, 6]}, "to move"),
        ({"type": "act", "kind": "play", "text": "res/20", "seq": 0}, "moved on"),
        ({"type": "act", "kind": "play", "text": "res/20", "table": 0}, "moved on"),
        ({"type": "act", "kind": "resign", "score": 3, "side": "b"}, "makes its own moves"),
        ({"type": "finish"}, "all your checkers are home"),
        ({"type": "again"}, "not over"),
        ('{"type": "look", "line": 5, "whole_turn": false}', "no such line"),
        ('{"type": "lesson", "chapter": 0}', "chapters 1 to"),
        ('{"type": "settings", "changes": {"speed": "warp"}}', "speed"),
        ('{"type": "settings", "changes": {"sound": false, "colour": 1}}', "colour"),
        ('{"type": "new", "setup": {"level": "godlike"}}', "no level"),
        ('{"type": "new", "setup": {"preset": "american", "cube": true}}', "cube"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_message_is_refused_and_changes_nothing(board, page, message, reason):
    page.open(board.table(START, black=CLUB))
    before = saved_tables(board.store), board.store.settings(LOCAL_PROFILE)
    answer = page.at_table(**message) if isinstance(message, dict) else page.ask(message)
    assert answer["type"] == "refused"
    assert reason in answer["reason"]
    assert (saved_tables(board.store), board.store.settings(LOCAL_PROFILE)) == before
    assert page.act("play", text="res/20")["type"] == "view"


@pytest.mark.parametrize("length", [1001, 5000])
def test_a_malformed_request_is_refused_by_its_id(page, length):
    assert page.request("position", text="x" * length)["kind"] == "malformed"


def test_a_fault_is_logged_and_answered_and_the_session_goes_on(page, monkeypatch, caplog):
    monkeypatch.setattr(history, "games", lambda *_: 1 / 0)
    assert page.request("games")["kind"] == "fault"
    assert "ZeroDivisionError" in caplog.text
    assert page.ok("puzzles", today="2031-05-17")["total"]


def test_a_move_is_answered_during_a_rollout_which_can_then_be_cancelled(board, page, monkeypatch):
    monkeypatch.setattr("aceydeucey.simulation.rollout.LEAST_GAMES", 20_000)  # so that it cannot end first
    page.open(board.table(START))
    rollout = page.start("rollout", position=RACE)
    while not page.receive("progress")["value"]:
        pass
    assert page.act("play", text="res/20")["type"] == "view"
    page.ok("cancel", request=rollout)
    assert page.end_of(rollout)["kind"] == "cancelled"
    page.ok("puzzles", today="2031-05-17")
    assert [it for it in page.heard if it.get("id") == rollout][-1]["type"] == "refused"


def test_a_revoked_devices_session_does_nothing_more(shared):
    page, other = shared.page(), shared.page()
    other.socket.send(f'{{"type": "revoke", "device": {shared.owner.visitor.device}}}')
    page.receive("revoked")
    page.start("new", setup={})
    assert saved_tables(shared.store) == []


def test_a_setting_from_another_version_costs_only_itself(board):
    board.store.save_settings(LOCAL_PROFILE, {"board.speed": "warp", "board.mirrored": True})
    settings = board.page().receive("welcome")["settings"]
    assert (settings["speed"], settings["mirrored"]) == ("normal", True)


def test_with_the_plain_ports_no_link_is_made(board, page):
    assert "a server" in page.request("invite", name="Ada")["reason"]
    assert page.ok("invitations") == {"invitations": []}


def test_the_application_loads_no_server_and_no_engine():
    program = "import sys, aceydeucey.app.session; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert "msgspec" in loaded
    assert not loaded & {"starlette", "uvicorn", "pydantic", "multiprocessing", "numba"}
