import signal
import subprocess
import sys

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from aceydeucey.store import Store

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# A job that a script puts in the background ignores Ctrl-C, and so would every program that a test starts.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Keep every test away from the user's own saved games."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("ACEYDEUCEY_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def running():
    """One server for all, since its engine's processes are slow to start."""
    from server.servers import serving  # only now, so that a test of the rules does not load the server

    with Store() as store, serving(store) as site:
        yield site


@pytest.fixture
def site(running):
    """The server, with nothing left of earlier tests."""
    running.forget()
    running.reset()
    return running


@pytest.fixture(scope="session")
def built_site(pytestconfig):
    """The folder of the static site, brought up to date."""
    root = pytestconfig.rootpath
    (root / "build").mkdir(exist_ok=True)
    with FileLock(root / "build/site.lock"):
        subprocess.run(["make", "site"], cwd=root, check=True)
    return root / "site"


@pytest.fixture(scope="session")
def installed(tmp_path_factory, pytestconfig):
    """A folder into which the built wheel is installed."""
    built, folder = tmp_path_factory.mktemp("wheel"), tmp_path_factory.mktemp("installed")
    build = ["build", "--wheel", "--no-isolation", "--outdir", built, pytestconfig.rootpath]
    subprocess.check_call([sys.executable, "-m", *build])
    [wheel] = built.glob("*.whl")
    install = ["pip", "install", "--no-deps", "--no-index", "--target", folder, wheel]
    subprocess.check_call([sys.executable, "-m", *install])
    return folder


@pytest.fixture
def from_the_wheel(installed, tmp_path, monkeypatch):
    """Programs that the test starts come from the wheel, and run outside the checkout."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(installed))
    where = [sys.executable, "-c", "import aceydeucey; print(aceydeucey.__file__)"]
    assert subprocess.check_output(where, text=True).startswith(str(installed))
    return installed
