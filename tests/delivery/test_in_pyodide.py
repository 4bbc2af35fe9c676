"""The engine where it really runs: compiled, installed by micropip, on the site's own Pyodide."""

import re

from tests.delivery.seeded_records import records
from tools.testing.shipped_python import run_module, run_pytest

# What the platform can change: Python's version, Unicode's tables, hashes, compression and the depth of
# recursion. The seeded records below cover the rules and the bots.
FILES = (
    "test_cards.py",
    "test_names.py",
    "test_rules.py",
    "test_shuffle.py",
    "api/test_playing.py",
    "device/test_files_and_links.py",
    "device/test_frozen_formats.py",
    "friends/host/test_fair_deal.py",
)


def test_what_the_platform_can_affect_passes_there_too() -> None:
    report = run_pytest("--quiet", "--tb=short", *(f"tests/{file}" for file in FILES))
    assert re.search(r"\d+ passed", report), report


def test_seeded_games_give_the_same_records_as_on_cpython() -> None:
    assert run_module("tests.delivery.seeded_records").splitlines() == records()
