"""Which claims a reason tells. `test_claims.py` holds each claim to the board."""

import pickle
from dataclasses import replace
from functools import cache

import pytest
from reasons.decisions import Decisions, Games, decisions
from reasons.fitting import fitted, tabulated
from reasons.measures import Reading, measured, reading

from aceydeucey.coach.claims.claim import Claim
from aceydeucey.coach.claims.end import End
from aceydeucey.coach.claims.weights import Weighed, weigh
from aceydeucey.coach.coach import coach_at
from aceydeucey.coach.reasons import chain_reason, claims_told, hint_reason
from aceydeucey.engine import expected_turns
from aceydeucey.rules import HalfPlayed, Position, Side, read_chain

BEHIND_A_WALL = "2@22,4@21,5@20,3@18,17:3@res,20,19,2@13,2@12,2@11,2@10,2@9:w:21"
JUMPS = (
    "20/18 20/19; 11: 20/19 18/17(3); 66: 17/11(4)",
    "20/18 18/17; 66: 17/11(2) 11/5* 11/5; 11: 22/21(2) 21/20(2)",
)


def option(position, play):
    position = Position.parse(position)
    return coach_at("expert").valued(position, read_chain(position, play).plays)


def reason(position, better, other):
    return chain_reason(option(position, better), option(position, other), "yours")


@pytest.mark.parametrize(
    ("position", "better", "other", "topic", "opening"),
    [
        (
            BEHIND_A_WALL,
            *JUMPS,
            "escape",
            "It names 1-1, not 6-6. It jumps 4 checkers over the opposing wall",
        ),
        ("24,2@13,12@6:7,14@3:w:61:rules=backgammon", "24/18* 18/17", "13/7 13/12", "hit", "It hits on 18,"),
        (
            "2,1,13@off:15@6:w:name",
            "11: 1/off; 66: -",
            "33: -; 44: -",
            "home",
            "It names 1-1, not 3-3. It has",
        ),
        ("2@1,13@off:15@6:w:name", "11: 1/off(2)", "22: -; 55: -", None, "It wins the game at once; yours"),
        (
            "8,7,13@6:24,14@3:w:21:rules=backgammon",
            "8/6 7/6",
            "8/7 6/4",
            "shots",
            "It leaves the opponent no throw that hits; yours leaves 14 in 36.",
        ),
    ],
)
def test_a_reason_leads_with_what_matters(position, better, other, topic, opening):
    told = reason(position, better, other)
    assert str(told).startswith(opening)
    assert told.topic == topic


def test_a_missed_hit_is_told_though_other_claims_weigh_more():
    pile, wall, hit = Claim("piles", "points"), Claim("wall", "points"), Claim("hits", "hitting")
    found = [Weighed(0.02, pile), Weighed(0.01, wall)]
    assert claims_told([*found, Weighed(0.004, hit)], 0.08) == [pile, hit]
    assert claims_told([*found, Weighed(0.001, hit)], 0.08) == [pile, wall]


def test_two_plays_that_both_win_need_no_other_reason():
    told = reason("4@6,11@off:1,14@off:w:name", "66: 6/off(4)", "11: -; 66: 6/off(4)")
    assert str(told) == "It wins the game at once, and so does yours."


def test_a_reason_marks_the_wall_and_the_checkers_behind_it():
    told = pickle.loads(pickle.dumps(reason(BEHIND_A_WALL, *JUMPS)))
    assert told.better.opposing == {12, 13, 14, 15, 16}
    for play in told.better, told.other:
        assert play.own >= {point for point in range(17, 25) if play.end.white[point]}


def test_a_hint_in_mid_throw_takes_no_credit_for_moves_already_made():
    start = Position.parse("20,8,2@7,3@6,2@5,2@4,2@3,2@2:24,5@2,9@1:w:51")
    half = HalfPlayed(start).move("6/1*")
    for hinted in coach_at("expert").hint(half):
        assert "hits" not in str(hinted.reason)
    made = option("24,19,13@6:7,14@3:w:61:rules=backgammon", "24/18* 19/18")
    assert str(hint_reason(made, made, close=True)).startswith("It hits on 18. It also makes the 18 point.")
    half_made = replace(made, made=made.plays[0].steps[:1])
    assert str(hint_reason(half_made, half_made, close=True)) == (
        "It makes the 18 point. The next best is nearly as good."
    )


def test_a_play_that_wins_less_often_but_more_points_is_not_called_the_same():
    play = option("15@res:15@res:w:65:rules=american", "res/14")
    better, other = replace(play, win=0.4, worth=1.5), replace(play, win=0.5, worth=0.25)
    assert str(chain_reason(better, other, "yours")).endswith(
        "it is worth +1.50 points, against +0.25 for yours."
    )


def test_gammons_are_named_where_they_make_the_difference():
    better, other = (option(BEHIND_A_WALL, play) for play in JUMPS)
    other = replace(other, win=0.5, gammons=(0.1, 0.3))

    def told(**figures):
        return str(chain_reason(replace(better, **figures), other, "yours"))

    assert told(win=0.5, gammons=(0.2, 0.3)).endswith("it wins one in 20% of games, against 10%.")
    assert told(win=0.5, gammons=(0.1, 0.2)).endswith("it loses one in 20% of games, against 30%.")
    assert "gammon" not in told(win=0.6, gammons=(0.2, 0.3))


@pytest.fixture(scope="module")
def judged(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    return cache(
        lambda rules, games: decisions(Games(rules, "beginner", range(300_000, 300_000 + games)), folder)
    )


@pytest.mark.parametrize(("rules", "games"), [("european", 3), ("american", 3), ("backgammon", 4)])
def test_the_claims_mostly_agree_with_the_engine_in_games_that_the_fit_has_not_seen(judged, rules, games):
    readings = [reading(error) for error in judged(rules, games).errors if error.made.loss > 0.04]
    assert len(readings) > 20
    assert sum(each.concrete for each in readings) > 0.9 * len(readings)
    assert sum(each.balance > 0 for each in readings) > 0.75 * len(readings)


def test_the_fit_finds_weights_that_the_coach_reads_as_it_meant_them(judged):
    errors = [error for error in judged("european", 3).errors if not error.best.end.winner]
    weights = fitted(tabulated(errors), passes=300)

    def miss(error):
        for_best, for_made = weigh(End(error.best), End(error.made), weights)
        return sum(it.worth for it in for_best) - sum(it.worth for it in for_made) - error.made.loss

    assert sum(miss(error) ** 2 for error in errors) < 0.05 * sum(error.made.loss**2 for error in errors)


def test_the_measures_tell_good_claims_from_bad(judged):
    found = Decisions(judged("european", 3).errors, 10)
    right = measured(found, lambda error: Reading(True, error.made.loss))
    assert set(right.values()) == {"100.0% ± 0.0%"}
    wrong = measured(found, lambda error: Reading(False, -1 - error.made.win))
    assert [float(figure.partition("%")[0]) < 20 for figure in wrong.values()] == [True] * 4


@pytest.mark.parametrize("turn", ["w", "b"])
def test_the_cube_counts_a_side_at_home_in_turns(turn):
    position = Position.parse(f"9,7,3@5,10@off:3@1,3@4,9@off:{turn}:roll:cube=1")
    reason = str(coach_at("expert").hint(position)[0].reason)
    assert f"a bear-off that needs {expected_turns(position, Side.BLACK):.1f} turns" in reason
    assert "31 pips to go" in reason
