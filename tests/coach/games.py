"""Games with plenty of mistakes in them, played once for all the coach's tests."""

from functools import cache

import aceydeucey
from aceydeucey.coach.review import review


@cache
def played(seed, rules="european", match=None, cube=False):
    return aceydeucey.play(
        aceydeucey.heuristic, aceydeucey.random_player(seed), rules=rules, match=match, cube=cube, seed=seed
    )


@cache
def reviewed(seed, rules="european", match=None, cube=False):
    return review(played(seed, rules, match, cube).games[0])
