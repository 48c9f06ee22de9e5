from collections import defaultdict

import pytest
from browser.driver import TIMEOUT_MS, Player, chromium
from browser.shared_worker import static_site
from playwright.sync_api import expect

from aceydeucey.server.sharing import Sharing
from aceydeucey.store import Store

HOSTS = "server", "static"

expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture(scope="module")
def browser():
    """Not for the whole session: Playwright keeps an event loop running, which other tests cannot share."""
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def shared_worker(built_site, tmp_path_factory):
    with Store() as store, static_site(built_site, store, tmp_path_factory.mktemp("chromium")) as started:
        yield started


@pytest.fixture
def static(shared_worker):
    """The static site, with nothing left of earlier tests."""
    shared_worker.forget()
    shared_worker.reset()
    return shared_worker


@pytest.fixture
def site(request):
    """Each host in turn."""
    host = request.getfixturevalue("shared_worker" if request.param == "static" else "running")
    host.forget()
    host.reset()
    return host


@pytest.fixture
def share(site, monkeypatch):
    """Shares the common server for one test, with real dice. Another would have to start its own engine."""

    def start(**how):
        site.share(Sharing(**how))
        monkeypatch.setattr(site.host.app, "dice", None)
        return site

    yield start
    site.share(None)


def pytest_generate_tests(metafunc):
    if "site" in metafunc.fixturenames:
        server_only = "share" in metafunc.fixturenames or metafunc.definition.get_closest_marker(
            "server_only"
        )
        metafunc.parametrize("site", HOSTS[:1] if server_only else HOSTS, indirect=True)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The cases of one test, such as its sizes, take the hosts in turn rather than each running on both."""
    tests = defaultdict(lambda: defaultdict(list))
    for item in items:
        if "site" in (given := getattr(getattr(item, "callspec", None), "params", {})):
            case = repr({name: value for name, value in given.items() if name != "site"})
            tests[item.function][case].append(item)
    for cases in tests.values():
        for number, on_each_host in enumerate(cases.values()):
            if len(cases) > 1 and len(on_each_host) == len(HOSTS):
                items.remove(on_each_host[1 - number % 2])


@pytest.fixture
def new_player(browser, request):
    """Opens tabs, and fails the test if a script in any of them threw or broke the page's policy.

    At `site` they are the owner's, unless the test shares it.
    """
    players, fixtures = [], request.fixturenames
    site = request.getfixturevalue("site") if "site" in fixtures and "share" not in fixtures else None

    def open_tab(*arguments, **options):
        players.append(Player(browser, *arguments, **options))
        if site:
            players[-1].let_in(site)
        return players[-1]

    yield open_tab
    for player in players:
        player.context.close()
    assert [fault for player in players for fault in player.errors] == []


@pytest.fixture
def player(new_player):
    return new_player(reduced_motion="reduce")
