from collections import Counter

import pytest

from aceydeucey.coach.advice import Option
from aceydeucey.coach.themes import THEMES, theme_of
from aceydeucey.coach.weaknesses import GameLosses, weaknesses
from aceydeucey.rules import Position, read_chain


@pytest.mark.parametrize(
    ("position", "best", "made", "theme"),
    [
        ("15@6:15@6:w:doubled:cube=1", "take", "drop", "cube"),
        ("4@6,11@off:1,14@off:w:name", "66: 6/off(4)", "33: -; 44: -", "naming"),
        ("15@res:14@res,6:w:65", "res/19* res/20", "res/20 20/14", "hitting"),
        ("15@res:15@res:w:65", "res/19 res/20", "res/20 20/14", "entering"),
        ("13@res,2@20:15@res:w:43", "res/21 20/17", "res/21 21/18", "blocks"),
        ("2@20,13@6:15@res:w:43", "20/13", "20/16 20/17", "blocks"),
        ("2@12,13@6:15@res:w:43", "12/5", "12/8 12/9", "race"),
        ("2@18,13@6:15@6:w:43", "18/11", "18/14 18/15", "race"),
    ],
)
def test_an_errors_theme(position, best, made, theme):
    options = (Option(*read_chain(Position.parse(position), play), 0.5, (0, 0), 0) for play in (best, made))
    assert theme_of(*options) == theme


def games(*hitting):
    losses = (dict.fromkeys(THEMES, 0.0) | {"hitting": loss, "cube": 0.1} for loss in hitting)
    return [GameLosses(50, each, Counter(hitting=2)) for each in losses]


@pytest.mark.parametrize(
    ("losses", "expected"),
    [
        ((0.5, 0.5, 0.5, 0.5, 0.5), (5, 10, None, None)),
        ((0.9, 1.0, 1.1, 0.2, 0.3, 0.4), (3, 6, 10, "better")),
        ((0.2, 0.3, 0.4, 0.9, 1.0, 1.1), (10, 6, 3, "worse")),
        ((0.0, 0.0, 3.0, 0.2, 0.3, 0.4), (3, 6, 10, "unclear")),
    ],
)
def test_a_change_is_told_only_when_it_is_more_than_the_scatter(losses, expected):
    worst, second, *_ = weaknesses(games(*losses)).themes
    assert worst == pytest.approx(("hitting", *expected))
    assert second[:2] == pytest.approx(("cube", 1))
