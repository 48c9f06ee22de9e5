"""What the coach remembers of a player: a rating for each reviewed game, and puzzles to solve."""

from aceydeucey.coach.advice import COACH_LEVELS
from aceydeucey.coach.review import Review
from aceydeucey.rules import Side
from aceydeucey.store import RatingRow, ReviewRow, Store


def remember(store: Store, profile: int, row: ReviewRow, review: Review) -> int:
    """Keep a review and return its number, unless a deeper one of that game is kept: then return that one's.

    A player's blunders become puzzles, and a finished game in which they played one side alone is rated.
    """
    depth, table, sides = COACH_LEVELS.index, row.source.table, list(map(Side, row.sides))
    with store.together():
        earlier = store.reviews(profile, row.source, row.game)
        if earlier and earlier[0].digest == row.digest and depth(earlier[0].level) > depth(row.level):
            return earlier[0].id
        blunders = [decision.verdict.made for side in sides for decision in review.marked(side, "blunder")]
        # Older versions kept a rating without its review.
        rated_deeper = not earlier and any(
            (it.table, it.game) == (table, row.game) and depth(it.level) > depth(row.level)
            for it in store.ratings(profile)
        )
        rated = None
        if table and len(sides) == 1 and review.game.winner and not (row.set_position or rated_deeper):
            rating = review.rating(sides[0])
            rated = RatingRow(table, row.game, review.level, rating.decisions, rating.loss)
        store.save_review(profile, rated, {str(made.start): made.text for made in blunders})
        return store.put_review(profile, row)
