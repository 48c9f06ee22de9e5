import pytest
from hypothesis import HealthCheck, settings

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
