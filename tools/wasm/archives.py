"""Compiles and trims zip archives. Inside Pyodide, so the bytes do not depend on the machine's Python."""

import base64
import hashlib
import importlib.util
import json
import marshal
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path

# Magic number, "unchecked hash" flag and a blank hash: there is no source to compare with.
PYC_HEADER = importlib.util.MAGIC_NUMBER + b"\x01\0\0\0" + bytes(8)
PYTHON_TAG = f"cp{sys.version_info.major}{sys.version_info.minor}"


def compile_library(source: str, sitecustomize: str, target: str) -> None:
    sources = _read(source) | {"sitecustomize.py": Path(sitecustomize).read_bytes()}
    # Pyodide's C code reads the docstrings of its own Python half.
    entries = (_compiled(name, data, 1 if "pyodide" in name else 2) for name, data in sources.items())
    _write(target, dict(entries))


def compile_wheel(source: str, directory: str, left_out: Iterable[str] = ()) -> str:
    """Writes a wheel of bytecode, without the paths that start as in `left_out`. Returns its name."""
    prefixes = tuple(left_out)
    kept = {name: data for name, data in _read(source).items() if not name.startswith(prefixes)}
    entries = dict(_compiled(name, data, 2) for name, data in kept.items())
    record = next(name for name in entries if name.endswith(".dist-info/RECORD"))
    tags = record.replace("RECORD", "WHEEL")
    entries[tags] = entries[tags].replace(b"py3-none-any", f"{PYTHON_TAG}-none-any".encode())
    lines = [f"{name},{_record_hash(data)},{len(data)}\n" for name, data in entries.items() if name != record]
    entries[record] = "".join([*lines, f"{record},,\n"]).encode()
    # Python finds a package with no __init__ in a zip only by its directory's own entry. micropip has some.
    folders = {str(folder) for name in entries if name.endswith(".pyc") for folder in Path(name).parents[:-1]}
    entries |= {f"{folder}/": b"" for folder in sorted(folders) if f"{folder}/__init__.pyc" not in entries}
    wheel_name = Path(source).name.replace("-py3-", f"-{PYTHON_TAG}-")
    _write(f"{directory}/{wheel_name}", entries)
    return wheel_name


def split_library(source: str, directory: str, game_modules: str, installer_modules: str) -> str:
    """Writes the library that every visit loads, and what micropip needs beyond it.

    Returns the modules left out of the first. The lists of modules are JSON, to pass between interpreters.
    """
    entries = _read(source)
    game = set(json.loads(game_modules))
    installer = set(json.loads(installer_modules)) - game
    for archive, modules in (("python_stdlib.zip", game), ("installer_stdlib.zip", installer)):
        chosen = {name: data for name, data in entries.items() if _module_of(name) in modules}
        _write(f"{directory}/{archive}", chosen)
    return json.dumps(sorted(set(map(_module_of, entries)) - game))


def _module_of(entry: str) -> str:
    return entry.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


def _compiled(name: str, data: bytes, optimize: int) -> tuple[str, bytes]:
    if not name.endswith(".py"):
        return name, data
    code = compile(data, name, "exec", dont_inherit=True, optimize=optimize)
    return f"{name}c", PYC_HEADER + marshal.dumps(code)


def _record_hash(data: bytes) -> str:
    return "sha256=" + base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()


def _read(path: str) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in sorted(archive.namelist())}


def _write(path: str, entries: dict[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in entries.items():
            entry = zipfile.ZipInfo(name)  # dated 1980, whenever it is built
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data)
