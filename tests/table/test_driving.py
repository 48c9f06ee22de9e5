import pytest

from aceydeucey.rules import Side
from aceydeucey.table import Action, Refused, driving

W = Side.WHITE


def test_a_forced_move_waits_for_a_person_who_wants_to_make_it(sit):
    table = sit("15@6:15@6:w:65")
    assert driving.next_due(table) == Action("forced", W)
    assert driving.next_due(table, plays_forced=lambda seat: False) is None


def test_finishing_needs_the_side_home_and_throws_without_asking(sit):
    assert driving.next_in_finish(sit("7,14@6:15@6:w:roll"), [W]) is None
    table = sit("15@6:7,14@6:w:roll")
    assert driving.next_in_finish(table, [W]) == Action("throw", W)
    with pytest.raises(Refused, match="on both sides"):
        driving.check_finish(table, list(Side))


def test_finishing_leaves_the_cube_to_the_player(sit):
    table = sit("15@6:15@6:w:roll:cube=1")
    assert driving.next_in_finish(table, [W]).phase == "throw"
    with pytest.raises(driving.FinishStopped, match="doubling matters"):
        driving.unless_doubling(Action("double", W))
    table.act(Action("double", W))
    assert not driving.can_finish(table, [W.other])
