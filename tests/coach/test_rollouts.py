import json

import pytest

from aceydeucey.cli import run
from aceydeucey.coach.coach import coach_at
from aceydeucey.coach.rollouts import Comparison
from aceydeucey.rules import Position, Side
from aceydeucey.rules.stakes import CubeRules
from aceydeucey.simulation.playout import Start, play_out
from aceydeucey.simulation.rollout import LEAST_GAMES, Rollout

CONTACT = "13,8,3@6,3@5,3@4,2@3,2@2:18,3@6,3@5,3@4,3@3,2@2:w"


def rolled(text, **options):
    """Roll out in this process, as one worker would."""
    comparison, trials = Comparison.of(Position.parse(text), 1, **options), []
    for batch in comparison.rollout.batches():
        trials += comparison.rollout.play(batch)
        if (standing := comparison.rollout.standing(trials)).done:
            return comparison.report(standing)
    raise AssertionError("the batches ran out")


def values(report):
    return {option["play"]: option["value"] for option in report["options"]}


def test_a_seed_gives_the_same_result_on_any_number_of_cores():
    rollout = Comparison.of(Position.parse(f"{CONTACT}:62"), 5, top=2, games=20).rollout
    one, two = (list(rollout.run(processes)) for processes in (1, 2))
    assert one == two
    assert [standing.games for standing in one] == [8, 16, 20]
    assert [standing.done for standing in one] == [False, False, True]
    assert one[-1].outcomes[0].worth.spread > 0


def test_a_short_rollout_does_not_call_a_wide_gap_close():
    conclusion = rolled("6,5,4,3,11@off:6,2,1,12@off:w:roll:rules=backgammon:cube=1", games=8)["conclusion"]
    assert conclusion.endswith("should be taken. That is after only 8 games each, too few to be sure.")


def test_starts_share_their_dice():
    start = Start(Position.parse(f"{CONTACT}:roll"))
    trials = Rollout((start, start), Side.WHITE, 1).play(range(4))
    assert all(one == other for one, other in trials)
    assert len({trial[0] for trial in trials}) == 4


def test_the_two_sides_see_one_game():
    start = Start(Position.parse(f"{CONTACT}:roll:cube=1"))
    (white, white_wins), (black, black_wins) = (play_out(start, side, "seed") for side in Side)
    assert (white + black, white_wins + black_wins) == pytest.approx((0, 1))


def test_luck_is_cancelled():
    # Each side needs a 6, and White throws first.
    (option,) = rolled("6,14@off:6,14@off:w:roll", games=16)["options"]
    hit = 12 / 36  # a 6, or the 1-1 whose complement is 6-6
    assert option["win"] == pytest.approx(hit / (1 - (1 - hit) ** 2), abs=0.001)
    assert option["interval"] < 0.002


def test_the_cube_is_played():
    # White wins 27 times in 36, and otherwise loses.
    report = rolled("6,14@off:1,14@off:w:roll:rules=backgammon:cube=1", games=16)
    assert values(report) == pytest.approx(
        {"no double": 0.5, "double, take": 1, "double, drop": 1}, abs=0.001
    )
    assert report["conclusion"].startswith("Double")


def test_a_cube_that_is_owned_is_turned_later_in_the_game():
    # White misses 9 times in 36. Black then wins 34 times in 36, or cashes if it owns the cube.
    text = "6,14@off:4,14@off:w:roll:rules=backgammon:cube=1"
    report = rolled(text.replace("cube=1", "cube=2b"), games=16)
    assert values(report) == pytest.approx({"throw": 2 * (27 / 36 - 9 / 36)}, abs=0.001)
    cubeless = rolled(text.removesuffix(":cube=1"), games=16)
    assert values(cubeless) == pytest.approx({"throw": 27 / 36 - 9 / 36 * 32 / 36}, abs=0.001)


def test_the_match_score_is_played():
    # After a take, this game decides the match.
    report = rolled("6,14@off:1,14@off:w:doubled:rules=backgammon:cube=1:match=5:score=3-3", games=16)
    assert values(report)["take"] == pytest.approx(9 / 36, abs=0.001)
    assert 0.25 < values(report)["drop"] < 0.4
    assert report["options"][0]["play"] == "drop"


def test_under_the_jacoby_rule_a_gammon_counts_only_once_the_cube_is_turned():
    gammon = "2@1,13@off:15@13:w:{}:rules=backgammon:cube={}"
    usual, jacoby = (
        rolled(gammon.format("roll", 1), games=8, cube_rules=CubeRules(it)) for it in (False, True)
    )
    assert values(usual) == pytest.approx({"no double": 2, "double, take": 4, "double, drop": 1})
    assert values(jacoby) == pytest.approx({"no double": 1, "double, take": 4, "double, drop": 1})
    assert "too good" in usual["conclusion"].lower() and jacoby["conclusion"].startswith("Double")
    for cube, points in (1, 1), ("2b", 4):  # the play itself ends the game
        report = rolled(gammon.format(65, cube), games=8, cube_rules=CubeRules(jacoby=True))
        assert values(report) == {"1/off(2)": points}


def test_without_the_crawford_rule_a_rollout_plays_for_what_the_review_does():
    text = "6,14@off:1,14@off:w:doubled:rules=backgammon:cube=1:match=5:score=3-1"
    found = []
    for cube_rules in CubeRules(), CubeRules(crawford=False):
        hinted = coach_at("expert", cube_rules).hint(Position.parse(text))
        found.append(values(rolled(text, games=8, cube_rules=cube_rules)))
        assert found[-1] == pytest.approx({it.text: (1 + it.worth) / 2 for it in hinted}, abs=0.001)
    assert found[1]["drop"] > found[0]["drop"] + 0.015  # the trailer can double at once in the next game


def test_it_stops_early_once_the_order_is_clear():
    report = rolled("4@6,11@off:1,14@off:w:name", plays=["33: -; 44: -", "66: 6/off(4)"], within=1e-9)
    assert (report["games"], report["clear"]) == (LEAST_GAMES, True)
    assert [option["play"] for option in report["options"]] == ["66: 6/off(4)", "33: -; 44: -"]


def test_it_goes_on_until_the_interval_is_as_narrow_as_was_asked():
    wide = rolled(f"{CONTACT}:roll", games=LEAST_GAMES)["options"][0]["interval"]
    report = rolled(f"{CONTACT}:roll", within=0.8 * wide)
    assert report["games"] > LEAST_GAMES
    assert report["options"][0]["interval"] <= 0.8 * wide + 1e-6


def test_the_command(capsys):
    arguments = [
        "rollout",
        f"{CONTACT}:62",
        "--play",
        "13/7* 8/6",
        "--play",
        "13/5",
        "--games",
        "8",
        "--seed",
        "3",
    ]
    assert run([*arguments, "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert run(arguments) == 0
    text = capsys.readouterr().out
    assert (report["games"], len(report["options"])) == (8, 2)
    assert all(f"{option['value']:+.3f} ± {option['interval']:.3f}" in text for option in report["options"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["15@off:15@6:w:won"], "the game is over"),
        (["15@res:15@res:w:roll", "--play", "res/14"], "no plays to compare"),
        (["15@res:15@res:w:55", "--play", "res/20(4)"], "stops short"),
        (["15@res:15@res:w:65", "--play", "res/13"], "12"),
        (["15@res:15@res:w:65", "--top", "9"], "at most 8"),
        (["15@res:15@res:w:65", "--within", "nan"], "from 0.001 to 1"),
    ],
)
def test_refusals(arguments, cause, capsys):
    assert run(["rollout", *arguments]) == 2
    assert cause in capsys.readouterr().err
