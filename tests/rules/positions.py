"""Random positions, including ones that play would seldom reach."""

import random
from itertools import combinations

from hypothesis import strategies as st

from aceydeucey.rules import BAR, OFF, PRESETS, RESERVE, SWITCHES, Position, RuleError, Rules, Side, Stage


def every_rule_set():
    for preset in PRESETS:
        for count in range(len(SWITCHES) + 1):
            for switches in combinations(SWITCHES, count):
                try:
                    yield Rules(preset, switches)
                except RuleError:
                    continue


RULE_SETS = list(every_rule_set())


def scatter(chance, rules, taken=()):
    farthest = chance.choice([6, 6, 7, 9, 13, 24, 24, 24])
    free = [point for point in range(1, 25) if 25 - point not in taken]
    points = [point for point in free if point <= farthest] or free
    places = chance.sample(points, chance.randint(1, min(9, len(points))))
    counts = [0] * 27
    counts[OFF] = chance.randint(0, 14) if farthest < 9 else 0
    if chance.random() < 0.2:
        counts[BAR] = min(chance.randint(1, 2), 15 - sum(counts))
    if rules.acey_deucey and farthest == 24:
        counts[RESERVE] = chance.randint(0, 9)
    for place in chance.choices(places, k=15 - sum(counts)):
        counts[place] += 1
    return tuple(counts)


def random_position(chance, rules):
    """Return a position with dice to play."""
    while True:
        white = scatter(chance, rules)
        black = scatter(chance, rules, {point for point in range(1, 25) if white[point]})
        stage = Stage.thrown(chance.randint(1, 6), chance.randint(1, 6))
        try:
            return Position(white, black, chance.choice(list(Side)), stage, rules).checked()
        except RuleError:
            continue


positions = st.builds(random_position, st.integers(0, 2**32).map(random.Random), st.sampled_from(RULE_SETS))
