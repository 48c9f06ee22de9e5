import pytest

from aceydeucey.rules import BAR, OFF, RESERVE, HalfPlayed, IllegalPlayError, Position, Side, Step


def half(text):
    return HalfPlayed(Position.parse(text))


def test_a_stage_a_die_at_a_time():
    start = half("15@res:14@res,6:w:65")
    first = start.step(RESERVE, 6)
    assert first.steps == (Step(RESERVE, 19, 6, hit=True),)
    assert (first.dice_left, first.checkers(Side.BLACK)[BAR], first.complete) == ((5,), 1, False)
    assert start.steps == ()
    assert str(first.step(19, 5).finish()) == "14@res,14:14@res,bar:b:roll"


def test_next_steps_leave_out_those_that_waste_a_die():
    assert [str(step) for step in half("10,14@2:15@res:w:41").next_steps()] == ["10/9", "2/1"]


def test_an_unfinished_stage_cannot_end():
    with pytest.raises(IllegalPlayError, match="the 5 is still to play"):
        half("15@res:15@res:w:65").step(RESERVE, 6).finish()


@pytest.mark.parametrize(
    ("position", "typed", "dice_left"),
    [
        ("15@res:15@res:w:55", "res/15 res/20", (5,)),
        ("6,14@5:15@res:w:61:rules=american", "6/off", (1,)),
        ("3,14@2:15@res:w:63:rules=american", "3/off", (6,)),
    ],
)
def test_typed_moves_take_the_fewest_and_lowest_dice(position, typed, dice_left):
    assert half(position).move(typed).dice_left == dice_left


@pytest.mark.parametrize(
    ("source", "target", "reason"),
    [
        (RESERVE, 19, "held"),
        (RESERVE, 21, "4 pips"),
        (13, 8, "no checker"),
        (6, 9, "forward"),
        (6, OFF, "one is in reserve"),
        (99, 3, "no point 99"),
    ],
)
def test_why_not(source, target, reason):
    assert reason in half("14@res,6:13@res,2@6:w:65").why_not(source, target)


def test_a_move_by_two_dice_goes_round_a_held_point():
    assert half("14@res,6:13@res,2@6:w:65").why_not(RESERVE, 14) is None


def test_given_steps_are_checked():
    with pytest.raises(IllegalPlayError, match="no 4 to play"):
        HalfPlayed(Position.parse("15@res:15@res:w:65"), (Step(RESERVE, 21, 4),))
    with pytest.raises(IllegalPlayError, match="no dice to play"):
        HalfPlayed(Position.start())
