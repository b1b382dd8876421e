import pytest
from django.utils import translation
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from kschool.site import catalogues

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
# Hypothesis also draws literals from the modules imported so far, so a seed would give other examples in each worker.
providers.is_local_module_file = lambda _path: False


def pytest_configure(config):
    if not hasattr(config, "workerinput"):
        catalogues.compile_all()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """`pytest -m database` selects what is worth running on PostgreSQL too."""
    for item in items:
        if item.get_closest_marker("django_db") or {"db", "transactional_db"} & set(item.fixturenames):
            item.add_marker("database")


@pytest.fixture(autouse=True)
def _english():
    """A request leaves its language active, which must not reach the next test."""
    with translation.override("en"):
        yield


@pytest.fixture(autouse=True)
def _settings_module(monkeypatch):
    """A command run in this process names its own settings, which the next test's subprocesses must not inherit."""
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "tests.settings")
