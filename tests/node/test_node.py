"""The page's logic, tested under Node with no browser. Each `*.test.js` is one test here."""

import re
import sys
from pathlib import Path

import pytest

from tools.project import run

HERE = Path(__file__).parent
FILES = sorted(path.relative_to(HERE).as_posix() for path in HERE.rglob("*.test.js"))


@pytest.mark.parametrize("file", FILES)
def test_under_node(file, monkeypatch):
    monkeypatch.setenv("PIFE_PYTHON", sys.executable)
    report = run("node", "--test", "--test-reporter=tap", HERE / file)
    assert re.search(r"^# pass [1-9]", report, re.MULTILINE), report
