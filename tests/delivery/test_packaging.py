"""A checkout is the same everywhere, and both ways of installing give a `pife` that works outside it."""

import filecmp
import json
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.delivery.checkout import Checkout
from tools.project import ROOT


def output_of(*command: str | Path, cwd: Path) -> str:
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def commit_all(source: Path) -> None:
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
    for arguments in (("init",), ("add", "."), ("commit", "--message=Copy")):
        output_of("git", *identity, *arguments, cwd=source)


def test_a_checkout_with_the_line_endings_of_windows_has_the_same_bytes(tmp_path: Path) -> None:
    source = Checkout(tmp_path / "source").root
    shutil.copy(ROOT / ".gitattributes", source)
    commit_all(source)
    output_of("git", "clone", "--config", "core.autocrlf=true", source, "clone", cwd=tmp_path)
    names = output_of("git", "ls-files", cwd=source).splitlines()
    same, _, _ = filecmp.cmpfiles(source, tmp_path / "clone", names, shallow=False)
    assert same == names


@pytest.mark.parametrize(
    "through_git", [False, pytest.param(True, marks=pytest.mark.sweep)], ids=["directory", "git"]
)
def test_pip_installs_a_working_command(tmp_path: Path, through_git: bool) -> None:
    source = Checkout(tmp_path / "source").root
    if through_git:
        commit_all(source)
    venv.create(tmp_path / "venv")
    python, pife = tmp_path / "venv" / "bin" / "python", tmp_path / "venv" / "bin" / "pife"
    target = f"git+{source.as_uri()}" if through_git else "."
    output_of(sys.executable, "-m", "pip", "--python", python, "install", target, cwd=source)
    source.rename(tmp_path / "moved")

    verdict = output_of(pife, "check", "--json", "AS 2S 3S 7H 7D 7C 9H 10H JH", cwd=tmp_path)
    assert json.loads(verdict)["complete"] is True
    arena = output_of(
        python, "-m", "pife_core", "arena", "--bots=expert,easy", "--deals=1", "--json", cwd=tmp_path
    )
    assert json.loads(arena)["rounds"] == 2
