"""A bot to start from. Run this file, or play it with: aceydeucey play --opponent my_bot.py:choose"""

import aceydeucey
from aceydeucey import Play, Position


def choose(position: Position) -> Play:
    """Pick the play that leads the race by most, and leaves the fewest lone checkers."""
    me = position.turn

    def value(play: Play) -> int:
        after = position.apply(play)
        blots = after.checkers(me)[1:25].count(1)
        return after.pips(me.other) - after.pips(me) - 4 * blots

    return max(position.plays(), key=value)


if __name__ == "__main__":
    record = aceydeucey.play(choose, aceydeucey.heuristic, match=5, seed=1)
    print("My bot {}, the heuristic {}".format(*record.score))
