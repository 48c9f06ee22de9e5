"""The coach: hints with reasons, the verdict on a play, reviews, ratings, rollouts and puzzles.

Only `coach` and `rollouts` import Numba, so a server can hold the answers that its workers give.
"""

from aceydeucey.coach.review import review_record

__all__ = ["review_record"]
