"""Puts the site together. Everything but the files at its root lies in a directory named for its content."""

import gzip
import hashlib
import json
import shutil
import tempfile
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from tools.builder.budgets import NEVER_VISITED, check_budgets
from tools.builder.bundle import BROWSERS, bundle, bundle_modules
from tools.builder.cache import cached, files_under, fingerprint
from tools.builder.notices import notices_text
from tools.builder.python_files import gzipped, prepare_python
from tools.page import language_modules, lesson_views, render_not_found, render_pages, write_art
from tools.project import PYODIDE, ROOT, BuildError

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self' 'sha256-{boot}'; worker-src 'self'; style-src 'self'; "
    "img-src 'self'; font-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
    # Players can name any relay. relay/relay-addresses.js keeps `ws:` to a page's own network.
    "connect-src 'self' wss: ws:"
)
# The version is a hash of the pages that name it, so they are first written with this in its place.
VERSION_MARK = "@VERSION@"


def build_site(out: Path, site_url: str = "") -> None:
    """Replaces `out` with the whole site, or leaves it as it was if the build fails."""
    if out.is_file() or (any(out.glob("*")) and not any(out.glob("runtime-*/pyodide.asm.wasm"))):
        raise BuildError(f"{out} holds something other than a build of this site, so it was left alone.")
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        site.mkdir()
        add_front_end(site, _add_engine(site), site_url)
        check_budgets(site)
        if out.exists():
            shutil.rmtree(out)
        shutil.copytree(site, out)


def add_front_end(site: Path, worker: str, site_url: str = "") -> None:
    """Adds all but Python and its worker, whose path in the site is `worker`."""
    shell = _add_shell(site)
    (site / "NOTICES.txt").write_bytes(notices_text().encode())
    version = _add_pages(site, shell, worker, site_url)
    offline = [_describe(site, file) for file in files_under(site) if file.name not in NEVER_VISITED]
    bundle("sw.js", site / "sw.js", BUILT_RELEASE={"version": version, "files": offline})


def _add_engine(site: Path) -> str:
    """Adds Python, the game and the worker that loads them. Returns the worker's path."""
    python = prepare_python()
    with ThreadPoolExecutor() as pool:
        archives = (python.library, python.installer_library, python.micropip, python.wheel)
        library, installer_library, micropip, wheel = pool.map(gzipped, archives)
    # Grouped by what changes together, so that an update downloads little.
    groups = {
        "runtime": {"wasm": PYODIDE / "pyodide.asm.wasm", "script": PYODIDE / "pyodide.asm.js"},
        "library": {"library": library},
        "installer": {"installerLibrary": installer_library, "micropip": micropip},
        "game": {"wheel": wheel},
    }
    files: dict[str, object] = {}
    for group, sources in groups.items():
        (site / group).mkdir()
        for source in sources.values():
            shutil.copyfile(source, site / group / source.name)
        directory = _name_by_content(site / group)
        files |= {role: _describe(site, directory / source.name) for role, source in sources.items()}
    lock = {"info": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"], "packages": {}}
    bundle(
        "js/platform/python/worker/main.js",
        site / "worker" / "worker.js",
        BUILT_ENGINE={"files": files, "lock": lock},
    )
    return f"{_name_by_content(site / 'worker').name}/worker.js"


def _add_shell(site: Path) -> str:
    """Adds the page's scripts, languages, styles and art. Returns their directory's path."""
    shell = site / "shell"
    tools = [*sorted((ROOT / "tools" / "page").glob("*.mjs")), ROOT / "package-lock.json"]
    shutil.copytree(cached("art", [*tools, ROOT / "tools" / "page" / "art.py"], write_art), shell)
    source = ROOT / "site" / "js"
    scripts = cached("scripts", [*tools, source, BROWSERS], partial(bundle_modules, source / "main.js"))
    shutil.copytree(scripts, shell, dirs_exist_ok=True)
    for name, text in language_modules().items():
        (shell / name).write_bytes(text.encode())
    (shell / "lesson.json").write_bytes(lesson_views().encode())
    for styles in ("main.css", "later.css"):
        bundle(f"css/{styles}", shell / styles)
    return f"{_name_by_content(shell).name}/"


def _add_pages(site: Path, shell: str, worker: str, site_url: str) -> str:
    """Adds the pages and the manifest. Returns the release's version."""
    pages = render_pages(_head(shell, worker), shell, site_url)
    pages["404.html"] = render_not_found(_not_found_head(), site_url)
    version = fingerprint([site, *pages.values()])
    for name, text in pages.items():
        (site / name).write_bytes(text.replace(VERSION_MARK, version).encode())
    return version


def _inline_script(entry: str, browsers: str = BROWSERS) -> tuple[str, str]:
    """The script, and the hash by which a content security policy allows it."""
    with tempfile.TemporaryDirectory() as scratch:
        bundle(entry, Path(scratch, "inline.js"), browsers=browsers)
        script = Path(scratch, "inline.js").read_text(encoding="utf-8").strip()
    return script, b64encode(hashlib.sha256(script.encode()).digest()).decode()


def _not_found_head() -> str:
    script, digest = _inline_script("js/not-found.js")
    policy = f"default-src 'none'; script-src 'sha256-{digest}'; base-uri 'none'"
    return f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n<script>{script}</script>'


def _head(shell: str, worker: str) -> str:
    boot, digest = _inline_script("js/boot.js", "es5")
    policy = CONTENT_SECURITY_POLICY.format(boot=digest)
    return (
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
        # Inline, so that the worker waits for no other file.
        f'<script data-worker="{worker}" data-version="{VERSION_MARK}">{boot}</script>\n'
        f'<script type="module" src="{shell}main.js"></script>'
    )


def _name_by_content(directory: Path) -> Path:
    return directory.rename(directory.with_name(f"{directory.name}-{fingerprint([directory])}"))


def _describe(site: Path, file: Path) -> dict[str, object]:
    data = gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes()
    path = file.relative_to(site).as_posix()
    return {"path": path, "size": len(data), "sha256": hashlib.sha256(data).hexdigest()}
