"""A network with one hidden layer, which estimates a chance."""

from math import exp, fsum, tanh
from operator import mul

Layers = dict[str, tuple[tuple[float, ...], ...]]
"""A row for each `hidden` unit and one for the `output`. Each row starts with its bias."""

_NEVER_CERTAIN = 0.99
# Platforms differ in the last bit of `exp`, `pow` and `tanh`, and that must not decide between equal moves.
_DIGITS = 8


def estimate(layers: Layers, features: list[float], scale: float = 1.0) -> float:
    inputs = [1.0, *features]
    hidden = [1.0, *[tanh(fsum(map(mul, weights, inputs))) for weights in layers["hidden"]]]
    (output,) = layers["output"]
    return min(_NEVER_CERTAIN, round(scale * exp(fsum(map(mul, output, hidden))), _DIGITS))
