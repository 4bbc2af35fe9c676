"""Runs Python inside the Pyodide that the site ships, under Node, for tests and benchmarks."""

import json
import sysconfig
import zipfile
from pathlib import Path

from tools.builder.cache import cached
from tools.builder.python_files import WASM_SCRIPTS, download_wheels, prepare_python
from tools.project import ROOT, run

# Later releases have a compiled part, with no build for this Pyodide.
PURE_HYPOTHESIS = "hypothesis==6.155.7"


def run_module(module: str, *arguments: str) -> str:
    """Like `python -m`, at the root of the checkout. Returns the output, or raises BuildError with it."""
    return _run([], module, *arguments)


def run_pytest(*arguments: str) -> str:
    def unpack(directory: Path) -> None:
        with zipfile.ZipFile(download_wheels(PURE_HYPOTHESIS)[0]) as wheel:
            wheel.extractall(directory)

    imports = [str(cached("hypothesis", [PURE_HYPOTHESIS], unpack)), sysconfig.get_path("purelib")]
    # Pyodide cannot duplicate a file descriptor, and most of .venv's plug-ins cannot run there.
    options = (
        "--capture=sys",
        "--disable-plugin-autoload",
        "-p",
        "no:faulthandler",
        "-p",
        "no:cacheprovider",
    )
    return _run(imports, "pytest", *options, *arguments)


def _run(imports: list[str], *argv: str) -> str:
    files = {role: str(path) for role, path in prepare_python()._asdict().items()}
    settings = json.dumps(files | {"root": str(ROOT), "imports": imports})
    return run("node", WASM_SCRIPTS / "run-module.mjs", settings, *argv)
