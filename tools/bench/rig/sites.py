"""Builds the game, and the bare page that its start-up is measured against."""

import hashlib
import json
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.builder.assemble import build_site
from tools.builder.python_files import MICROPIP, download_wheels
from tools.project import PYODIDE

STOCK_FILES = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip")
ONE_LINE_WHEEL = {
    "one_line.py": "def handle(request): return request\n",
    "one_line-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: one_line\nVersion: 1\n",
    "one_line-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    "one_line-1.dist-info/RECORD": "",
}


@contextmanager
def game_site() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as scratch:
        build_site(Path(scratch, "site"))
        yield Path(scratch, "site")


@contextmanager
def baseline_site() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as scratch:
        site = shutil.copytree(Path(__file__).with_name("baseline"), Path(scratch, "site"))
        (micropip,) = download_wheels(MICROPIP)
        for file in (micropip, *(PYODIDE / name for name in STOCK_FILES)):
            shutil.copyfile(file, site / file.name)
        # The stock lock names Pyodide's own build of micropip, which its npm package leaves out.
        lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
        entry = lock["packages"]["micropip"] | {"sha256": hashlib.sha256(micropip.read_bytes()).hexdigest()}
        (site / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": {"micropip": entry}}))
        with zipfile.ZipFile(site / "one_line-1-py3-none-any.whl", "w") as wheel:
            for name, text in ONE_LINE_WHEEL.items():
                wheel.writestr(name, text)
        yield site
