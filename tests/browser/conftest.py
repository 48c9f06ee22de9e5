import pytest
from browser.driver import TIMEOUT_MS, Player, chromium
from playwright.sync_api import expect

expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture(scope="module")
def browser():
    """Not for the whole session: Playwright keeps an event loop running, which other tests cannot share."""
    with chromium() as launched:
        yield launched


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
