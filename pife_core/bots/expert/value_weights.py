"""Written by `python -m tools.fit.value`. Do not edit."""

# fmt: off
LAYERS: dict[str, tuple[tuple[float, ...], ...]] = {
    "hidden": (),
    "output": (
        (-4.4, 0.3, 0.15, 0, 1, 0.5, 1, 1, 0, 0, 0, 2.4, 0, -0.8, 0, 0, 0, 0, 0),
        (-4.25, 0.3, 0.15, 0, 1, 0.5, 1, 1, 0, 0, 0, 2.4, 0, -0.8, 0, 0, 0, 0, 0),
    ),
}
