"""What `build.py test` runs: the linters and type checkers, then every test."""

import os
import subprocess
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.project import ROOT, VENV_BIN, VENV_PYTHON, BuildError, node_tool, run
from tools.testing.chromium import ensure_chromium
from tools.testing.sites import stand_in_site, whole_site

STATIC_CHECKS: dict[str, tuple[str | Path, ...]] = {
    "Python lint": (VENV_BIN / "ruff", "check", "."),
    "Python format": (VENV_BIN / "ruff", "format", "--check", "."),
    "Python types": (VENV_BIN / "mypy",),
    "Python layers": (VENV_BIN / "lint-imports",),
    "JavaScript layers": (VENV_PYTHON, "-m", "tools.layers"),
    "Protocol types": (VENV_PYTHON, "-m", "tools.codegen.protocol_types", "--check"),
    "JavaScript and CSS lint and format": (node_tool("biome"), "ci", "--error-on-warnings", "--colors=off"),
    "Page types": (node_tool("tsc"), "-p", "tsconfig.json"),
    "Worker types": (node_tool("tsc"), "-p", "tsconfig.worker.json"),
    "Build script types": (node_tool("tsc"), "-p", "tools/tsconfig.json"),
}


def lint() -> bool:
    """Runs every static check, even after one fails. True if all pass."""
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        complaints = list(pool.map(_complaint, STATIC_CHECKS.values()))
    for name, complaint in zip(STATIC_CHECKS, complaints, strict=True):
        print(f"{name}: FAILED\n{complaint}\n" if complaint else f"{name}: ok", flush=True)
    return not any(complaints)


def _complaint(command: Sequence[str | Path]) -> BuildError | None:
    try:
        run(*command)
    except BuildError as error:
        return error
    return None


def test(pytest_arguments: Sequence[str]) -> bool:
    with ThreadPoolExecutor() as pool:
        # Each of these is mostly one process, or a wait for a download.
        steps = [pool.submit(ensure_chromium), pool.submit(_build_sites)]
        is_clean = lint()
    for step in steps:
        step.result()
    return is_clean and run_pytest(pytest_arguments)


def sweep(pytest_arguments: Sequence[str]) -> bool:
    ensure_chromium()
    _build_sites()
    os.environ["PIFE_SWEEP"] = "yes"
    return run_pytest(pytest_arguments)


def _build_sites() -> None:
    """Once, so that the test processes do not each build them."""
    whole_site()
    stand_in_site()


def run_pytest(pytest_arguments: Sequence[str]) -> bool:
    # One more than the cores, because browser tests also wait. An idle process takes work from a busy one.
    in_parallel = (f"--numprocesses={min((os.cpu_count() or 1) + 1, 5)}", "--dist=worksteal")
    # A test that hangs is ended, with its traceback, so that the rest still report.
    on_hanging = ("-o", "faulthandler_timeout=900", "-o", "faulthandler_exit_on_timeout=true")
    command = [str(VENV_PYTHON), "-m", "pytest", *in_parallel, *on_hanging, *pytest_arguments]
    return subprocess.run(command, cwd=ROOT).returncode == 0
