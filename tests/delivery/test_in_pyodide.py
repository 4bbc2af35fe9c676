"""The engine where it really runs: compiled, installed by micropip, on the site's own Pyodide."""

import re

import pytest

from tests.delivery.seeded_records import records
from tools.project import ROOT
from tools.testing.shipped_python import run_module, run_pytest

# These test programs and the site, not the engine.
LEFT_OUT = {"cli", "delivery", "e2e", "fit", "node", "page"}
FILES = sorted(
    path.relative_to(ROOT).as_posix()
    for path in (ROOT / "tests").rglob("test_*.py")
    if not LEFT_OUT & set(path.relative_to(ROOT).parts)
)
PARTS = 2  # which can run side by side; each costs a start of Pyodide and of pytest


@pytest.mark.parametrize("part", range(PARTS))
def test_the_engines_tests_pass(part: int) -> None:
    report = run_pytest("--quiet", "--tb=short", "-m", "not cpython_only", *FILES[part::PARTS])
    assert re.search(r"\d+ passed", report), report


def test_seeded_games_give_the_same_records_as_on_cpython() -> None:
    assert run_module("tests.delivery.seeded_records").splitlines() == records()
