"""Two shared servers, each also behind nginx: somebody's own, and a club's."""

from contextlib import contextmanager

import pytest
from server.people import PUBLIC_URL, Crowd
from server.proxy import nginx
from server.servers import serving

from aceydeucey.store import Store


@contextmanager
def shared(folder, **sharing):
    with Store() as store, serving(store, sealed=True, public_url=PUBLIC_URL, **sharing) as site:
        site.host.games.start_early = lambda: None  # few of these tests need the engine
        with nginx(folder, site.port) as site.proxy:
            yield site


@pytest.fixture(scope="session")
def private_site(tmp_path_factory):
    with shared(tmp_path_factory.mktemp("proxy")) as site:
        yield site


@pytest.fixture(scope="session")
def club_site(tmp_path_factory):
    with shared(tmp_path_factory.mktemp("proxy"), club=True, proxy="127.0.0.1") as site:
        yield site


def crowd_at(site, request):
    site.forget()
    with Crowd(site, *site.proxy if getattr(request, "param", "") == "nginx" else ()) as crowd:
        yield crowd


@pytest.fixture
def crowd(private_site, request):
    yield from crowd_at(private_site, request)


@pytest.fixture
def club(club_site, request):
    yield from crowd_at(club_site, request)


@pytest.fixture
def friends(crowd):
    """The owner's and a guest's browsers, and their pages at one table."""
    owner = crowd.owner()
    guest, table = crowd.guest_of(owner)
    return owner, guest, table, (crowd.page(owner, table), crowd.page(guest, table))
