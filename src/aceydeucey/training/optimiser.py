"""SOAP (Vyas et al., 2024): Adam, run in the eigenbasis of each layer's gradients.

A board's inputs are strongly correlated, which is what plain Adam handles worst.
"""

from collections.abc import Iterable, Mapping

import numpy as np

from aceydeucey.engine.kernels.jit import Array

MOMENTUM, SQUARES, COVARIANCE = 0.9, 0.99, 0.97
MEASURE_EVERY, ROTATE_EVERY = 4, 64


class Optimiser:
    """Its state is a flat dictionary of arrays, so that a checkpoint can hold it."""

    def __init__(self, state: Mapping[str, Array] | None = None) -> None:
        self.state = dict(state or {"steps": np.zeros(1, np.int64)})

    def step(self, layers: Iterable[tuple[str, Array, Array]], rate: float, decay: float) -> None:
        """Change each layer, given as its name, a stack of matrices and their gradient."""
        self.state["steps"] += 1
        for name, layer, gradient in layers:
            direction = self._direction(name, gradient, int(self.state["steps"][0]))
            layer *= np.float32(1 - rate * decay)
            layer -= np.float32(rate) * direction

    def _direction(self, name: str, gradient: Array, steps: int) -> Array:
        heads, rows, columns = gradient.shape

        def kept(part: str, *shape: int) -> Array:
            if f"{name}.{part}" not in self.state:
                self.state[f"{name}.{part}"] = np.zeros((heads, *shape), np.float32)
            return self.state[f"{name}.{part}"]

        mean, squares = kept("mean", rows, columns), kept("squares", rows, columns)
        left, right = kept("left", rows, rows), kept("right", columns, columns)
        by_rows, by_columns = kept("by_rows", rows, rows), kept("by_columns", columns, columns)
        early = steps < ROTATE_EVERY
        if early or steps % MEASURE_EVERY == 0:
            by_rows += np.float32(1 - COVARIANCE) * (gradient @ gradient.mT - by_rows)
            by_columns += np.float32(1 - COVARIANCE) * (gradient.mT @ gradient - by_columns)
        if steps % ROTATE_EVERY == 0 or (early and steps.bit_count() == 1):
            new_left, new_right = _eigenvectors(by_rows), _eigenvectors(by_columns)
            turn_left, turn_right = new_left.mT @ left, right.mT @ new_right
            mean[:] = turn_left @ mean @ turn_right
            squares[:] = turn_left**2 @ squares @ turn_right**2
            left[:], right[:] = new_left, new_right

        rotated = left.mT @ gradient @ right
        mean += np.float32(1 - MOMENTUM) * (rotated - mean)
        squares += np.float32(1 - SQUARES) * (rotated * rotated - squares)
        unbiasing = np.float32((1 - SQUARES**steps) ** 0.5 / (1 - MOMENTUM**steps))
        direction: Array = left @ (unbiasing * mean / (np.sqrt(squares) + np.float32(1e-4))) @ right.mT
        return direction


def _eigenvectors(covariance: Array) -> Array:
    # The ridge keeps LAPACK away from the exact zeros of rows that no board has used yet.
    ridge = np.float32(1e-6) * np.eye(covariance.shape[-1], dtype=np.float32)
    vectors: Array = np.linalg.eigh(covariance + ridge)[1]
    return vectors
