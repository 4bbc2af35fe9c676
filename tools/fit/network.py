"""Trains a network of the shape that `pife_core.bots.expert.network` runs."""

import warnings

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPRegressor
from sklearn.preprocessing import StandardScaler

from pife_core.bots.expert.network import Layers
from tools.fit.regression import Numbers
from tools.fit.weights import rounded

_FIRST_RATE = 0.004
_NEGLIGIBLE = 0.001


class Network:
    """Its output is an exponential, so that what the hand, the race and a discard do to a chance multiply."""

    def __init__(self, features: Numbers, hidden_units: int, batch: int, ridge: float, seed: int) -> None:
        self._scaler = StandardScaler().fit(features)
        self._inputs = self._scaler.transform(features)
        self._model = MLPRegressor(
            loss="poisson",
            hidden_layer_sizes=(hidden_units,),
            activation="tanh",
            alpha=ridge,
            batch_size=min(batch, len(features)),
            tol=0,
            n_iter_no_change=np.inf,
            warm_start=True,
            random_state=np.random.RandomState(seed),
        )

    def train(self, targets: Numbers, passes: int, progress: float) -> None:
        """Goes on from the last call, in smaller steps as `progress` goes from 0 to 1."""
        self._model.set_params(max_iter=passes, learning_rate_init=_FIRST_RATE * (1 - progress) ** 2)
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            self._model.fit(self._inputs, targets)

    def predictions(self) -> Numbers:
        return np.asarray(self._model.predict(self._inputs)).clip(max=1)

    def layers(self) -> Layers:
        """With the scaling folded in, so that they take raw features."""
        (hidden, output), (hidden_bias, output_bias) = self._model.coefs_, self._model.intercepts_
        hidden = hidden.T / self._scaler.scale_
        return {
            "hidden": tuple(
                map(rounded, np.column_stack([hidden_bias - hidden @ self._scaler.mean_, hidden]))
            ),
            "output": (rounded([*output_bias, *output[:, 0]]),),
        }


def pruned(layers: Layers) -> Layers:
    """Without the hidden units that the ridge shrank to nothing."""
    ((bias, *onward),) = layers["output"]
    kept = [at for at, weight in enumerate(onward) if abs(weight) > _NEGLIGIBLE]
    return {
        "hidden": tuple(layers["hidden"][at] for at in kept),
        "output": ((bias, *(onward[at] for at in kept)),),
    }


def rescaled(layers: Layers, factor: float) -> Layers:
    ((bias, *onward),) = layers["output"]
    return layers | {"output": (rounded([bias + np.log(factor), *onward]),)}
