import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=50, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the user's saves, and none has a fault hidden from it."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("STORYRUNNER_HOME", str(folder))
    monkeypatch.setenv("STORYRUNNER_DEBUG", "1")
    monkeypatch.delenv("COLUMNS", raising=False)
    return folder


@pytest.fixture(autouse=True, scope="session")
def _own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STORYRUNNER_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield
