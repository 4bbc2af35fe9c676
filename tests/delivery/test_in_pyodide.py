"""The engine where it really runs: compiled, installed by micropip, on the site's own Pyodide."""

import re

from tests.delivery.seeded_records import records
from tools.testing.shipped_python import run_module, run_pytest

# These test programs and the site, not the engine.
LEFT_OUT = ("cli", "delivery", "e2e", "fit", "node", "page")


def test_the_engines_tests_pass() -> None:
    ignored = (f"--ignore=tests/{directory}" for directory in LEFT_OUT)
    report = run_pytest("--quiet", "--tb=short", "-m", "not cpython_only", *ignored)
    assert re.search(r"\d+ passed", report), report


def test_seeded_games_give_the_same_records_as_on_cpython() -> None:
    assert run_module("tests.delivery.seeded_records").splitlines() == records()
