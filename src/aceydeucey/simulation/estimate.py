"""What some games say of a mean."""

import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple


class Estimate(NamedTuple):
    """A mean, and the half-width of its 95% interval."""

    mean: float
    spread: float

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Estimate":
        count = len(samples)
        if count < 2:
            return cls(statistics.fmean(samples), math.inf)
        # Student's t, by a series that is within 3% from four samples on, and cautious below that.
        freedom = count - 1
        t = 1.96 + 2.372 / freedom + 2.823 / freedom**2 + 5.6 / freedom**3
        return cls(statistics.fmean(samples), t * statistics.stdev(samples) / count**0.5)

    def __str__(self) -> str:
        return (
            f"{self.mean:+z.3f} ± {self.spread:.3f}" if math.isfinite(self.spread) else f"{self.mean:+z.3f}"
        )
