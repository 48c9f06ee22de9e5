import pytest
from web.servers import serving

from aceydeucey.store import Store


@pytest.fixture(scope="session")
def running():
    with Store() as store, serving(store) as site:
        yield site


@pytest.fixture
def site(running):
    running.reset()
    return running
