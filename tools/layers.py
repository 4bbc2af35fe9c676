"""Checks that the page's modules import only downwards, even for types, and never in a circle.

The wheel's layers are in pyproject.toml.
"""

import posixpath
import re
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path, PurePosixPath

from tools.project import ROOT

LAYERS = (
    "app",
    "scenes",
    "screens",
    "services",
    "relay board",
    "components",
    "i18n platform",
    "protocol",
)
"""The folders of site/js, from the top. Those on one line are strangers. Entry points lie above all."""

_DEPTHS = {"": -1} | {folder: depth for depth, line in enumerate(LAYERS) for folder in line.split()}
# A statement, JSDoc's `@import`, or `import()` in code or in a type.
_ANY_IMPORT = re.compile(r'(?:\bfrom |\bimport |\bimport\(\s*)"(\.[^"]+)"')
# Only these decide the order in which modules run, so only their circles do harm.
_STATEMENT = re.compile(r'^(?:import |(?:import|export|\}).* from )"(\.[^"]+)"', re.MULTILINE)


def violations(source: Path) -> Iterator[str]:
    for module, targets in _imports(source, _ANY_IMPORT).items():
        own = _folder_of(module)
        if own not in _DEPTHS:
            yield f"{module} is in no layer"
            continue
        for target in targets:
            theirs = _folder_of(target)
            if theirs != own and _DEPTHS.get(theirs, len(LAYERS)) <= _DEPTHS[own]:
                yield f"{module} imports {target}, which is not below it"
    try:
        TopologicalSorter(_imports(source, _STATEMENT)).prepare()
    except CycleError as error:
        yield f"These import each other: {', '.join(sorted(set(error.args[1])))}"


def _imports(source: Path, pattern: re.Pattern[str]) -> dict[str, list[str]]:
    found = {}
    for file in sorted(source.rglob("*.[jt]s")):
        module = PurePosixPath(file.relative_to(source).as_posix())
        named = pattern.findall(file.read_text(encoding="utf-8"))
        found[str(module)] = sorted({posixpath.normpath(module.parent / path) for path in named})
    return found


def _folder_of(module: str) -> str:
    return module.partition("/")[0] if "/" in module else ""


if __name__ == "__main__":
    sys.exit("\n".join(violations(ROOT / "site" / "js")) or None)
