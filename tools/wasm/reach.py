"""Finds the standard modules that the installed game can reach, by reading its bytecode.

It imports only what Pyodide has already loaded, so that it adds nothing of its own to the answer.
"""

import _imp
import codecs
import contextlib
import dis
import importlib
import importlib.util
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from types import CodeType

GAME = "pife_core"
# What standard modules run only as programs, or to start one.
NEVER_RUN = ("main", "_test", "popen")


def loaded_modules() -> str:
    """Those whose files were read: not the frozen ones, nor the empty ones that sitecustomize.py makes."""
    specs = {name: getattr(module, "__spec__", None) for name, module in sys.modules.items()}
    return json.dumps(sorted(name for name, spec in specs.items() if spec and not _imp.is_frozen(spec.name)))


def load_all_the_game_can_reach() -> None:
    """Imports the game, all that it names, and what those modules import or look up only when called."""
    named: set[str] = set()
    for module in _game_modules():
        importlib.import_module(module)
        for code in _code_of(module):
            _load_codecs(code)
            named.update(name for name in _imports(code) if name.partition(".")[0] != GAME)
    for module in sorted(named):
        if importlib.import_module(module).__spec__ is None:
            raise RuntimeError(f"The game needs {module}, which was cut by tools/wasm/sitecustomize.py.")
        for code in _code_of(module):
            if code.co_name == "<module>" or code.co_name.startswith(NEVER_RUN):
                continue
            _load_codecs(code)
            for name in _imports(code):
                with contextlib.suppress(ImportError):  # meant for another platform
                    importlib.import_module(name)


def _game_modules() -> list[str]:
    package = Path(importlib.import_module(GAME).__path__[0])
    paths = (file.relative_to(package.parent).with_suffix("") for file in package.rglob("*.pyc"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths)


def _code_of(module: str) -> Iterator[CodeType]:
    """A module's code and that of everything defined in it. Nothing for a module written in C."""
    spec = sys.modules[module].__spec__
    get_code = getattr(spec and spec.loader, "get_code", None)
    pending = [get_code(spec.name)] if spec and get_code else []
    while pending:
        code = pending.pop()
        if isinstance(code, CodeType):
            yield code
            pending += code.co_consts


def _imports(code: CodeType) -> Iterator[str]:
    """The modules that the absolute import statements in this code name."""
    steps = [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]
    for level, members, step in zip(steps, steps[1:], steps[2:], strict=False):
        if step.opname == "IMPORT_NAME" and level.argval == 0:
            yield step.argval
            submodules = (f"{step.argval}.{member}" for member in members.argval or ())
            yield from filter(_is_module, submodules)


def _is_module(name: str) -> bool:
    try:
        return importlib.util.find_spec(name) is not None
    except (ImportError, ValueError):
        return False


def _load_codecs(code: CodeType) -> None:
    """A codec is a module that is imported by its name in a string, such as "utf-16"."""
    for constant in code.co_consts:
        for text in constant if isinstance(constant, tuple | frozenset) else (constant,):
            if isinstance(text, str):
                with contextlib.suppress(LookupError, ValueError):
                    codecs.lookup(text)
