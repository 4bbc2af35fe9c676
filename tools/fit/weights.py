"""The fitted tables: which file each ships in, putting them to use, and writing them."""

import textwrap
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from pife_core.bots.expert.network import Layers
from pife_core.bots.factors import Factors
from tools.project import ROOT

Weights = dict[str, Factors | Layers]
"""By the name that each table has in its module."""

MODULES = {
    "pife_core.bots.folding_weights": ("ODDS",),
    "pife_core.bots.expert.reading_weights": ("IN_STOCK", "THROWS", "HELPS", "WINS"),
    "pife_core.bots.expert.value_weights": ("VALUE", "CAUTION"),
    "pife_core.bots.expert.folding_weights": ("DEALT", "JOINS", "STRENGTH"),
}
_LINE_LENGTH = 110


def rounded(numbers: Iterable[float]) -> tuple[float, ...]:
    """As they ship, so that the bots play during a fit as they will afterwards."""
    return tuple(float(f"{number:.4g}") for number in numbers)


def use(weights: Weights) -> None:
    """Makes this process's bots play by these. Other tables are emptied, so no fit leans on what shipped."""
    for module, names in MODULES.items():
        for name in names:
            table = getattr(import_module(module), name)
            table.clear()
            table.update(weights.get(name, {}))


def write(weights: Weights, command: str, root: Path = ROOT) -> None:
    """As Python modules, so that they load like any other part of the wheel."""
    for module, names in MODULES.items():
        lines = [f'"""Made by `{command}`. Do not edit."""', "", "# fmt: off"]
        for name in names:
            lines += _table_lines(name, weights[name])
        root.joinpath(*module.split(".")).with_suffix(".py").write_bytes("\n".join([*lines, ""]).encode())


def _table_lines(name: str, table: Factors | Layers) -> list[str]:
    lines, kind = [], "tuple[float, ...]"
    for key, entries in table.items():
        if isinstance(entries[0], tuple):
            kind = "tuple[tuple[float, ...], ...]"
            rows = [line for row in entries for line in _wrapped(f"{row},", depth=2)]
            lines += [f'    "{key}": (', *rows, "    ),"]
        else:
            lines += _wrapped(f'"{key}": {entries},', depth=1)
    return [f"{name}: dict[str, {kind}] = {{", *lines, "}"]


def _wrapped(text: str, depth: int) -> list[str]:
    indent = "    " * depth
    return textwrap.wrap(
        text, _LINE_LENGTH, initial_indent=indent, subsequent_indent=indent + " ", break_on_hyphens=False
    )
