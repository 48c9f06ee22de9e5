"""The backgammon preset has the same legal plays as GNU Backgammon's generator."""

import random
import sys

import pytest
from rules.positions import random_position

from aceydeucey.rules import Rules

pytestmark = pytest.mark.skipif(sys.version_info >= (3, 14), reason="gnubg-nn has no wheel for this Python")

POSITION_THROWS = 20_000


def on_the_board(*sides):
    """GNU Backgammon lists points 1 to 24 and then the bar, the mover's side last."""
    return tuple(tuple(side[1:26]) for side in sides)


def test_legal_plays():
    import gnubg_nn

    chance, rules = random.Random(1), Rules("backgammon")
    for _ in range(POSITION_THROWS):
        position = random_position(chance, rules)
        mover = position.mover
        board = on_the_board(mover.theirs, mover.mine)
        keys = gnubg_nn.moves([list(side) for side in board], *position.stage.dice)
        theirs = {gnubg_nn.board_from_position_key(key) for key in keys} or {board}
        ends = [mover.after_all(play.steps) for play in position.plays()]
        # Bearing off the last checker is a full play here. GNU Backgammon asks for both dice even then,
        # which differs when the other die would hit on the way.
        theirs |= {on_the_board(end.theirs, end.mine) for end in ends if end.has_won and end.dice}
        assert sorted(on_the_board(end.theirs, end.mine) for end in ends) == sorted(theirs), position
