"""Who may use which route, straight and through nginx."""

import pytest
from fastapi.openapi.utils import get_openapi
from web.people import PUBLIC_URL, token_of
from web.routes import ROUTES, ask
from websockets.exceptions import InvalidStatus

from aceydeucey.rules import Position
from aceydeucey.table import Seat, Setup, Table

BOTH_WAYS = "straight", "nginx"


def check(browser, table, refusals):
    """`refusals` gives the status for each kind of route that this browser may not use."""
    found = {route: ask(browser, route, table).status_code for route in ROUTES}
    assert found == {route: refusals.get(rule.who, rule.status) for route, rule in ROUTES.items()}


def test_every_route_is_listed_here(private_site):
    paths = get_openapi(title="-", version="-", routes=private_site.app.routes)["paths"]
    assert {f"{method.upper()} {path}" for path in paths for method in paths[path]} == set(ROUTES)
    others = {route.path for route in private_site.app.routes if hasattr(route, "path")} - set(paths)
    assert others == {"/socket", "/static"}


@pytest.mark.parametrize("crowd", BOTH_WAYS, indirect=True)
def test_each_visitor_of_a_private_server_has_only_their_own_routes(crowd):
    owner, phone, stranger, forger = crowd.owner(), crowd.stranger(), crowd.stranger(), crowd.stranger()
    phone.join(owner.ok("POST", "pairings"))
    (guest, table), (other_guest, _) = crowd.guest_of(owner, coach=True), crowd.guest_of(owner, coach=True)
    away = {"at home": 403, "engine": 403, "owner": 403}
    check(owner, table, {})
    check(phone, table, {})
    check(guest, table, away)
    check(other_guest, table, away | {"seated": 404})
    forger.headers["Cookie"] = f"{owner.cookie.partition('=')[0]}={token_of(owner.invite())}"
    for browser in stranger, forger:
        check(browser, table, dict.fromkeys([*away, "seated", "admitted"], 401))
        assert browser.get(f"{crowd.url}static/main.js").status_code == 200
    with pytest.raises(InvalidStatus, match="403"):
        crowd.page(stranger)


@pytest.mark.parametrize("club", BOTH_WAYS, indirect=True)
def test_each_visitor_of_a_club_has_only_their_own_routes(club):
    host, bystander, owner = club.member(), club.member(), club.owner()
    guest, table = club.guest_of(host, coach=True)
    check(host, table, {"owner": 403})
    check(guest, table, {"owner": 403})
    check(bystander, table, {"owner": 403, "seated": 404})
    check(owner, table, {"owner": 404, "seated": 404})
    for route, rule in ROUTES.items():
        open_to_all = rule.who == "anybody" or route == "POST /api/enter"
        assert ask(club.stranger(), route, table).status_code == (rule.status if open_to_all else 401)
    page = club.page(bystander)
    assert "no saved game" in page.ask({"type": "open", "table": table})["reason"]
    assert page.ask({"type": "new", "setup": {"opponent": "person"}})["type"] == "view"
    assert [row["id"] for row in host.ok("GET", "games")["tables"] if row["id"] == page.view["table"]] == []


@pytest.mark.parametrize("crowd", BOTH_WAYS, indirect=True)
def test_a_guests_socket_reaches_one_table_and_their_own_settings(crowd):
    owner = crowd.owner()
    private = Table.create(crowd.site.store, Setup(Seat.person("A"), Seat.person("B"), Position.start())).id
    crowd.site.reset(mirrored=True)
    guest, table = crowd.guest_of(owner)
    page = crowd.page(guest)
    welcome = page.receive("welcome")
    assert (welcome["me"]["role"], welcome["unfinished"]) == ("guest", table)
    assert not welcome["settings"]["mirrored"]
    assert [row["id"] for row in guest.ok("GET", "games")["tables"]] == [table]
    assert "no saved game" in page.ask({"type": "open", "table": private})["reason"]
    assert "invited" in page.ask({"type": "new", "setup": {}})["reason"]
    page.ask({"type": "open", "table": table})
    assert page.act("resign", score=1, table=private)["stale"]
    assert "Ada makes their own moves" in page.act("resign", score=1, side="w")["reason"]


def test_any_positions_analysis_is_off_during_a_game_with_a_friend_until_both_agree(club):
    host = club.member()
    guest, table = club.guest_of(host)
    engine = [route for route, rule in ROUTES.items() if rule.who == "engine"]
    for browser in host, guest:
        for each in host, guest:
            assert {ask(each, route, table).status_code for route in engine} == {403}
        club.page(browser, table).ask({"type": "coach", "table": table, "agree": True})
    assert 403 not in {ask(guest, route, table).status_code for route in engine}


@pytest.mark.parametrize("crowd", BOTH_WAYS, indirect=True)
def test_a_token_is_no_use_to_another_site(crowd):
    owner = crowd.owner()
    for origin in "https://example.test", "http://club.example.org", "null":
        owner.headers["Origin"] = origin
        assert owner.post("pairings").status_code == 403
        with pytest.raises(InvalidStatus, match="403"):
            crowd.page(owner)
    del owner.headers["Origin"]
    assert owner.get("games").status_code == 200
    for host in "example.test", "club.example.org.example.test":
        assert owner.get("games", headers={"Host": host}).status_code == 403


@pytest.mark.parametrize("crowd", BOTH_WAYS, indirect=True)
def test_a_token_is_kept_from_scripts_from_logs_and_from_the_database(crowd):
    browser, link = crowd.stranger(), crowd.site.owner_link()
    cookie = browser.use(link).headers["set-cookie"].lower()
    assert "httponly" in cookie and "samesite=strict" in cookie
    assert ("; secure" in cookie) == bool(crowd.certificate)
    invitation = browser.invite()
    assert invitation["url"].startswith(f"{PUBLIC_URL}/#/join/")
    crowd.stranger().look(invitation)
    kept = crowd.site.store._db.serialize() + crowd.site.proxy[1].with_name("access.log").read_bytes()
    for token in token_of(link), token_of(invitation), browser.cookie.partition("=")[2]:
        assert len(token) >= 22 and token.encode() not in kept


def newcomers(crowd, route):
    """Return the statuses of two strangers who claim different addresses, when one request is allowed."""
    crowd.site.house.limits.messages.most = 1
    claims = ({"X-Forwarded-For": f"192.0.2.{n}", "X-Forwarded-Proto": "https"} for n in (1, 2))
    return [crowd.stranger(**claim).get(route).status_code for claim in claims]


def test_forwarded_headers_are_believed_only_when_told_to(crowd, club):
    assert newcomers(crowd, "games") == [401, 429]
    assert newcomers(club, "games") == [401, 401]


@pytest.mark.parametrize("club", ["nginx"], indirect=True)
def test_a_visitor_cannot_choose_their_address_through_the_proxy(club):
    assert newcomers(club, "games") == [401, 429]
