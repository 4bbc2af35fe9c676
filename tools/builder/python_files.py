"""Prepares the Python that the site ships: the game's wheel, micropip and the trimmed standard library."""

import tempfile
from pathlib import Path
from typing import NamedTuple

import zopfli.gzip

from tools.builder.cache import cached
from tools.project import PYODIDE, ROOT, VENV_PYTHON, run

MICROPIP = "micropip==0.11.1"
PYODIDE_PYTHON = "3.13"
WASM_SCRIPTS = ROOT / "tools" / "wasm"


class PythonFiles(NamedTuple):
    wheel: Path
    library: Path
    installer_library: Path
    micropip: Path
    whole_library: Path
    """Compiled but not trimmed. It is not shipped; pytest needs it to run inside Pyodide."""


def gzipped(archive: Path) -> Path:
    """The copy that the site carries. Hosts do not compress zips and wheels, so the worker unpacks them.

    Gzipped whole, an archive is far smaller than with each entry deflated alone. Zopfli saves 4% more.
    """
    name = f"{archive.name}.gz"

    def compress(out: Path) -> None:
        (out / name).write_bytes(zopfli.gzip.compress(archive.read_bytes(), numiterations=1))

    return cached(name, [archive], compress) / name


def download_wheels(*requirements: str) -> list[Path]:
    """Pure-Python wheels for Pyodide's version of Python, without their dependencies."""
    options = ("--python-version", PYODIDE_PYTHON, "--only-binary=:all:", "--no-deps")
    directory = cached(
        "downloads",
        requirements,
        lambda out: run(VENV_PYTHON, "-m", "pip", "download", *options, "--dest", out, *requirements),
    )
    return sorted(directory.iterdir())


def prepare_python() -> PythonFiles:
    runtime = _compile_runtime()
    whole_library, micropip = runtime / "library.zip", next(runtime.glob("*.whl"))

    def compile_game(out: Path) -> None:
        print("Compiling the game and trimming the standard library", flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            run(VENV_PYTHON, "-c", f"from flit_core.buildapi import build_wheel; build_wheel({scratch!r})")
            wheel = next(Path(scratch).glob("*.whl"))
            run("node", WASM_SCRIPTS / "compile-game.mjs", whole_library, micropip, wheel, out)

    sources = ("pife_core", "pyproject.toml", "LICENSE", "site/js/platform/python/worker/install.js")
    game = cached("game", [runtime.name, WASM_SCRIPTS, *(ROOT / name for name in sources)], compile_game)
    return PythonFiles(
        wheel=next(game.glob("*.whl")),
        library=game / "python_stdlib.zip",
        installer_library=game / "installer_stdlib.zip",
        micropip=micropip,
        whole_library=whole_library,
    )


def _compile_runtime() -> Path:
    def produce(out: Path) -> None:
        print("Compiling the standard library", flush=True)
        run("node", WASM_SCRIPTS / "compile-runtime.mjs", *download_wheels(MICROPIP), out)

    names = ("compile-runtime.mjs", "pyodide.mjs", "archives.py", "sitecustomize.py")
    scripts = (WASM_SCRIPTS / name for name in names)
    return cached("runtime", [MICROPIP, PYODIDE / "package.json", *scripts], produce)
