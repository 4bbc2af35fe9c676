import os
from random import Random

import pytest

from tools.simulation.relays import Network


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """Links, ids and each phone's turn to write are the same on every run."""
    monkeypatch.setattr(os, "urandom", Random(1).randbytes)


@pytest.fixture
def network():
    return Network()
