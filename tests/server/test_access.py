"""Who may use which route and make which request, straight and through nginx."""

import pytest
from app.people import token_of
from app.requests import check
from server.people import PUBLIC_URL
from websockets.exceptions import InvalidStatus

from aceydeucey.rules import Position
from aceydeucey.table import Seat, Setup, Table

BOTH_WAYS = "straight", "nginx"


ROUTES = {
    "/": ("GET", 200),
    "/static/files.json": ("GET", 200),
    "/health": ("GET", 200),
    "/api/links/look": ("POST", 404),
    "/api/links/use": ("POST", 404),
    "/api/upload": ("POST", 200),
    "/api/enter": ("POST", 200),  # last, since it lets a stranger into a club
}
"""Each with its status for those who may. An upload's refusal comes in its stream."""
NEED_A_TOKEN = ["/api/upload"]
AWAY = dict.fromkeys(["at home", "engine", "owner", "running it"], "forbidden")
NOT_THE_OWNER = dict.fromkeys(["owner", "running it"], "forbidden")
ELSEWHERE = {"seated": "not-found"}


def check_routes(browser, refusals):
    def status(path, method):
        query = "?type=review-file" * (path == "/api/upload")
        body = {"token": "x"} if "links" in path else None
        response = browser.request(method, browser.url + path[1:] + query, json=body)
        return 403 if path == "/api/upload" and "forbidden" in response.text else response.status_code

    found = {path: status(path, method) for path, (method, _) in ROUTES.items()}
    assert found == {path: refusals.get(path, status) for path, (_, status) in ROUTES.items()}


def check_all(browser, table, refusals):
    check(browser, table, refusals)
    check_routes(browser, {"/api/upload": 403} if "at home" in refusals else {})


def test_every_route_is_listed_here(private_site):
    assert {route.path for route in private_site.routes} == {*ROUTES, "/socket", "/static"}


@pytest.mark.parametrize("crowd", BOTH_WAYS, indirect=True)
def test_each_visitor_of_a_private_server_has_only_their_own_requests(crowd):
    owner, phone, stranger, forger = crowd.owner(), crowd.stranger(), crowd.stranger(), crowd.stranger()
    phone.join(owner.ok("pair"))
    (guest, table), (other_guest, _) = crowd.guest_of(owner, coach=True), crowd.guest_of(owner, coach=True)
    check_all(owner, table, {})
    check_all(phone, table, {})
    check_all(guest, table, AWAY)
    check_all(other_guest, table, AWAY | ELSEWHERE)
    forger.headers["Cookie"] = f"{owner.cookie.partition('=')[0]}={token_of(owner.invite())}"
    for browser in stranger, forger:
        check_routes(browser, dict.fromkeys([*NEED_A_TOKEN, "/api/enter"], 401))
        assert browser.get(f"{crowd.url}static/main.js").status_code == 200
        with pytest.raises(InvalidStatus, match="403"):
            crowd.page(browser)


@pytest.mark.parametrize("club", BOTH_WAYS, indirect=True)
def test_each_visitor_of_a_club_has_only_their_own_requests(club):
    host, bystander, owner = club.member(), club.member(), club.owner()
    guest, table = club.guest_of(host, coach=True)
    check_all(host, table, NOT_THE_OWNER)
    check_all(guest, table, NOT_THE_OWNER)
    check_all(bystander, table, NOT_THE_OWNER | ELSEWHERE)
    check_all(owner, table, {"owner": "not-found"} | ELSEWHERE)
    check_routes(club.stranger(), dict.fromkeys(NEED_A_TOKEN, 401))
    with pytest.raises(InvalidStatus, match="403"):
        club.page(club.stranger())
    page = club.page(bystander)
    assert "no saved game" in page.ask({"type": "open", "table": table})["reason"]
    assert page.ask({"type": "new", "setup": {"opponent": "person"}})["type"] == "view"
    assert [row["id"] for row in host.ok("games")["tables"] if row["id"] == page.view["table"]] == []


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
    assert [row["id"] for row in guest.ok("games")["tables"]] == [table]
    assert "no saved game" in page.ask({"type": "open", "table": private})["reason"]
    assert "invited" in page.ask({"type": "new", "setup": {}})["reason"]
    page.ask({"type": "open", "table": table})
    assert page.act("resign", score=1, table=private)["kind"] == "stale"
    assert "Ada makes their own moves" in page.act("resign", score=1, side="w")["reason"]


@pytest.mark.parametrize("crowd", BOTH_WAYS, indirect=True)
def test_a_token_is_no_use_to_another_site(crowd):
    owner = crowd.owner()
    for origin in "https://example.test", "http://club.example.org", "null":
        owner.headers["Origin"] = origin
        assert owner.post("enter").status_code == 403
        with pytest.raises(InvalidStatus, match="403"):
            crowd.page(owner)
    del owner.headers["Origin"]
    assert owner.post("enter").status_code == 200
    for host in "example.test", "club.example.org.example.test":
        assert owner.post("enter", headers={"Host": host}).status_code == 403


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
    crowd.site.host.policy.allowances["messages"].most = 1
    claims = ({"X-Forwarded-For": f"192.0.2.{n}", "X-Forwarded-Proto": "https"} for n in (1, 2))
    return [crowd.stranger(**claim).get(route).status_code for claim in claims]


def test_forwarded_headers_are_believed_only_when_told_to(crowd, club):
    assert newcomers(crowd, "picture") == [401, 429]
    assert newcomers(club, "picture") == [401, 401]


@pytest.mark.parametrize("club", ["nginx"], indirect=True)
def test_a_visitor_cannot_choose_their_address_through_the_proxy(club):
    assert newcomers(club, "picture") == [401, 429]
