"""Past a limit comes a clear refusal, and nobody else is held up."""

import asyncio
import json
import sqlite3
import time
from contextlib import ExitStack

import pytest
from app.client import PATIENCE, mover, next_action, play
from websockets.exceptions import ConnectionClosedError

from aceydeucey.app.engine_queue import EngineQueue
from aceydeucey.app.errors import TooMuch
from aceydeucey.app.ports import Job, Runner
from aceydeucey.app.protocol.playing import EngineTrouble
from aceydeucey.rules import RuleError
from aceydeucey.server import connection, policy
from aceydeucey.server.storage import ThreadedStorage
from aceydeucey.store import LOCAL_PROFILE, Store, Unavailable
from aceydeucey.table import Table

NEW = {"type": "new", "setup": {"opponent": "person"}}


def test_an_allowance_is_for_each_visitor_and_comes_back(monkeypatch):
    allowance, now = policy.Allowance(2, 600, "loads"), 5.0
    monkeypatch.setattr(policy.time, "monotonic", lambda: now)
    for visitor in "aab":
        allowance.spend(visitor)
    with pytest.raises(TooMuch, match=r"the limit is 2 games opened in a minute: try again in 1[01] minutes"):
        allowance.spend("a")
    now += 600
    allowance.spend("a")


def test_a_flood_is_refused_and_others_are_answered(club):
    flooder, other = club.member(), club.member()
    page = club.page(flooder)
    club.site.host.policy.allowances["messages"] = policy.Allowance(5, 600, "messages")
    assert [page.ask("{")["reason"][:9] for _ in range(6)] == ["That requ"] * 5 + ["The limit"]
    assert (flooder.post("enter").status_code, other.post("enter").status_code) == (429, 200)


@pytest.mark.parametrize("chunked", [False, True])
def test_a_large_request_is_refused(crowd, chunked):
    body = json.dumps({"token": "x" * 20_000}).encode()
    response = crowd.stranger().post("links/look", content=iter([body]) if chunked else body)
    assert (response.status_code, "16,384 bytes" in response.text) == (400, True)


def test_connections_are_limited_for_each_and_in_all_but_the_owner_gets_in(club):
    allowed, member = club.site.host.policy, club.member()
    allowed.pages.each = 2
    for _ in range(2):
        club.page(member).receive("welcome")
    with pytest.raises(ConnectionClosedError, match=r"4429.*2 pages open"):
        club.page(member).receive("welcome")
    allowed.pages.in_all = 2
    with pytest.raises(ConnectionClosedError, match=r"4429.*full"):
        club.page(club.member()).receive("welcome")
    club.page(club.owner()).receive("welcome")


def test_what_a_visitor_can_have_stored_is_limited(club):
    allowed, member = club.site.host.policy, club.member()
    allowed.caps.update(invitations=1, devices=1, actions=1)
    allowed.allowances["profiles"].most, allowed.allowances["tables"].most = 1, 2
    assert "new visitors" in club.stranger().post("enter").text
    assert "remove one" in member.asks("pair")["reason"]
    member.invite()
    assert "withdraw one" in member.asks("invite", name="Ada")["reason"]
    page = club.page(member)
    table = page.ask(NEW)["view"]["table"]
    assert "its 1 actions" in page.act("resign", score=1)["reason"]
    assert "2 new tables" in page.ask(NEW)["reason"]
    assert page.request("play-from", position="15@res:15@res:w:65")["kind"] == "limit"
    allowed.allowances["loads"].most = allowed.allowances["analyses"].most = 0
    assert "games opened" in member.asks("record", table=table)["reason"]
    assert "rollouts and backups" in page.request("rollout", position="15@res:15@res:w:65")["reason"]


def test_a_page_that_reads_nothing_is_cut_off(monkeypatch):
    class Stuck:
        async def send_text(self, text):
            await asyncio.Event().wait()

        async def close(self, code, reason):
            self.closed = code

    async def talk(line):
        for _ in range(1000):
            line.send(EngineTrouble("x" * 10_000))
            await asyncio.sleep(0)

    async def hold():
        line = connection.Connection(Stuck())
        await line.hold(talk(line))
        return line._socket.closed, line._outbox.qsize()

    code, queued = asyncio.run(hold())
    assert code == connection.OVER_A_LIMIT and queued <= connection.LARGEST_BACKLOG / 10_000


def test_visitors_take_turns_at_the_engine():
    order = []

    class Recorder(Runner):
        busy = asyncio.Lock()

        async def run(self, work, *arguments):
            async with self.busy:
                await asyncio.sleep(0)
                order.append(*arguments)

    async def crowd_in():
        engine, askers = EngineQueue(Recorder(), policy.ServerPolicy(None, shared=True)), [*[7] * 25, 8]
        return await asyncio.gather(*(engine.ask(it, None, it) for it in askers), return_exceptions=True)

    *accepted, one_too_many, other = asyncio.run(crowd_in())
    assert (set(accepted), type(one_too_many), other, order[:3]) == ({None}, TooMuch, None, [7, 8, 7])


@pytest.mark.parametrize(("profiles", "reason"), [([1, 1], "running already"), (range(16), "busy")])
def test_analyses_are_limited_for_each_and_in_all(profiles, reason):
    allowed = policy.ServerPolicy(None, shared=True)
    with ExitStack() as running:
        for profile in profiles:
            running.enter_context(allowed.hold(profile, "analyses"))
        with pytest.raises(TooMuch, match=reason):
            running.enter_context(allowed.hold(1, "analyses"))
    with allowed.hold(1, "analyses"):
        pass


def test_jobs_share_a_commit_and_one_that_fails_costs_only_itself():
    with Store() as store:
        statements, forgotten = [], []
        store._db.set_trace_callback(statements.append)

        def job(key, error):
            def work():
                if error:
                    raise error
                store.save_settings(LOCAL_PROFILE, {key: True})

            return Job(work, lambda: forgotten.append(key))

        async def run(**errors):
            storage = ThreadedStorage(store)
            doing = (storage.commit(job(*each)) for each in errors.items())
            return await asyncio.gather(*doing, return_exceptions=True)

        refusal, failure = RuleError(), Unavailable()
        assert asyncio.run(run(a=None, b=refusal, c=None)) == [None, refusal, None]
        assert (statements.count("COMMIT"), forgotten) == (1, [])
        assert asyncio.run(run(d=None, e=failure, f=None)) == [None, failure, None]
        assert (sorted(store.settings(LOCAL_PROFILE)), forgotten) == (list("acdf"), list("def"))


def test_the_health_route_tells_when_the_database_cannot_be_read(crowd):
    def wait_for(status):
        deadline = time.monotonic() + PATIENCE
        while monitor.get(f"{crowd.url}health").status_code != status:
            assert time.monotonic() < deadline
            time.sleep(0.1)

    monitor, db = crowd.stranger(), crowd.site.store._db
    db.set_authorizer(lambda *_: sqlite3.SQLITE_DENY)
    try:
        wait_for(503)
    finally:
        db.set_authorizer(None)
    wait_for(200)


def test_an_action_whose_commit_fails_is_shown_to_nobody_and_can_be_tried_again(crowd, friends):
    def no_commit(action, name, *_):
        return sqlite3.SQLITE_DENY if (action, name) == (sqlite3.SQLITE_TRANSACTION, "COMMIT") else 0

    (*_, table, pages), store = friends, crowd.site.store
    acting, waiting = mover(pages)
    seq = acting.view["seq"]
    store._db.set_authorizer(no_commit)
    try:
        assert acting.act(**next_action(acting.view))["type"] == "refused"
    finally:
        store._db.set_authorizer(None)
    assert waiting.ask({"type": "open", "table": table})["view"]["seq"] == acting.view["seq"] == seq
    play(pages)
    assert waiting.view["seq"] == Table.open(store, table).seq > seq
