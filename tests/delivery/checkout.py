"""A second copy of the project, for tests that change it or build it afresh."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from tools.builder.python_files import prepare_python
from tools.project import CACHE, NODE_MODULES, ROOT, VENV

NOT_SOURCE = shutil.ignore_patterns(".*", "__pycache__", "dist", "node_modules")
API = "pife_core/api/__init__.py"
SAYS_THAT_IT_IS_NEW = '_old = handle\nhandle = lambda *given: _old(*given)[:-1] + \',"release":"new"}\'\n'


class Checkout:
    def __init__(self, root: Path) -> None:
        self.root = root
        shutil.copytree(ROOT, root, ignore=NOT_SOURCE, copy_function=shutil.copyfile)

    def borrow_tools(self, *cached_steps: str) -> "Checkout":
        """Shares the installed tools, and the results of the build steps that match these patterns."""
        (self.root / CACHE.name).mkdir()
        for directory in (VENV, NODE_MODULES):
            (self.root / directory.name).symlink_to(directory)
        for pattern in ("downloads", *cached_steps):
            for step in CACHE.glob(pattern):
                shutil.copytree(step, self.root / CACHE.name / step.name)
        return self

    def append(self, path: str, text: str) -> None:
        with (self.root / path).open("a", encoding="utf-8") as file:
            file.write(text)

    def run_build(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        command = [sys.executable, "build.py", *arguments]
        return subprocess.run(command, cwd=self.root, capture_output=True, text=True)

    def build(self) -> Path:
        done = self.run_build()
        assert done.returncode == 0, done.stderr
        return self.root / "dist"


def build_next_release(directory: Path) -> Path:
    """Its styles, script and Python each say that they are "new"."""
    checkout = Checkout(directory / "checkout").borrow_tools("runtime", "game", "art", "*.gz")
    checkout.append("site/css/main.css", ":root { --release: new; }")
    checkout.append("site/js/main.js", "window.release = 'new';")
    # A source file comes before the bytecode beside it, which spares compiling the game again.
    compiled = checkout.root / prepare_python().wheel.relative_to(ROOT)
    with zipfile.ZipFile(compiled, "a") as wheel:
        wheel.writestr(API, (ROOT / API).read_text(encoding="utf-8") + SAYS_THAT_IT_IS_NEW)
    return checkout.build()
