"""Teaching a net's correction, while the net itself stays as it is."""

import random
from collections import deque
from collections.abc import Iterable

import numpy as np

from aceydeucey.engine.corrector import switch_inputs
from aceydeucey.engine.kernels.correction import CORRECTION, INPUTS, STRENGTH
from aceydeucey.engine.kernels.correction_learning import list_inputs
from aceydeucey.engine.kernels.jit import Array, structs
from aceydeucey.engine.kernels.net import CHECKERS_WON, OUTPUTS
from aceydeucey.engine.searcher import POINTS, WIN, state_of
from aceydeucey.rules import Rules
from aceydeucey.training.learner import centre
from aceydeucey.training.optimiser import Optimiser
from aceydeucey.training.selfplay import Games

LAYERS = ("first", "second", "last")
DECAY = 0.05
# Samples cost more to make than to learn from, so each is used several times, among those of the last tasks.
USES, KEPT_TASKS = 4, 1000
BATCH, TASKS_A_BATCH = 2048, 16
VALUE_EMPHASIS = 2.0  # of the squared error in a board's value, beside the outputs' cross-entropy
LARGE_ERROR = 0.05  # in single wins. Past this an error pulls no harder, lest odd boards take up the net.


def new_correction(random: np.random.Generator) -> Array:
    """One that changes nothing yet."""
    correction = structs(CORRECTION)
    for name in LAYERS[:-1]:
        layer = correction[name][0]
        layer[:] = random.normal(0, (1.4 / len(layer)) ** 0.5, layer.shape)
    return correction


def matrices(correction: Array) -> list[Array]:
    return [correction[name][0].reshape(len(correction[name][0]), -1) for name in LAYERS]


def forward(layers: list[Array], inputs: Array, outputs: Array) -> tuple[list[Array], Array]:
    """What each layer reads, and the first net's outputs once corrected."""
    units = [inputs]
    for layer in layers[:-1]:
        units.append(np.maximum(units[-1] @ layer, 0))
        units[-1][:, -1] = 1
    odds = outputs * np.exp(STRENGTH * (units[-1] @ layers[-1]))
    totals = odds + 1 - outputs
    totals[:, :CHECKERS_WON] = odds[:, :CHECKERS_WON].sum(axis=1, keepdims=True)
    return units, odds / totals


def score_errors(outputs: Array, targets: Array, stakes: Array) -> Array:
    """The gradient of each sample's loss by the scores that scale its odds."""
    errors = outputs - targets
    value_errors = (errors * stakes).sum(axis=1, keepdims=True)
    slopes = outputs * (1 - outputs) * stakes
    worths = (outputs * stakes)[:, :CHECKERS_WON]
    slopes[:, :CHECKERS_WON] = worths - outputs[:, :CHECKERS_WON] * worths.sum(axis=1, keepdims=True)
    errors[:, CHECKERS_WON:] *= np.maximum(abs(stakes[:, CHECKERS_WON:]), 0.25)
    errors += VALUE_EMPHASIS * value_errors * slopes
    damped: Array = errors * (LARGE_ERROR / np.maximum(abs(value_errors), LARGE_ERROR))
    return damped


def gradients(layers: list[Array], units: list[Array], errors: Array) -> list[Array]:
    found = [units[-1].T @ errors]
    for above, read, below in zip(layers[:0:-1], units[:0:-1], units[-2::-1], strict=True):
        errors = (errors @ above.T) * (read > 0)
        errors[:, -1] = 0
        found.insert(0, below.T @ errors)
    return found


class CorrectionLearner:
    def __init__(self, weights: Array, correction: Array, optimiser: Optimiser, seed: str) -> None:
        self._weights, self._layers, self._optimiser = weights, matrices(correction), optimiser
        self._random = np.random.default_rng(random.Random(seed).getrandbits(64))
        self._kept: deque[Games] = deque(maxlen=KEPT_TASKS)
        self._states: dict[Rules, Array] = {}

    def learn(self, results: Iterable[Games], rate: float) -> float:
        """Returns the root mean squared error in the chance to win."""
        new = [games for games in results if len(games.samples)]
        self._kept += new
        steps = max(1, round(USES * sum(len(games.samples) for games in new) / BATCH))
        return float(np.sqrt(np.mean([self._step(rate) for _ in range(steps)])))

    def _step(self, rate: float) -> float:
        inputs, outputs, targets, stakes = self._batch()
        units, outputs = forward(self._layers, inputs, outputs)
        found = gradients(self._layers, units, score_errors(outputs, targets, stakes))
        named = zip((f"correction/{name}" for name in LAYERS), self._layers, found, strict=True)
        self._optimiser.step(((name, layer[None], by[None]) for name, layer, by in named), rate, DECAY)
        centre(self._layers[-1])
        return float(np.mean((outputs - targets)[:, : CHECKERS_WON // 2].sum(axis=1) ** 2))

    def _batch(self) -> tuple[Array, Array, Array, Array]:
        inputs, (outputs, targets, stakes) = structs(INPUTS, BATCH), np.zeros((3, BATCH, OUTPUTS), np.float32)
        sizes = np.array([len(games.samples) for games in self._kept])
        tasks = self._random.choice(len(sizes), TASKS_A_BATCH, p=sizes / sizes.sum())
        for task, first in zip(tasks, range(0, BATCH, BATCH // TASKS_A_BATCH), strict=True):
            (rules, samples, _), rows = self._kept[task], slice(first, first + BATCH // TASKS_A_BATCH)
            if rules not in self._states:
                self._states[rules] = state_of(self._weights, rules)
            drawn = self._random.choice(samples, BATCH // TASKS_A_BATCH)
            list_inputs(drawn, self._states[rules][0], switch_inputs(rules), inputs[rows], outputs[rows])
            targets[rows], stakes[rows] = drawn["target"], POINTS[rules.scoring] / WIN[rules.scoring]
        return inputs.view(np.float32).reshape(BATCH, -1), outputs, targets, stakes
