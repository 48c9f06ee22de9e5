"""A rating: 500 times the mean loss in unforced decisions, so that lower is better."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from aceydeucey.coach.advice import Verdict
from aceydeucey.text import say

# The highest rating that earns each word. `python benchmarks/coach.py words` measures them.
WORDS = {"master": 0.4, "expert": 2.3, "club": 6.0, "casual": 9.1, "beginner": 16.2}
BELOW_ALL = "newcomer"
FEWEST_DECISIONS = 10


class Rating(NamedTuple):
    """The sum of the losses in some decisions, as judged at a level."""

    decisions: int
    loss: float
    level: str

    @classmethod
    def of(cls, verdicts: Iterable[Verdict], level: str) -> Self:
        losses = [verdict.loss for verdict in verdicts if verdict.counts]
        return cls(len(losses), sum(losses), level)

    @property
    def number(self) -> float | None:
        return 500 * self.loss / self.decisions if self.decisions else None

    @property
    def word(self) -> str | None:
        """The level that plays most like this. No level can tell that play is better than its own."""
        if self.number is None:
            return None
        word = next((word for word, highest in WORDS.items() if self.number <= highest), BELOW_ALL)
        return self.level if word == "master" else word

    @property
    def too_few(self) -> bool:
        """Whether there are too few decisions for the word to be told to a player."""
        return self.decisions < FEWEST_DECISIONS

    def __str__(self) -> str:
        if self.number is None:
            return say("coach.no_rating")
        return f"{self.number:.1f}" if self.too_few else f"{self.number:.1f} ({self.word})"
