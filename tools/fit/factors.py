"""Fits tables of factors, which are regressions whose weights are stored as their exponentials."""

from collections.abc import Mapping

import numpy as np

from tools.fit.weights_file import Floats

_RIDGE = 2.0
_NEWTON_STEPS = 12


def one_hot(levels: Mapping[str, int], sizes: Mapping[str, int]) -> Floats:
    """As the bots do, a level beyond the end of a table takes its last factor."""
    return np.concatenate(
        [np.arange(size) == min(levels[name], size - 1) for name, size in sizes.items()], dtype=float
    )


def as_factors(weights: Floats, sizes: Mapping[str, int]) -> dict[str, Floats]:
    return dict(zip(sizes, np.split(np.exp(weights), np.cumsum(list(sizes.values()))[:-1]), strict=True))


def fit_odds(features: Floats, outcomes: Floats) -> Floats:
    """Logistic regression. An outcome may be any share from 0 to 1."""
    weights = np.zeros(features.shape[1])
    for _ in range(_NEWTON_STEPS):
        chance = logistic(features @ weights.astype(features.dtype))
        slope = features.T @ (outcomes - chance)
        weights += _newton_step(weights, slope, (features.T * (chance * (1 - chance))) @ features)
    return weights


def fit_shares(features: Floats, copies: Floats, outcomes: Floats) -> Floats:
    """Multinomial regression over the cards of each position, each card weighted by its copies."""
    weights = np.zeros(features.shape[2])
    flat = features.reshape(-1, len(weights))
    totals = outcomes.sum(axis=1, keepdims=True)
    for _ in range(_NEWTON_STEPS):
        shares = predicted_shares(features, copies, weights)
        expected = (shares * totals).reshape(-1)
        means = np.einsum("pc,pcf->pf", shares, features)
        curve = (flat.T * expected) @ flat - (means * totals).T @ means
        weights += _newton_step(weights, flat.T @ (outcomes.reshape(-1) - expected), curve)
    return weights


def predicted_shares(features: Floats, copies: Floats, weights: Floats) -> Floats:
    odds: Floats = copies * np.exp(features @ weights.astype(features.dtype))
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))


def logistic(scores: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-scores)))


def print_calibration(predicted: Floats, outcomes: Floats, groups: int = 8) -> None:
    for rows in np.array_split(np.argsort(predicted), groups):
        print(
            f"  predicted {predicted[rows].mean():.3f}, observed {outcomes[rows].mean():.3f} of {len(rows)}"
        )


def _newton_step(weights: Floats, slope: Floats, curve: Floats) -> Floats:
    # The ridge pins down levels that are rare or redundant; the clip keeps early steps from overshooting.
    step = np.linalg.solve(curve + _RIDGE * np.eye(len(weights)), slope - _RIDGE * weights)
    return np.asarray(step / max(1.0, np.abs(step).max() / 2))
