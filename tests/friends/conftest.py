from itertools import count
from types import SimpleNamespace

import pytest

from pife_core.shuffle import derive_seed


@pytest.fixture(autouse=True)
def reseed(monkeypatch):
    """Fresh seeds come in a fixed order, which a test can start again from any label."""

    def start(label):
        numbers = count()
        source = SimpleNamespace(urandom=lambda size: derive_seed(label, next(numbers))[:size])
        monkeypatch.setattr("pife_core.shuffle.os", source)

    start("room")
    return start
