"""Settings and fixtures for every test."""

import gc
from pathlib import Path

import pytest
from hypothesis import HealthCheck, is_hypothesis_test, settings

from tests.support.examples import IS_SWEEP, examples
from tests.support.shared_builds import built_once

# The same examples on every run and no time limits, so that a result depends only on the code.
settings.register_profile(
    "repeatable",
    examples(
        100, derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
    ),
)
settings.load_profile("repeatable")
# The searches make many small tuples and few cycles, so most collections would find nothing.
gc.set_threshold(50_000)
LONGEST_FILES = ("test_tour.py", "test_updates.py")


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Function]) -> None:
    def is_wanted(test: pytest.Function) -> bool:
        is_marked = test.get_closest_marker("sweep") is not None
        has_sample = "is_sweep" in test.fixturenames or is_hypothesis_test(test.function)
        return (is_marked or has_sample) if IS_SWEEP else not is_marked

    config.hook.pytest_deselected(items=[test for test in items if not is_wanted(test)])
    # The longest go first, so that no core waits for them at the end.
    items[:] = sorted(filter(is_wanted, items), key=lambda test: test.path.name not in LONGEST_FILES)


@pytest.fixture
def is_sweep() -> bool:
    """For a test that takes a sample in a usual run, and everything under `build.py sweep`."""
    return IS_SWEEP


@pytest.fixture(scope="session")
def dist() -> Path:
    """The whole site, as it is deployed. Tests must not change it."""
    from tools.testing.sites import whole_site  # here, because this file is also loaded inside Pyodide

    return whole_site()


@pytest.fixture(scope="session")
def next_dist(dist: Path, tmp_path_factory: pytest.TempPathFactory) -> Path:
    """A later release than `dist`. Tests must not change it."""
    from tests.delivery.checkout import build_next_release

    return built_once(tmp_path_factory, "next-dist", build_next_release)
