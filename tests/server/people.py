"""Browsers at a shared server, each with a cookie jar of its own."""

import socket
import ssl
from contextlib import ExitStack, contextmanager
from functools import cache

import httpx
from app.client import PATIENCE, Client
from app.people import Visiting, token_of
from websockets.sync.client import connect

from aceydeucey.server.tokens import KEY_HEADER

PUBLIC_URL = "https://club.example.org"


@cache
def trusting(certificate=None):
    """Loading the system's certificates for every browser would take most of these tests' time."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    # The socket's client reads in one thread and writes in another, which the tickets of TLS 1.3 can stall.
    context.maximum_version = ssl.TLSVersion.TLSv1_2
    if certificate:
        context.load_verify_locations(certificate)
    return context


@contextmanager
def client(url, key="", **options):
    address = f"{url.replace('http', 'ws', 1)}socket?key={key}"
    with connect(address, proxy=None, open_timeout=PATIENCE, max_size=None, **options) as socket:
        yield Client(socket)


class Browser(Visiting, httpx.Client):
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

    def look(self, link):
        return self.post("links/look", json={"token": token_of(link)})

    def use(self, link, **more):
        return self.post("links/use", json={"token": token_of(link)} | more)

    def join(self, link, **more):
        return self.use(link, **more).raise_for_status().json()["table"]

    @property
    def cookie(self):
        return "; ".join(f"{each.name}={each.value}" for each in self.cookies.jar)

    @contextmanager
    def page(self, table=None, **options):
        headers = {"Cookie": self.headers.get("cookie", self.cookie), "Origin": self.headers["origin"]}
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
        browser.post("enter").raise_for_status()
        return browser

    def guest_of(self, host, name="Ben", coach=False, **setup):
        """Return a new guest, and their table."""
        browser = self.stranger()
        return browser, browser.join(host.invite(coach=coach, **setup), name=name, coach=coach)

    def page(self, browser, table=None, **options):
        return self.enter_context(browser.page(table, **options))
