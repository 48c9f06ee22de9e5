"""How much of the engine's judgement the claims account for."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from aceydeucey.coach.advice import MARKS
from aceydeucey.coach.claims.weights import weigh
from aceydeucey.coach.reasons import claims_told
from aceydeucey.engine.kernels.jit import Array
from reasons.decisions import Decisions, Error

_RESAMPLES = 200


class Reading(NamedTuple):
    """Whether an error gets a concrete reason, and by how much the claims alone prefer the best play."""

    concrete: bool
    balance: float


def reading(error: Error) -> Reading:
    """Every claim that can be made counts, told or not. The balance knows nothing of which play is best."""
    for_best, for_made = weigh(*error.ends())
    balance = sum(each.worth for each in for_best) - sum(each.worth for each in for_made)
    return Reading(bool(error.best.end.winner or claims_told(for_best, error.made.loss)), balance)


def measured(decisions: Decisions, read: Callable[[Error], Reading] = reading) -> dict[str, str]:
    """Each figure with its 95% interval, by resampling the decisions."""
    errors = np.array([(error.made.loss, *read(error)) for error in decisions.errors])
    mistakes = errors[errors[:, 0].round(3) >= MARKS["mistake"]]
    every = np.r_[errors, np.zeros((decisions.faultless, 3))]
    return {
        f"a concrete reason, in {len(mistakes)} mistakes": _figure(mistakes, lambda rows: rows[:, 1].mean()),
        "the claims pick the better play, in those": _figure(mistakes, lambda rows: (rows[:, 2] > 0).mean()),
        f"variance accounted for, in all {len(every)} decisions": _figure(every, _variance_shared),
        f"the same, in the {len(errors)} that lose anything": _figure(errors, _variance_shared),
    }


def _variance_shared(rows: Array) -> float:
    return float(np.corrcoef(rows[:, 0], rows[:, 2])[0, 1] ** 2)


def _figure(rows: Array, statistic: Callable[[Array], float]) -> str:
    chance = np.random.default_rng(0)
    again = [statistic(rows[chance.integers(len(rows), size=len(rows))]) for _ in range(_RESAMPLES)]
    return f"{statistic(rows):.1%} ± {1.96 * np.std(again):.1%}"
