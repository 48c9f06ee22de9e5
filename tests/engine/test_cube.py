import numpy as np
import pytest

from aceydeucey import Rules
from aceydeucey.engine.cube import Terms, held
from aceydeucey.engine.kernels.cube import CENTRED, MINE, THEIRS
from aceydeucey.engine.match_equity import LONGEST, MatchEquity
from aceydeucey.engine.stakes import match_equity

LEADS = np.array([0.46, 0.54]), np.array([0.5, 0.5])
TABLE = MatchEquity((0.9, 0.09, 0.01), 0.6, LEADS)


def worths(outcomes, efficiency):
    return held(np.array([outcomes]), np.array([efficiency], float), Terms().pays(1))[0]


@pytest.mark.parametrize("win", [0.3, 0.5, 0.7])
def test_single_games_follow_janowskis_formulas(win):
    efficiency, won, lost = 0.7, 1.2, 1.1
    found = worths([0.8 * win, 0.2 * win, 0, 0.9 * (1 - win), 0.1 * (1 - win), 0], efficiency)
    owned = win * (won + lost + efficiency / 2) - lost
    assert found[0, MINE] == pytest.approx(owned, abs=1e-3)
    assert found[2, THEIRS] == pytest.approx(4 * (owned - efficiency / 2), abs=4e-3)
    assert found[0, THEIRS] < found[0, CENTRED] < found[0, MINE]


@pytest.mark.parametrize(("efficiency", "take_point"), [(0, 0.25), (1, 0.2)])
def test_the_take_points_of_a_dead_and_a_live_cube(efficiency, take_point):
    assert worths([take_point, 0, 0, 1 - take_point, 0, 0], efficiency)[1, MINE] == pytest.approx(
        -1, abs=1e-3
    )


def test_the_table_by_hand():
    assert TABLE.between_games(1, 2, True) == pytest.approx(0.5 - 0.1 / 2)  # a lost gammon loses the match
    # The trailer doubles at once. The leader takes with 54%, and with 46% drops for an even last game.
    assert TABLE.between_games(1, 2, False) == pytest.approx(2 * (0.54 + 0.5) / 2 - 1)
    assert MatchEquity((1.0,), None, LEADS).between_games(2, 3, False) == pytest.approx(2 * 11 / 16 - 1)


def test_the_free_drop_in_backgammon_is_near_the_published_one():
    # The Rockwell-Kazaross table gives the leader 51.2%.
    leader = (1 + match_equity(Rules("backgammon"), True).between_games(1, 2, False)) / 2
    assert leader == pytest.approx(0.512, abs=0.004)


def test_needing_more_points_is_never_better():
    for theirs in range(2, 26):
        column = [TABLE.between_games(mine, theirs, mine == 1) for mine in range(1, 26)]
        assert column == sorted(column, reverse=True)
        assert column[theirs - 1] == 0


def test_the_curve_for_long_matches_meets_the_table():
    inside, outside = TABLE.terms(LONGEST - 8, LONGEST), TABLE.terms(LONGEST - 7, LONGEST + 1)
    assert inside.pay(1) == pytest.approx(outside.pay(1), abs=0.06)
