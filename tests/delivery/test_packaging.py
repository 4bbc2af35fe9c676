"""Both ways of installing give a `pife` that works outside the checkout."""

import json
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.delivery.checkout import Checkout


def output_of(*command: str | Path, cwd: Path) -> str:
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("through_git", [False, True], ids=["directory", "git"])
def test_pip_installs_a_working_command(tmp_path: Path, through_git: bool) -> None:
    source = Checkout(tmp_path / "source").root
    if through_git:
        identity = (
            "-c",
            "user.name=Test",
            "-c",
            "user.email=test@example.invalid",
            "-c",
            "commit.gpgsign=false",
        )
        for arguments in (("init",), ("add", "."), ("commit", "--message=Copy")):
            output_of("git", *identity, *arguments, cwd=source)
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
