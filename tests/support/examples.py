"""How many examples a property test tries."""

import os

from hypothesis import settings

IS_SWEEP = bool(os.environ.get("PIFE_SWEEP"))
"""`build.py sweep` sets it. It is no option of pytest's, because decorators need it as they are imported."""


def examples(count, **other_settings):
    """All of them in a sweep, and a quarter otherwise."""
    return settings(max_examples=count if IS_SWEEP else max(3, count // 4), **other_settings)
