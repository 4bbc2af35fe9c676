"""Everything that ships is credited, with its licence's text."""

import json

import pytest

from tools.builder.notices import LICENCE_FILES
from tools.project import ROOT

CREDITS = (ROOT / "NOTICES.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("work", "words"),
    [
        ("Pife", "MIT License"),
        ("Pyodide and micropip", "Mozilla Public License"),
        ("CPython", "PYTHON SOFTWARE FOUNDATION"),
        ("Young Serif", "SIL OPEN FONT LICENSE"),
        ("Emscripten", "Emscripten authors"),
        ("musl", "Rich Felker"),
        ("Expat", "Thai Open Source Software Center"),
        ("libffi", "Red Hat"),
        ("mpdecimal", "Stefan Krah"),
        ("HACL*", "INRIA"),
        ("error-stack-parser", "Eric Wendelin"),
    ],
)
def test_the_site_carries_the_licence(dist, work, words):
    notices = (dist / "NOTICES.txt").read_text(encoding="utf-8")
    texts = dict(section.split("\n", 1) for section in notices.split("# Licence: ")[1:])
    assert words in texts[work]


def test_every_licence_has_its_credit_and_every_kept_text_is_used():
    assert [work for work in LICENCE_FILES if work not in CREDITS] == []
    assert set((ROOT / "tools" / "builder" / "licences").iterdir()) <= set(LICENCE_FILES.values())


def test_every_package_that_ships_is_credited():
    packages = json.loads((ROOT / "package.json").read_bytes())["dependencies"]
    assert [name for name in packages if name.rpartition("/")[2] not in CREDITS] == []
