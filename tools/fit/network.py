"""The expert's value network in numpy, with what is needed to train it."""

import numpy as np
from numpy.typing import NDArray

from tools.fit.factors import logistic
from tools.fit.weights_file import Floats

_HIDDEN = 16
_OUTPUTS = 2
_BATCH = 1024
_WEIGHT_DECAY = 3e-6
_MOMENTUM = 0.9
_SCALE_MEMORY = 0.999


class Network:
    """Matches `pife_core.bots.expert.value.chances`, but trains on standardised inputs."""

    def __init__(self, features: Floats) -> None:
        self._random = np.random.default_rng(0)
        self._mean, self._spread = features.mean(axis=0), features.std(axis=0) + 1e-3
        self._inputs = np.insert((features - self._mean) / self._spread, 0, 1, axis=1)
        width = self._inputs.shape[1]
        self._hidden = self._random.normal(0, 0.5 / np.sqrt(width), (_HIDDEN, width)).astype(np.float32)
        self._output = np.zeros((_OUTPUTS, width + _HIDDEN), np.float32)
        self._velocities = [np.zeros_like(self._hidden), np.zeros_like(self._output)]
        self._scales = [np.full_like(self._hidden, 1e-4), np.full_like(self._output, 1e-4)]

    def predict(self, outputs: NDArray[np.intp]) -> Floats:
        """For each position, the one output that applies to it."""
        return logistic(np.einsum("pf,pf->p", self._forward(self._inputs)[0], self._output[outputs]))

    def train_once(self, outputs: NDArray[np.intp], targets: Floats, rate: float) -> None:
        """One pass of Adam over every position, on cross-entropy."""
        for rows in np.array_split(self._random.permutation(len(targets)), max(1, len(targets) // _BATCH)):
            inputs = self._inputs[rows]
            seen, slopes = self._forward(inputs)
            errors = logistic(seen @ self._output.T) - targets[rows, None]
            errors *= np.eye(_OUTPUTS)[outputs[rows]] / len(rows)
            gradients = ((errors @ self._output[:, -_HIDDEN:]) * slopes).T @ inputs, errors.T @ seen
            for weights, gradient, velocity, scale in zip(
                (self._hidden, self._output), gradients, self._velocities, self._scales, strict=True
            ):
                velocity += (1 - _MOMENTUM) * (gradient + _WEIGHT_DECAY * weights - velocity)
                scale += (1 - _SCALE_MEMORY) * (gradient**2 - scale)
                weights -= rate * velocity / (np.sqrt(scale) + 1e-8)

    def layers(self) -> dict[str, Floats]:
        """With the standardising folded in, so that they take raw features."""
        layers = {"hidden": self._hidden.astype(float), "output": self._output.astype(float)}
        for weights in layers.values():
            on_features = weights[:, 1 : 1 + len(self._mean)]
            on_features /= self._spread
            weights[:, 0] -= on_features @ self._mean
        return layers

    def _forward(self, inputs: Floats) -> tuple[Floats, Floats]:
        """What the outputs see, and the slope of each hidden unit."""
        sums = inputs @ self._hidden.T
        squash = 1 / np.sqrt(1 + sums * sums)
        return np.hstack([inputs, sums * squash]), squash * squash * squash
