"""Browsers at a shared server, each with a cookie jar of its own."""

import random
import socket
import ssl
from contextlib import ExitStack, contextmanager
from functools import cache

import httpx
from web.client import PATIENCE, client

from aceydeucey.server.sharing.visitor import KEY_HEADER
from aceydeucey.table import new_seed

PUBLIC_URL = "https://club.example.org"


@cache
def trusting(certificate=None):
    """Loading the system's certificates for every browser would take most of these tests' time."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    if certificate:
        context.load_verify_locations(certificate)
    return context


def token_of(link):
    return (link if isinstance(link, str) else link["url"]).partition("#/join/")[2]


class Browser(httpx.Client):
    """With a `certificate`, `url` is a proxy on loopback, which is asked for the club by its public name."""

    def __init__(self, url, certificate=None, **headers):
        self.url, self.certificate, self.key = url, certificate, ""
        origin = PUBLIC_URL if certificate else url.rstrip("/")
        super().__init__(
            base_url=f"{url}api/",
            headers={"Origin": origin, "Host": origin.partition("//")[2]} | headers,
            verify=trusting(certificate),
            trust_env=False,
            timeout=PATIENCE,
            event_hooks={"request": [self._send_key], "response": [self._keep_key]},
        )

    def _send_key(self, request):
        if self.key:
            request.url = request.url.copy_set_param("key", self.key)

    def _keep_key(self, response):
        self.key = response.headers.get(KEY_HEADER, self.key)

    def ok(self, method, path, **body):
        response = self.request(method, path, json=body or None)
        assert response.status_code == 200, response.text
        return response.json()

    def look(self, link):
        return self.post("links/look", json={"token": token_of(link)})

    def use(self, link, **more):
        return self.post("links/use", json={"token": token_of(link)} | more)

    def join(self, link, **more):
        return self.ok("POST", "links/use", token=token_of(link), **more)["table"]

    def invite(self, name="Ada", coach=False, **setup):
        return self.ok("POST", "invitations", name=name, coach=coach, setup=setup)

    @property
    def cookie(self):
        return "; ".join(f"{each.name}={each.value}" for each in self.cookies.jar)

    @contextmanager
    def page(self, table=None, **options):
        headers = {"Cookie": self.cookie, "Origin": self.headers["origin"]}
        url = self.url
        if self.certificate:
            proxy = socket.create_connection((self.base_url.host, self.base_url.port))
            url, options = f"{PUBLIC_URL}/", options | {"sock": proxy, "ssl": trusting(self.certificate)}
        with client(url, self.key, additional_headers=headers, **options) as page:
            if table:
                assert page.ask({"type": "open", "table": table})["type"] == "view"
            yield page


class Crowd(ExitStack):
    """Makes browsers and pages, and closes them all in the end."""

    def __init__(self, site=None, url=None, certificate=None):
        super().__init__()
        self.site, self.url, self.certificate = site, url or site.url, certificate

    def stranger(self, **headers):
        return self.enter_context(Browser(self.url, self.certificate, **headers))

    def owner(self):
        browser = self.stranger()
        browser.join(self.site.owner_link())
        return browser

    def member(self):
        browser = self.stranger()
        assert browser.ok("POST", "enter")["role"] == "member"
        return browser

    def guest_of(self, host, name="Ben", coach=False, **setup):
        """Return a new guest, and their table."""
        browser = self.stranger()
        return browser, browser.join(host.invite(coach=coach, **setup), name=name, coach=coach)

    def page(self, browser, table=None, **options):
        return self.enter_context(browser.page(table, **options))


def next_action(view, chance=random):
    """Return what a page could send now, or None if it is to wait."""
    check, phase = view["dice_check"], view["phase"]
    if check and check["due"] in view["mine"]:
        return {"kind": "seed", "text": new_seed()}
    if phase == "move":
        return {"kind": "move", "moves": chance.choice(view["choices"]["routes"])}
    if phase == "name":
        return {"kind": "name", "double": chance.choice(view["namings"])["double"]}
    return {"kind": phase} if phase in ("throw", "done") else None


def play(pages, actions=1):
    """Make some actions, each by the page whose turn it is, and wait until all have seen them."""
    for _ in range(actions):
        page, action = next((page, action) for page in pages if (action := next_action(page.view)))
        made(pages, page.act(**action))


def made(pages, answer):
    assert answer["type"] == "view", answer
    for page in pages:
        while page.view["seq"] < answer["view"]["seq"]:
            page.receive("view")


def mover(pages):
    """Play until somebody has dice to move, and return that page and the other."""
    while not any(page.view["phase"] == "move" for page in pages):
        play(pages)
    return sorted(pages, key=lambda page: page.view["phase"] != "move")


def resign(loser, winner):
    made((loser, winner), loser.act("resign", score=1))
    made((loser, winner), winner.act("accept"))
