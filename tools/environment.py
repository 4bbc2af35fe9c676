"""Installs the pinned tools into the checkout. Runs before any of them exists: standard library only."""

import hashlib
import importlib.util
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Literal

from tools.project import NODE_MODULES, ROOT, VENV, VENV_PYTHON, BuildError, run

OLDEST_NODE = 20
Purpose = Literal["build", "test", "fit"]


def prepare(purpose: Purpose) -> None:
    """Makes .venv and node_modules match the lock files, installing only what the purpose needs."""
    with ThreadPoolExecutor() as pool:
        for_node = pool.submit(_install_node_packages) if purpose != "fit" else None
        _install_python_tools(purpose)
    if for_node:
        for_node.result()


def _install_python_tools(purpose: Purpose) -> None:
    if not VENV_PYTHON.exists():
        if importlib.util.find_spec("ensurepip") is None:
            raise BuildError("Python's venv module is incomplete. On Debian or Ubuntu, install python3-venv.")
        run(sys.executable, "-m", "venv", "--clear", VENV)
    lock = ROOT / ("requirements-fit.lock" if purpose == "fit" else "requirements.lock")
    stamp = VENV / f"{purpose}-tools.stamp"
    if not _is_current(stamp, lock):
        print("Installing Python tools into .venv", flush=True)
        wanted = ("-c", str(lock), "flit_core", "zopfli") if purpose == "build" else ("-r", str(lock))
        # Compiling every module would take half of the time, and few of them are ever imported.
        run(VENV_PYTHON, "-m", "pip", "install", "--no-compile", *wanted)
        stamp.write_text(_digest(lock))


def _install_node_packages() -> None:
    npm = shutil.which("npm")
    if npm is None or shutil.which("node") is None:
        raise BuildError(f"Node.js {OLDEST_NODE} or later is needed, with npm, and was not found on PATH.")
    version = run("node", "--version").strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        raise BuildError(f"Node.js {OLDEST_NODE} or later is needed; this is {version}.")
    lock, stamp = ROOT / "package-lock.json", NODE_MODULES / "installed.stamp"
    if not _is_current(stamp, lock):
        print("Installing JavaScript packages into node_modules", flush=True)
        run(npm, "ci", "--ignore-scripts", "--include=dev")
        stamp.write_text(_digest(lock))


def _digest(lock: Path) -> str:
    return hashlib.sha256(lock.read_bytes()).hexdigest()


def _is_current(stamp: Path, lock: Path) -> bool:
    return stamp.exists() and stamp.read_text() == _digest(lock)
