"""Settings and fixtures for every test."""

import gc
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.support.examples import examples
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


@pytest.fixture(scope="session")
def dist(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The site, built for this run. Tests must not change it."""
    from tools.builder.assemble import build_site  # here, because this file is also loaded inside Pyodide

    def build(directory: Path) -> Path:
        build_site(directory)
        return directory

    return built_once(tmp_path_factory, "dist", build)
