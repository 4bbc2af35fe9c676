"""The size budgets that every build must meet."""

import gzip
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from tools.builder.cache import files_under
from tools.project import BuildError

ALREADY_COMPRESSED = (".gz", ".png", ".whl", ".woff2", ".zip")
NEVER_VISITED = ("preview.png", "404.html")
"""Only link previews and wrong addresses fetch these."""


class Budget(NamedTuple):
    name: str
    size: int
    limit: int


def as_sent(file: Path) -> bytes:
    """A file as a server with gzip sends it."""
    data = file.read_bytes()
    return data if file.suffix in ALREADY_COMPRESSED else gzip.compress(data, compresslevel=6, mtime=0)


def measure(site: Path) -> list[Budget]:
    sizes = {file: len(as_sent(file)) for file in files_under(site) if file.name not in NEVER_VISITED}

    def total(*patterns: str) -> int:
        matches: Iterable[Path] = (file for file in sizes if any(map(file.match, patterns)))
        return sum(sizes[file] for file in matches)

    page = max(sizes[file] for file in sizes if file.suffix == ".html")
    language = max(sizes[file] for file in site.glob("shell-*/language-*.js"))
    to_read = page + language + total("shell-*/main.js", "shell-*/main.css", "shell-*/*.woff2")
    on_the_table = to_read + total(
        "shell-*/art/*", "shell-*/icon.svg", "shell-*/icon-192.png", "*.webmanifest"
    )
    python = total("worker-*/*", "runtime-*/*", "library-*/*", "installer-*/*", "game-*/*")
    lesson = total("shell-*/lesson.json")
    (entering,) = site.glob("shell-*/entering.js")
    joining = sum(sizes[file] for file in _with_imports(entering) if file.name != "main.js")
    joining += total("shell-*/later.css") + max(sizes[file] for file in site.glob("shell-*/later-*.js"))
    return [
        Budget("Before the rules can be read", to_read, 110_000),
        Budget("Before the first move, Python included", on_the_table + lesson + python, 4_600_000),
        Budget("Before an invited friend can type a name", to_read + joining, 200_000),
        Budget("Everything cached for offline play", sum(sizes.values()), 5_000_000),
    ]


def _with_imports(module: Path) -> set[Path]:
    """A built module, and all that the browser fetches before it can run."""
    names = re.findall(rb'(?:from|import)"\./([\w.-]+)"', module.read_bytes())
    return {module}.union(*(_with_imports(module.with_name(name.decode())) for name in names))


def check_budgets(site: Path) -> None:
    over = [budget for budget in measure(site) if budget.size > budget.limit]
    if over:
        lines = (
            f"{name}: {size:,} bytes gzipped, over the budget of {limit:,}." for name, size, limit in over
        )
        raise BuildError("\n".join(lines))
