"""What `python3 build.py` makes, and what it refuses to."""

import gzip
import hashlib
import io
import random
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener
from xml.etree import ElementTree

import pytest

from tests.delivery.checkout import API, SAYS_THAT_IT_IS_NEW, Checkout
from tools.builder import budgets
from tools.builder.assemble import build_site
from tools.builder.budgets import as_sent, check_budgets
from tools.builder.cache import files_under
from tools.project import ROOT, BuildError, run
from tools.servers.server import SiteServer

fetch = build_opener(ProxyHandler({})).open


def digests(site: Path) -> dict[str, str]:
    return {
        str(file.relative_to(site)): hashlib.sha256(file.read_bytes()).hexdigest()
        for file in files_under(site)
    }


def entries(site: Path, pattern: str) -> list[str]:
    (file,) = site.glob(pattern)
    with zipfile.ZipFile(io.BytesIO(gzip.decompress(file.read_bytes()))) as archive:
        return archive.namelist()


@pytest.mark.sweep
def test_a_build_from_scratch_in_another_place_is_byte_identical(dist: Path, tmp_path: Path) -> None:
    again = Checkout(tmp_path / "another place").borrow_tools().build()
    assert digests(again) == digests(dist)


@pytest.mark.sweep
def test_a_release_built_in_another_place_shares_all_that_did_not_change(dist: Path, tmp_path: Path) -> None:
    checkout = Checkout(tmp_path / "checkout").borrow_tools("runtime", "art", "*.gz")
    checkout.append("site/css/main.css", ":root { --release: new; }")
    checkout.append(API, SAYS_THAT_IT_IS_NEW)
    next_dist = checkout.build()
    shared = {path.name for path in dist.glob("*-*/")} & {path.name for path in next_dist.glob("*-*/")}
    assert {name.partition("-")[0] for name in shared} == {"runtime", "library", "installer"}


def test_the_wheel_is_bytecode_without_the_command_line(dist: Path) -> None:
    names = entries(dist, "game-*/pife_core-*.whl.gz")
    assert "pife_core/api/__init__.pyc" in names
    assert [name for name in names if name.endswith(".py") or "/cli" in name] == []


def test_importing_the_game_draws_no_random_number_which_a_snapshot_would_freeze() -> None:
    script = (
        "import os, sys; os.urandom = None;"
        "from pife_core.api.operations import all_operations; all_operations();"
        "assert 'random' not in sys.modules"
    )
    run(sys.executable, "-S", "-c", script)


def test_a_return_visit_loads_nothing_that_only_the_installer_needs(dist: Path) -> None:
    for_micropip = {"importlib/metadata/__init__.pyc", "asyncio/__init__.pyc", "pyodide/webloop.pyc"}
    assert for_micropip <= set(entries(dist, "installer-*/installer_stdlib.zip.gz"))
    library = entries(dist, "library-*/python_stdlib.zip.gz")
    assert "json/__init__.pyc" in library
    assert not {*for_micropip, "argparse.pyc"} & set(library)


@pytest.mark.sweep
def test_an_import_inside_a_function_keeps_its_module(dist: Path, tmp_path: Path) -> None:
    checkout = Checkout(tmp_path / "copy").borrow_tools("runtime", "art", "scripts", "*.gz")
    checkout.append("pife_core/cards.py", "def never_called():\n    import colorsys\n")
    assert "colorsys.pyc" not in entries(dist, "library-*/*.zip.gz")
    assert "colorsys.pyc" in entries(checkout.build(), "library-*/*.zip.gz")


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("module", "code"),
    [
        ("colorsys", '_answer = lambda *_: __import__("colorsys")\n'),
        ("asyncio", "def never_called():\n    import asyncio\n"),
    ],
)
def test_the_build_fails_if_the_game_needs_a_module_that_was_cut(tmp_path: Path, module, code) -> None:
    checkout = Checkout(tmp_path / "copy").borrow_tools("runtime", "art")
    checkout.append("pife_core/api/__init__.py", code)
    done = checkout.run_build()
    assert done.returncode == 1
    assert f"needs {module}, which was cut" in done.stderr
    assert not (checkout.root / "dist").exists()


@pytest.mark.parametrize(
    ("pattern", "extra_bytes", "budget"),
    [
        ("runtime-*/*.wasm", 1_000_000, "Everything cached"),
        ("game-*/*.whl.gz", 350_000, "Before the first move"),
        ("shell-*/entering.js", 100_000, "Before an invited friend can type"),
        ("index.html", 100_000, "Before the rules can be read"),
    ],
)
def test_each_size_budget_is_enforced(
    dist: Path, tmp_path: Path, pattern: str, extra_bytes: int, budget: str
) -> None:
    site = shutil.copytree(dist, tmp_path / "site")
    with next(site.glob(pattern)).open("ab") as file:
        file.write(random.Random(0).randbytes(extra_bytes))
    with pytest.raises(BuildError, match=budget):
        check_budgets(site)


def test_a_build_over_budget_fails(dist: Path, tmp_path: Path, monkeypatch) -> None:
    monkeypatch.setattr(budgets, "measure", lambda site: [budgets.Budget("Everything", 1_001, 1_000)])
    with pytest.raises(BuildError, match="over the budget of 1,000"):
        build_site(tmp_path / "site")
    assert not (tmp_path / "site").exists()


def test_the_build_does_not_replace_a_directory_of_something_else(tmp_path: Path) -> None:
    (tmp_path / "letter.txt").write_text("keep me")
    (tmp_path / "sw.js").write_text("// another site's")
    with pytest.raises(BuildError, match="left alone"):
        build_site(tmp_path)
    assert (tmp_path / "letter.txt").read_text() == "keep me"


def test_a_missing_prerequisite_gets_one_line(tmp_path: Path) -> None:
    done = subprocess.run(
        [sys.executable, ROOT / "build.py"], env={"PATH": str(tmp_path)}, capture_output=True
    )
    assert done.returncode == 1
    assert done.stderr.decode().splitlines() == [
        "Node.js 20 or later is needed, with npm, and was not found on PATH."
    ]


def test_serve_builds_the_site_and_prints_an_address_that_answers(dist: Path, tmp_path: Path) -> None:
    command = [sys.executable, ROOT / "build.py", "serve", "--port", "0", "--out", tmp_path / "site"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(
                word for line in server.stdout for word in line.split() if word.startswith("http://")
            )
            assert address.startswith("http://127.0.0.1:")
            assert fetch(address).read() == (dist / "index.html").read_bytes()
        finally:
            server.terminate()


def test_the_server_serves_nothing_outside_its_directory(tmp_path: Path) -> None:
    (tmp_path / "site").mkdir()
    (tmp_path / "private.txt").write_text("not for the site")
    with SiteServer(tmp_path / "site") as server, pytest.raises(HTTPError, match="404"):
        fetch(server.url + "%2e%2e/private.txt")


def test_each_seat_has_a_small_square_portrait_of_its_own(dist: Path) -> None:
    (art,) = dist.glob("shell-*/art")
    portraits = [art / f"face-{seat}.svg" for seat in range(8)]
    assert len({file.read_bytes() for file in portraits}) == 8
    for file in portraits:
        _, _, width, height = ElementTree.parse(file).getroot().attrib["viewBox"].split()
        assert width == height
        assert len(as_sent(file)) < 3_300
