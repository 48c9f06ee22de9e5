import pytest
from hypothesis import HealthCheck, settings

from aceydeucey.store import Store

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Keep every test away from the user's own saved games."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("ACEYDEUCEY_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def running():
    """One server for all, since its engine's processes are slow to start."""
    from web.servers import serving  # only now, so that a test of the rules does not load the server

    with Store() as store, serving(store) as site:
        yield site


@pytest.fixture
def site(running):
    """The server, with nothing left of earlier tests."""
    running.forget()
    running.reset()
    return running
