import random
from functools import cache

import pytest
from rules.positions import RULE_SETS

from aceydeucey.coach.shots import hitting_throws, shots
from aceydeucey.rules import BAR, OFF, RESERVE, Position, RuleError, Side, StageKind


def throws(text):
    return {str(throw) for throw in hitting_throws(Position.parse(text))}


@pytest.mark.parametrize(
    ("distance", "count"),
    [(1, 11), (2, 12), (3, 14), (4, 15), (5, 15), (6, 17), (7, 6), (8, 6), (9, 5), (11, 2), (13, 0), (20, 1)],
)
def test_backgammons_table_of_shots(distance, count):
    assert shots(Position.parse(f"24,14@off:{1 + distance},14@off:w:roll:rules=backgammon")) == count


def test_a_complement_and_a_named_double_reach_further():
    # 13 away is 2+2+2+2+5, or 1+2+5+5. A lone checker must take all four of a double before its complement.
    assert throws("24,14@off:14,14@off:w:roll") == {"22", "21"}
    assert throws("24,4@8,10@off:14,14@off:w:roll") > {"22", "21", "11", "66", "44", "55"}
    assert throws("24,14@off:14,14@off:w:roll:rules=american") == {"21"}


def test_a_frozen_home_cannot_hit():
    assert shots(Position.parse("6,14@off:22,14@off:w:roll")) == 0
    assert shots(Position.parse("6,14@off:22,14@off:w:roll:rules=home-moves")) > 0


def test_the_reserve_hits_by_entering():
    assert throws("res,14@off:6,14@off:w:roll") >= {"61", "62", "63", "64", "65", "66", "51", "42"}


@cache
def some_chain_hits(position):
    if position.stage.kind in (StageKind.ROLL, StageKind.WON):
        return False
    plays = position.plays()
    return any(step.hit for play in plays for step in play.steps) or any(
        some_chain_hits(position.apply(play)) for play in plays
    )


def few_against_many(chance):
    """Up to three checkers, so that every chain can be listed, against a board with blocks and blots."""
    rules = chance.choice(RULE_SETS)
    while True:
        white, black = [0] * 27, [0] * 27
        farthest = chance.choice([8, 12, BAR, RESERVE])
        for place in chance.choices(range(farthest - 7, farthest + 1), k=chance.randint(1, 3)):
            white[place] += 1
        for number, point in enumerate(chance.sample(range(max(1, 25 - farthest), 25), 7)):
            black[point] = 0 if white[25 - point] else 1 if number < 1 else chance.choice([0, 2, 2])
        white[OFF], black[OFF] = 15 - sum(white), 15 - sum(black)
        try:
            return Position(tuple(white), tuple(black), Side.WHITE, rules=rules).checked()
        except RuleError:
            continue


def test_the_count_is_that_of_listing_every_chain():
    chance, counts = random.Random(1), set()
    for _ in range(120):
        position = few_against_many(chance)
        listed = sum(some_chain_hits(position.throw(a, b)) for a in range(1, 7) for b in range(1, 7))
        assert shots(position) == listed, position
        counts.add(listed)
    assert 0 in counts
    assert len(counts) > 15
