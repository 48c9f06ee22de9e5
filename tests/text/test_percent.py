import pytest

from aceydeucey.rules.wording import fill
from aceydeucey.text import say


@pytest.mark.parametrize(
    ("chance", "fine", "coarse"),
    [
        (0.0, "0.0%", "0%"),
        (0.0004, "<0.1%", "<1%"),
        (0.004, "0.4%", "<1%"),
        (0.006, "0.6%", "1%"),
        (0.5, "50.0%", "50%"),
        (0.996, "99.6%", ">99%"),
        (0.9996, ">99.9%", ">99%"),
        (1 - 1e-12, "100.0%", "100%"),
        (1.0, "100.0%", "100%"),
    ],
)
def test_only_what_is_certain_reads_as_certain(chance, fine, coarse):
    assert fill("{win:.1%} {win:.0%}", {"win": chance}) == f"{fine} {coarse}"


def test_a_figure_that_rounds_to_nothing_has_no_minus():
    assert "+0.000 points" in say("coach.valuation", side="White", win=0.5, equity=-0.0001)
