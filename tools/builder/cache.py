"""Remembers the output of slow build steps, by the content of their inputs."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from tools.project import CACHE

RESULTS_KEPT_PER_STEP = 8


def files_under(path: Path) -> list[Path]:
    """The file itself, or a directory's files in a fixed order, without the litter that tools leave."""
    if path.is_file():
        return [path]
    found = (file for file in path.rglob("*") if file.is_file())
    wanted = (file for file in found if "__pycache__" not in file.parts and not file.name.startswith("."))
    return sorted(wanted, key=Path.as_posix)


def fingerprint(inputs: Iterable[Path | str]) -> str:
    """A short hash of these texts, files and directories, wherever they lie."""
    digest = hashlib.sha256()
    for item in inputs:
        if isinstance(item, str):
            digest.update(item.encode() + b"\0")
            continue
        for file in files_under(item):
            digest.update(file.relative_to(item).as_posix().encode() + b"\0")
            digest.update(hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:10]


def cached(step: str, inputs: Iterable[Path | str], produce: Callable[[Path], object]) -> Path:
    """The directory that `produce` filled for these inputs. Builds running side by side may share it."""
    result = CACHE / step / fingerprint(inputs)
    if not result.exists():
        result.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            draft = Path(scratch, "result")
            draft.mkdir()
            produce(draft)
            try:
                draft.rename(result)
            except OSError:
                if not result.exists():
                    raise
        by_last_use = sorted(result.parent.iterdir(), key=os.path.getmtime)
        for stale in by_last_use[:-RESULTS_KEPT_PER_STEP]:
            shutil.rmtree(stale, ignore_errors=True)
    os.utime(result)
    return result
