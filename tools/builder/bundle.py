"""Bundles and minifies the site's scripts and styles."""

import json
from pathlib import Path

from tools.project import ROOT, node_tool, run

BROWSERS = "chrome112,firefox115,safari16.4"


def bundle_modules(entry: Path, directory: Path) -> None:
    """Writes `entry` as a module of the same name, with another beside it for each `import()` in it."""
    run("node", ROOT / "tools" / "page" / "scripts.mjs", entry, directory, BROWSERS)


def bundle(entry: str, target: Path, *, browsers: str = BROWSERS, **constants: object) -> None:
    """Writes `site/<entry>` and all it imports to `target`. A script comes out classic, in one piece."""
    run(
        node_tool("esbuild"),
        ROOT / "site" / entry,
        f"--outfile={target}",
        f"--target={browsers}",
        "--bundle",
        "--minify",
        "--format=iife",
        "--charset=utf8",
        "--legal-comments=none",  # NOTICES.txt has them in full
        "--loader:.woff2=file",
        "--asset-names=[name]",
        "--external:art/*",
        # Pyodide's loader imports these only under Node.
        "--external:node:*",
        "--external:ws",
        *(f"--define:{name}={json.dumps(value, separators=(',', ':'))}" for name, value in constants.items()),
    )
