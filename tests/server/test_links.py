"""Invitations, pairings and moving a seat."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
import segno
from app.client import mover, play
from server.people import Browser, Crowd
from websockets.exceptions import ConnectionClosedError, InvalidStatus

from aceydeucey.app.handlers.friends import LASTS


def test_looking_at_an_invitation_shows_the_rules_and_uses_nothing_up(crowd):
    owner, guest = crowd.owner(), crowd.stranger()
    waiting, link = crowd.page(owner), owner.invite(coach=True, match=5, switches=["doubles-again"])
    waiting.receive("welcome")
    shown = guest.look(link).json()
    assert (shown["state"], shown["host"], shown["coach"]) == ("open", "Ada", True)
    assert shown["terms"] == "European, doubles again · match to 5"
    assert [rule["name"] for rule in shown["rules"]] == ["European", "Doubles again"]
    assert not guest.cookie

    assert owner.look(link).json()["state"] == "yours"
    assert "your own" in owner.use(link, name="Ada").text
    for name in "", " ", "you", "x" * 41:
        assert guest.use(link, name=name).is_client_error
    for name in "Ada", " a  DA", "Ａda":
        assert "called Ada too" in guest.use(link, name=name).text
    table = guest.join(link, name="<b>Ben")
    assert waiting.receive("seated") == {
        "type": "seated",
        "invitation": link["id"],
        "table": table,
        "name": "<b>Ben",
    }
    assert owner.ok("invitations")["invitations"][0]["table"] == table
    assert guest.join(link) == owner.join(link) == table
    assert "has been used" in crowd.stranger().look(link).text


def test_of_those_who_race_for_an_invitation_one_is_seated(crowd):
    owner = crowd.owner()
    link, racers = owner.invite(), [crowd.stranger() for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        statuses = pool.map(lambda racer: racer.use(link, name="Ben").status_code, racers)
    assert sorted(statuses) == [200, 404, 404, 404]
    assert len(owner.ok("games")["tables"]) == 1


def test_a_lost_answer_can_be_asked_for_again_but_not_after_revoking(crowd):
    owner, lost, again = crowd.owner(), crowd.stranger(), crowd.stranger()
    link, claim = owner.ok("pair"), "c" * 16
    lost.join(link, claim=claim)
    assert again.use(link, claim="d" * 16).status_code == again.use(link).status_code == 404
    again.join(link, claim=claim)
    assert (lost.post("enter").status_code, again.post("enter").status_code) == (401, 200)
    owner.ok("revoke", device=owner.ok("granted")["devices"][-1]["id"])
    assert again.use(link, claim=claim).status_code == 404


def test_an_invitation_ends_when_it_is_withdrawn_or_expires(club, monkeypatch):
    host, other = club.member(), club.member()
    link = host.invite()
    assert other.asks("withdraw", link=link["id"])["kind"] == "not-found"
    host.ok("withdraw", link=link["id"])
    assert "withdrawn" in other.use(link, name="Ben").text
    monkeypatch.setitem(LASTS, "invitation", timedelta(0))
    assert "has expired" in other.use(host.invite(), name="Ben").text
    assert host.ok("invitations") == {"invitations": []}


def test_the_guest_of_two_friends_keeps_both_seats(club):
    guest, first = club.guest_of(club.member())
    link = club.member().invite("Cy")
    assert guest.look(link).json()["name"] == "Ben"
    second = guest.join(link, name="Ben")
    assert [row["id"] for row in guest.ok("games")["tables"]] == [second, first]


def test_two_servers_at_one_address_do_not_share_a_cookie(crowd, club):
    assert crowd.owner().cookie.partition("=")[0] != club.member().cookie.partition("=")[0]


def test_a_paired_phone_is_listed_and_is_out_at_once_when_revoked(crowd):
    owner, phone = crowd.owner(), crowd.stranger(**{"User-Agent": "Mozilla/5.0 (iPhone; like Mac OS X)"})
    link = owner.ok("pair")
    phone.join(link)
    used = crowd.stranger().use(link)
    assert used.status_code == 404 and "make a new one" in used.text
    devices = owner.ok("granted")["devices"]
    assert [(it["name"], it["current"]) for it in devices] == [("Browser", True), ("iPhone", False)]
    page, spare = crowd.page(phone), phone.ok("pair")
    assert page.receive("welcome")["me"]["role"] == "owner"
    owner.ok("revoke", device=devices[1]["id"])
    with pytest.raises(ConnectionClosedError, match="4401"):
        page.receive("view")
    assert (phone.post("enter").status_code, phone.use(spare).status_code) == (401, 404)


def test_pairing_warns_a_device_that_has_games_and_nobody_revokes_anothers(club):
    host = club.member()
    guest, _ = club.guest_of(host)
    link = host.ok("pair")
    assert "games of its own" in guest.look(link).json()["warning"]
    assert club.member().look(link).json()["warning"] == ""
    assert guest.asks("revoke", device=host.ok("granted")["devices"][0]["id"])["kind"] == "not-found"


@pytest.mark.parametrize("by_owner", [False, True])
def test_a_seat_moves_to_another_device_and_leaves_the_old_one(crowd, friends, by_owner):
    owner, guest, table, (hosts, old) = friends
    mover((hosts, old))
    link = owner.ok("friends-seat", table=table) if by_owner else guest.ok("move-seat", table=table)
    assert "the other seat" in owner.use(link).text
    tablet = crowd.stranger()
    assert tablet.join(link) == table
    assert old.receive("unseated")["table"] == table
    assert old.act("resign", score=1)["reason"] == "No game is open."
    assert guest.asks("record", table=table)["kind"] == "not-found"
    new = crowd.page(tablet, table)
    assert new.view["mine"] == ["b"]
    play((hosts, new), 8)


def test_a_host_whose_seat_has_moved_can_only_watch(crowd, friends):
    owner, _, table, _ = friends
    crowd.stranger().join(owner.ok("move-seat", table=table))
    page = crowd.page(owner, table)
    assert page.view["mine"] == []
    assert page.act("resign", score=1)["type"] == "refused"
    assert page.ask({"type": "coach", "table": table, "agree": True})["type"] == "refused"
    assert owner.asks("move-seat", table=table)["kind"] == "invalid"


def test_the_qr_code_is_the_links(crowd):
    link = crowd.owner().invite()
    rows = segno.make_qr(link["url"], error="m").matrix
    dark = {f"{x + 4} {y + 4}" for y, row in enumerate(rows) for x, module in enumerate(row) if module}
    assert set(link["qr"]["path"].replace("h1v1h-1z", "").split("M")[1:]) == dark
    assert link["qr"]["size"] == len(rows) + 8


def test_an_unshared_server_makes_no_link_and_answers_no_proxy(site):
    with Browser(site.url) as owner:
        owner.join(site.owner_link())
        with owner.page() as page:
            me = page.receive("welcome")["me"]
        assert me == {"role": "owner", "reach": "none", "club": False, "name": "", "shared_from_page": False}
        assert "not shared" in owner.asks("invite", name="Ada")["reason"]
        assert "--public-url" in owner.post("enter", headers={"X-Forwarded-For": "192.0.2.1"}).text


def test_an_unshared_server_lets_in_only_the_browser_that_has_used_its_link(site):
    with Crowd(site) as crowd:
        owner, other, link = crowd.stranger(), crowd.stranger(), site.owner_link()
        owner.join(link)
        assert (owner.post("enter").status_code, other.post("enter").status_code) == (200, 401)
        assert other.post("enter").status_code == 401
        with pytest.raises(InvalidStatus, match="403"):
            crowd.page(other)
        owner.join(second := site.owner_link())
        assert len(owner.ok("granted")["devices"]) == 1
        for spent in link, second:
            assert "Run aceydeucey again" in other.use(spent).text


def test_the_cookie_that_a_server_at_another_port_is_sent_lets_nobody_in(site):
    with Crowd(site) as crowd:
        owner = crowd.owner()
        owner.post("enter").raise_for_status()
        assert crowd.stranger(Cookie=owner.cookie).post("enter").status_code == 401
        assert crowd.stranger().post("enter", params={"key": owner.key}).status_code == 401
        assert crowd.stranger(Cookie=owner.cookie).post("enter", params={"key": owner.key}).status_code == 200


def test_a_whole_cookie_is_cut_only_once_the_page_has_its_key(site):
    with Crowd(site) as crowd:
        browser = crowd.stranger()
        [(name, token)] = site.owner_cookies().items()
        browser.cookies.set(name, token, "127.0.0.1")
        browser.post("enter").raise_for_status()
        browser.key = ""  # a reload has lost the answer, but not its cookie
        assert [browser.post("enter").status_code for _ in range(3)] == [200] * 3
        assert browser.key and browser.cookie + browser.key == f"{name}={token}"
