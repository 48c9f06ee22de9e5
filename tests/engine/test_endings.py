import random
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from engine.twins import chain_ends
from rules.positions import random_position

from aceydeucey import Position, Rules, Side
from aceydeucey.engine import LEVELS, Engine
from aceydeucey.rules.stage import ROLL

EXPERT = Engine()
DICE = [(high, low) for high in range(1, 7) for low in range(1, high + 1)]
CHANCES = [(1 + (high != low)) / 36 for high, low in DICE]


def solve(start):
    """The thrower's chance to win each race that can follow, with best play, from the rules alone."""

    @cache
    def results(checkers):
        alone = Position(checkers, Position.parse("1,14@off:1,14@off:w:roll").black, rules=start.rules)
        ends = (chain_ends(alone.throw(*dice)) for dice in DICE)
        return [{(end.white, end.turn is Side.WHITE) for end in each} for each in ends]

    def reachable(checkers):
        found, waiting = set(), {checkers}
        while waiting:
            found |= waiting
            waiting = {
                end for each in waiting for ends in results(each) for end, _ in ends if end[0] < 15
            } - found
        return found

    boards = list(reachable(start.white) | reachable(start.black))
    rows, wins = {board: row for row, board in enumerate(boards)}, np.full((len(boards),) * 2, 0.5)

    def after(checkers, again):
        if checkers[0] == 15:
            return np.ones(len(boards))
        return wins[rows[checkers]] if again else 1 - wins[:, rows[checkers]]

    change = 1
    while change > 1e-6:
        before = wins.copy()
        for board, row in rows.items():
            wins[row] = np.dot(CHANCES, [np.max([after(*end) for end in ends], 0) for ends in results(board)])
        change = abs(wins - before).max()
    return {(mine, theirs): wins[rows[mine], rows[theirs]] for mine in boards for theirs in boards}


@pytest.mark.parametrize(
    "rules",
    [
        "european",
        "european,home-moves",
        "european,standard-bearoff",
        "european,doubles-again,forfeit-complement,forfeit-throw",
        "american,no-gammons",
        "backgammon",
    ],
)
def test_small_endings_match_a_solver_over_the_rules(rules):
    start = Position.parse(f"8,4,2,12@off:11,7,13@off:w:roll:rules={rules}")
    solved = random.Random(1).sample(sorted(solve(start).items()), 600)
    errors = [abs(EXPERT.value(replace(start, white=w, black=b)).win - win) for (w, b), win in solved]
    assert max(errors) < 0.02 and np.mean(errors) < 0.001


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("7,14@off:1,14@off:b:roll:rules=european,standard-bearoff", 0),
        ("15@7:1,14@off:b:roll:rules=backgammon", 1),
        ("15@7:1,14@off:w:roll:rules=backgammon", 4),
        ("3@1,3@2,2@3,7@off:5@21,4@17,5@6,1@off:w:roll:rules=backgammon", 0),
        ("2@1,13@off:5@22,10@6:b:roll:rules=backgammon", 5),
        ("2,14@off:bar,14@6:w:roll:rules=backgammon", 2),  # there is contact, but no time for it
        ("4@1,11@off:bar,13@6,off:w:roll:rules=backgammon", 0),  # or never a blot
    ],
)
def test_what_is_certain_has_chance_one_in_every_figure(level, text, outcome):
    engine, points = Engine(level), (1, 2, 3, -1, -2, -3)[outcome]
    position = Position.parse(text)
    for valuation in engine.value(position), engine.rank(position.throw(4, 1))[0]:
        assert valuation.outcomes == tuple(np.eye(6)[outcome])
        assert (valuation.win, valuation.equity) == (points > 0, points)
    assert engine.value(Position.parse(f"{text}:cube=1")).value == points


def test_a_certain_win_counts_the_checkers_left():
    assert EXPERT.value(Position.parse("1,14@off:9,8@6,6@off:w:roll:rules=american")).equity == pytest.approx(
        9
    )


@pytest.mark.parametrize("rules", ["european", "european,standard-bearoff", "backgammon"])
def test_no_impossible_outcome_has_a_chance(rules):
    chance, races = random.Random(rules), 0
    for _ in range(400):
        position = replace(random_position(chance, Rules.parse(rules)), stage=ROLL)
        sides = position.checkers(position.turn), position.checkers(position.turn.other)
        rears = [max(place for place, count in enumerate(side) if count) for side in sides]
        outcomes, race = EXPERT.value(position).outcomes, sum(rears) <= 25
        races += race
        for loser, rear, (gammon, backgammon) in zip(
            sides, rears, (outcomes[4:], outcomes[1:3]), strict=True
        ):
            assert not (loser[0] and gammon + backgammon)
            assert not (race and rear <= 18 and backgammon)
    assert races > 50


@pytest.mark.parametrize("rules", ["european,standard-bearoff", "backgammon"])
def test_nothing_is_ruled_out_that_extreme_dice_bring_about(rules):
    chance, certain = random.Random(rules), 0
    for _ in range(150):
        position, said = replace(random_position(chance, Rules.parse(rules)), stage=ROLL), []
        dice = {side: chance.choice([[(6, 6)], [(2, 1), (3, 1)], [(6, 5)], DICE]) for side in Side}
        while not position.winner and len(said) < 100:
            said.append((position, EXPERT.value(position).outcomes))
            position = EXPERT.rank(position.throw(*chance.choice(dice[position.turn])), 1)[0].position
        for before, outcomes in said if position.winner else ():
            certain += 1 in outcomes
            assert outcomes[position.points - 1 + 3 * (position.winner is not before.turn)] > 0, before
    assert certain > 30


@pytest.mark.parametrize("level", ["club", "expert", "master"])
@pytest.mark.parametrize("sides", ["6,5,4,3,11@off:5@12,5@11,5@10", "4@6,4@5,4@4,3@3:2@2,2@1,11@off"])
def test_it_bears_off_when_the_match_is_decided_either_way(level, sides):
    position = Position.parse(f"{sides}:w:43:rules=backgammon:match=1")
    assert position.apply(Engine(level)(position)) == position.apply("4/off 3/off")
