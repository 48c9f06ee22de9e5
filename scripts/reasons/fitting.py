"""Fit the claims' weights, so that what can be said for each of two plays adds up to the loss."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from aceydeucey.coach.advice import MARKS
from aceydeucey.coach.claims.weights import IDEAS, SCALE, Weights, differences, situation
from aceydeucey.engine.kernels.jit import Array
from reasons.decisions import Error

BLENDS = 24
PASSES = 20
_BATCH = 256
_RATE = 0.01
_DECAY = 0.15
_OUTLIER = 0.04  # a larger miss pulls no harder
_UNSAID = 0.1  # how hard the worth of an idea that cannot be put into words is pulled to nothing


class Table(NamedTuple):
    """A row for each error. `sayable` is whether each idea has a claim for either play."""

    counts: Array
    situations: Array
    sayable: Array
    losses: Array
    idea_of_count: Array


def tabulated(errors: Iterable[Error]) -> Table:
    counts, situations, sayable, losses = [], [], [], []
    for error in errors:
        if error.best.end.winner:
            continue
        best, made = error.ends()
        each = [found for _, found in differences(best, made)]
        counts.append(np.array([count for found in each for count in found], np.float32))
        situations.append(np.array([*situation(best, made), 1], np.float32))
        claims = [(idea.claim(best, made), idea.claim(made, best)) for idea in IDEAS.values()]
        sayable.append(np.array([(bool(one), bool(other)) for one, other in claims]))
        losses.append(np.float32(error.made.loss))
    ideas = [index for index, found in enumerate(each) for _ in found]
    return Table(*map(np.array, (counts, situations, sayable, losses, ideas)))


def fitted(table: Table, passes: int = PASSES) -> Weights:
    """By Adam. A marked error counts for more than a slight one."""
    chance, steps = np.random.default_rng(0), passes * -(-len(table.losses) // _BATCH)
    mean, spread = table.situations.mean(axis=0), np.maximum(table.situations.std(axis=0), 0.2)
    mean[-1], spread[-1] = 0, 1
    table = table._replace(situations=(table.situations - mean) / spread)
    blends = chance.normal(0, 0.1, (len(mean), BLENDS)).astype(np.float32)
    weights = np.zeros((BLENDS + 1, table.counts.shape[1]), np.float32)
    weights[-1] = -2
    moments = [(np.zeros_like(each), np.zeros_like(each)) for each in (blends, weights)]
    orders = (chance.permutation(len(table.losses)) for _ in range(passes))
    batches = (order[first : first + _BATCH] for order in orders for first in range(0, len(order), _BATCH))
    for step, rows in enumerate(batches, 1):
        rate = _RATE * min(1, 2 * (1 - step / steps))
        slopes = _slopes(table, rows, blends, weights)
        for values, slope, (first, second) in zip((blends, weights), slopes, moments, strict=True):
            first += 0.1 * (slope - first)
            second += 0.01 * (slope * slope - second)
            values -= rate * first / (np.sqrt(second / (1 - 0.99**step)) + 1e-6)
            values[:-1] *= 1 - rate * _DECAY
    blends /= spread[:, None]
    blends[-1] -= mean @ blends
    by_idea = {name: _rows(weights[:, table.idea_of_count == index]) for index, name in enumerate(IDEAS)}
    return Weights(_rows(blends), by_idea)


def _slopes(table: Table, rows: Array, blends: Array, weights: Array) -> tuple[Array, Array]:
    here, counts, losses = table.situations[rows], table.counts[rows], table.losses[rows]
    blended = np.c_[np.tanh(here @ blends), here[:, -1]]
    odds = np.exp(np.minimum(blended @ weights, 20))
    firsts = np.flatnonzero(np.diff(table.idea_of_count, prepend=-1))
    worths = SCALE * np.add.reduceat(np.log1p(odds) * counts, firsts, axis=1)
    said = np.where(worths > 0, table.sayable[rows, :, 0], table.sayable[rows, :, 1])
    miss = np.clip((worths * said).sum(axis=1) - losses, -_OUTLIER, _OUTLIER)
    miss *= 1 + np.minimum(losses / MARKS["mistake"], 2)
    pull = np.where(said, miss[:, None], _UNSAID * np.clip(worths, -_OUTLIER, _OUTLIER))
    by_weight = pull[:, table.idea_of_count] * counts * odds / (1 + odds)
    by_blend = (by_weight @ weights[:-1].T) * (1 - blended[:, :-1] ** 2)
    return here.T @ by_blend, blended.T @ by_weight


def _rows(columns: Array) -> list[list[float]]:
    return [[round(value, 2) for value in row] for row in columns.T.tolist()]
