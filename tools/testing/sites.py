"""The builds that tests serve. Each is made again only when a source has changed, and must not be edited."""

import shutil
from pathlib import Path

from tools.builder.assemble import add_front_end, build_site
from tools.builder.cache import cached
from tools.project import ROOT

SOURCES = [
    ROOT / name
    for name in ("site", "pife_core", "tools", "pyproject.toml", "package-lock.json", "LICENSE", "NOTICES.md")
]


def whole_site() -> Path:
    return cached("site", SOURCES, build_site)


def stand_in_site() -> Path:
    """The site with no Pyodide and no wheel, for `StandInServer`."""

    def build(site: Path) -> None:
        shutil.copyfile(Path(__file__).with_name("stand-in-worker.js"), site / "worker.js")
        add_front_end(site, "worker.js")

    return cached("stand-in-site", SOURCES, build)
