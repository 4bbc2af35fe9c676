"""The examples in the manual are run, and its links are followed."""

import doctest
import re
import shlex
from datetime import date
from pathlib import Path

import pytest

from tests.support.protocol import Client

ROOT = Path(__file__).parents[1]
PYTHON_PAGE = ROOT / "docs" / "python.md"

pytestmark = pytest.mark.cpython_only


def test_the_python_examples_run():
    failed, attempted = doctest.testfile(str(PYTHON_PAGE), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 10) == (0, True)


def test_the_commands_print_what_is_shown(capsys):
    from pife_core.cli import main  # here, because this file is also collected inside Pyodide

    shown = re.findall(r"^\$ pife (.*)\n(.*)\n(…?)", PYTHON_PAGE.read_text(encoding="utf-8"), re.MULTILINE)
    assert shown
    for command, output, goes_on in shown:
        assert main(shlex.split(command)) == 0
        first, *more = capsys.readouterr().out.splitlines()
        assert (first, bool(more)) == (output, bool(goes_on))


def test_the_manuals_link_from_a_friend_is_a_real_one():
    text = (ROOT / "docs" / "practice.md").read_text(encoding="utf-8")
    day, code = re.search(r"\?daily=(\S+)&rival=(\S+)", text).groups()
    number = (date.fromisoformat(day) - date(1970, 1, 1)).days
    assert Client().ask("daily-link", day=number, today=number, rival=code)["sender"] == "Ana"


def test_every_link_leads_to_a_file():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    links = [
        (page, link)
        for page in pages
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert links
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
