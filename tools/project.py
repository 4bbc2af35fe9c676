"""Where things are in the checkout, and how to run a program from it."""

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / ".cache"
DIST = ROOT / "dist"
NODE_MODULES = ROOT / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"
VENV = ROOT / ".venv"
VENV_BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
VENV_PYTHON = VENV_BIN / ("python.exe" if os.name == "nt" else "python")


class BuildError(Exception):
    """A failure that its message explains, with no need for a traceback."""


def node_tool(name: str) -> Path:
    return NODE_MODULES / ".bin" / (f"{name}.cmd" if os.name == "nt" else name)


def run(*command: str | Path) -> str:
    """Runs a program at the root of the checkout. Returns its output, which is shown only if it fails."""
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    if done.returncode:
        shown = " ".join(str(part)[:100] for part in command)
        raise BuildError(f"{done.stdout}{done.stderr}\nThis command failed: {shown}".strip())
    return done.stdout
