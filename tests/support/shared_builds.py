"""Slow builds that the processes of one test run can share."""

import os
from collections.abc import Callable
from pathlib import Path

import pytest


def built_once(temporary: pytest.TempPathFactory, name: str, build: Callable[[Path], Path]) -> Path:
    """`build` is given an empty directory and returns what it made there. Tests must not change that."""
    own = temporary.getbasetemp()
    result = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / f"shared-{name}"
    if not result.exists():
        made = build(temporary.mktemp(name))
        try:
            made.rename(result)
        except OSError:
            if not result.exists():  # otherwise another process was quicker
                raise
    return result
