import random

import numpy as np
import pytest
from engine.twins import chain_ends
from rules.positions import random_position

from aceydeucey import Position, Side
from aceydeucey.engine.boards import rule_flags, throw_board, thrower_first
from aceydeucey.engine.kernels.board import AGAIN, THROWS
from aceydeucey.engine.kernels.correction import INPUTS
from aceydeucey.engine.kernels.correction_learning import list_inputs
from aceydeucey.engine.kernels.selfplay import SAMPLE
from aceydeucey.engine.searcher import state_of
from aceydeucey.engine.weights import shipped_net
from aceydeucey.rules import Rules


def inputs_of(board, rules):
    samples, inputs = np.zeros(1, SAMPLE), np.zeros(1, INPUTS)
    samples["board"][0, :54] = board[:54]
    state = state_of(shipped_net(rules.preset).weights, rules)[0]
    assert state["rules"] == rule_flags(rules)
    list_inputs(samples, state, np.zeros(7, np.float32), inputs, np.zeros((1, 8), np.float32))
    return inputs[0]


def prospects(text):
    position = Position.parse(text)
    return inputs_of(throw_board(position), position.rules)["mine"]


@pytest.mark.parametrize(
    ("distance", "throws"), [(1, 11), (4, 15), (6, 17), (7, 6), (9, 5), (12, 3), (13, 0)]
)
def test_a_lone_shot_has_backgammons_known_chances(distance, throws):
    found = prospects(f"24,14@off:{1 + distance},14@off:w:roll:rules=backgammon")
    assert found["any_hit"] == pytest.approx(throws / 36)
    assert found["hits"][23 - distance] == found["hits"].sum() == pytest.approx(2 * throws / 36)


@pytest.mark.parametrize(
    "text",
    [
        "bar,13,13@1:2@6,2@5,4,14,9@10:w:roll:rules=backgammon",
        "2@bar,13,12@1:2@6,2@5,4,14,9@10:w:roll:rules=backgammon",
        "24,14@1:2@2,2@3,2@4,9,8@10:w:roll:rules=backgammon",
        "20,14@7:2@6,2@7,17,10@1:w:roll",
    ],
)
def test_the_chance_to_hit_is_the_share_of_throws_that_the_rules_let_hit(text):
    position = Position.parse(text)
    hitting = sum(
        ways * any(end.checkers(Side.BLACK)[25] for end in chain_ends(position.throw(high, low)))
        for high, low, ways in THROWS
    )
    assert prospects(text)["any_hit"] == pytest.approx(hitting / 36)


def test_a_closed_board_and_a_prime_block_everything():
    found = prospects("bar,14@6:2@6,2@5,2@4,2@3,2@2,5@1:w:roll")
    assert [
        found[name] for name in ("stuck", "closed", "bar_blocked", "rear_blocked", "names")
    ] == pytest.approx([30 / 36, 1, 1, 1, 0])
    assert found["blocked_doubles"].tolist() == [1] * 6


def test_both_sides_are_described_alike():
    chance, rules = random.Random(1), Rules()
    for _ in range(20):
        board = throw_board(random_position(chance, rules))
        board[AGAIN] = 0
        one, other = inputs_of(board, rules), inputs_of(thrower_first(board), rules)
        assert (one["mine"], one["theirs"]) == (other["theirs"], other["mine"])
