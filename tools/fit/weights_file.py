"""Writes fitted numbers as a Python module, so that they load like any other part of the wheel."""

import textwrap
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]

_BOTS = Path(__file__).parents[2] / "pife_core" / "bots"
_LINE_LENGTH = 110


def write_weights(path: str, script: str, tables: Mapping[str, Mapping[str, Floats]]) -> None:
    """Each table becomes a dict of tuples: flat for vectors, nested for matrices."""
    lines = [f'"""Written by `python -m tools.fit.{script}`. Do not edit."""', "", "# fmt: off"]
    for name, table in tables.items():
        nested = next(iter(table.values())).ndim == 2
        kind = "tuple[tuple[float, ...], ...]" if nested else "tuple[float, ...]"
        lines.append(f"{name}: dict[str, {kind}] = {{")
        for key, numbers in table.items():
            if nested:
                rows = [line for row in numbers for line in _wrapped("", row, depth=2)]
                lines += [f'    "{key}": (', *rows, "    ),"]
            else:
                lines += _wrapped(f'"{key}": ', numbers, depth=1)
        lines.append("}")
    (_BOTS / path).write_text("\n".join(lines) + "\n")
    print(f"wrote pife_core/bots/{path}")


def _wrapped(label: str, numbers: Iterable[float], depth: int) -> list[str]:
    text = f"{label}{tuple(float(f'{number:.4g}') for number in numbers)},"
    indent = "    " * depth
    return textwrap.wrap(
        text, _LINE_LENGTH, initial_indent=indent, subsequent_indent=indent + " ", break_on_hyphens=False
    )
