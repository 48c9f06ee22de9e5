import copy
import math
import pickle
import random
import weakref
from dataclasses import replace
from functools import cache

import pytest
from engine.twins import chain_ends
from rules.positions import random_position

import aceydeucey
from aceydeucey import HalfPlayed, Position, RuleError, Side
from aceydeucey.engine import LEVELS, Engine, expected_turns
from aceydeucey.engine.boards import throw_board
from aceydeucey.engine.kernels.board import THROWS
from aceydeucey.engine.levels import Beam
from aceydeucey.engine.weights import shipped_net
from aceydeucey.rules import EUROPEAN, Rules
from aceydeucey.simulation.bench import throws_of_games

EXPERT = Engine()
MIDDLE = "5@res,2@20,18,2@15,13,2@8,2@6:6@res,2@22,21,2@16,14,9,2@4:w"


def value(text, engine=EXPERT):
    return engine.value(Position.parse(text))


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda engine: pickle.loads(pickle.dumps(engine))])
def test_a_copy_of_a_used_engine_gives_the_same_answers(clone):
    EXPERT(Position.start().throw(6, 5))
    position = Position.parse(f"{MIDDLE}:44")
    assert clone(EXPERT).rank(position) == EXPERT.rank(position)


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_plays_its_own_first_hint_and_always_the_same(level, monkeypatch):
    # As a player, master stops looking early, which has a test of its own.
    in_full = tuple(look._replace(choices=look.plays, margin=math.inf) for look in LEVELS[level].looks)
    monkeypatch.setitem(LEVELS, level, LEVELS[level]._replace(looks=in_full))
    engine, chance = Engine(level), random.Random(level)
    for position in Position.parse(f"{MIDDLE}:21"), *(random_position(chance, EUROPEAN) for _ in range(8)):
        ranked = engine.rank(position)
        assert ranked == Engine(level).rank(position)
        assert [each.equity for each in ranked] == sorted((each.equity for each in ranked), reverse=True)
        assert len({each.position for each in ranked}) == len(ranked)
        assert engine.value(position).equity == ranked[0].equity
        for play in ranked[0].plays:
            assert engine(position) == play
            position = position.apply(play)
        assert position == ranked[0].position


@pytest.mark.parametrize(
    ("rules", "terms"),
    [
        ("european", {"cube": True, "match": 3}),
        ("european,per-checker", {"match": 9}),
        ("european,doubles-again,forfeit-throw,home-moves,no-gammons", {"cube": True}),
        ("american", {}),
        ("backgammon", {"cube": True, "match": 3}),
    ],
)
def test_it_plays_whole_games_as_any_player_does(rules, terms):
    record = aceydeucey.play(Engine("club"), aceydeucey.random_player(1), rules=rules, seed=1, **terms)
    assert record.winner is Side.WHITE


def test_a_half_played_stage_keeps_its_steps():
    half = HalfPlayed(Position.parse(f"{MIDDLE}:33")).move("8/5 8/5")
    for candidate in EXPERT.rank(half):
        assert candidate.plays[0].steps[:2] == half.steps
        assert len(candidate.plays) == 2


def test_a_play_is_worth_what_its_position_is_to_the_next_thrower():
    for dice in "65", "21":
        for candidate in EXPERT.rank(Position.parse(f"{MIDDLE}:{dice}:cube=1")):
            sign = 1 if candidate.position.turn is Side.WHITE else -1
            after = EXPERT.value(candidate.position)
            assert (candidate.equity, candidate.value) == pytest.approx(
                (sign * after.equity, sign * after.value), abs=1e-5
            )


@pytest.mark.parametrize("text", ["9,8,13@off:20,3,13@off", "8,2,1,12@off:7,2@2,12@off"])
def test_the_look_ahead_is_the_plain_average_over_the_throws(text, tmp_path):
    replace(shipped_net("european"), correction=None).save(tmp_path / "net")
    chooser = Engine(weights=tmp_path / "net")  # the correction values a reply, and does not choose it

    def brute_force(position, throws):
        if position.winner or not throws:
            return EXPERT.value(position).equity
        total = 0
        for high, low, ways in THROWS:
            signs = {
                end: 1 if end.turn is position.turn else -1 for end in chain_ends(position.throw(high, low))
            }
            best = max(signs, key=lambda end: signs[end] * chooser.value(end).equity)
            total += ways / 36 * signs[best] * brute_force(best, throws - 1)
        return total

    position = Position.parse(f"{text}:w:roll")
    evaluator = EXPERT.evaluator(position)
    for throws in (1, 2) if "20" not in text else (1,):
        outputs, _ = evaluator.ahead(throw_board(position), [Beam(190, 9.0)] * throws)
        assert outputs @ evaluator.stakes.points == pytest.approx(brute_force(position, throws), abs=1e-4)


def test_a_bear_off_is_exact():
    # Each side's one checker comes off with 12 throws in 36.
    assert value("1,14@off:3,14@off:w:roll").win == pytest.approx(0.6, abs=1e-4)
    position = Position.parse("1,14@off:7,14@off:w:roll")
    assert expected_turns(position, Side.WHITE) == pytest.approx(3, abs=1e-3)
    assert expected_turns(position, Side.BLACK) is None


def test_finished_games():
    assert value("15@off:res,14@6:w:won").outcomes == (0, 0, 1, 0, 0, 0)
    assert value("15@off:res,14@6:w:won:cube=2b").value == 6
    assert value("15@off:res,3@6,11@off:w:won:rules=american").equity == pytest.approx(4)
    assert value("15@off:15@6:w:won:match=2").value == 1
    assert value("3@6,12@off:15@6:w:dropped:cube=2w").value == 2
    with pytest.raises(RuleError, match="nothing to play: White is to throw"):
        EXPERT(Position.start())


def test_the_scoring_follows_the_switch():
    text = "1,14@off:7,14@6:w:roll"
    assert value(text).equity > 1.05
    assert value(f"{text}:rules=european,no-gammons").equity == pytest.approx(1, abs=0.03)
    assert value(f"{text}:rules=european,no-gammons").outcomes is None
    assert 11 < value("1,14@off:15@6:w:roll:rules=european,per-checker").equity < 15


def test_gammons_are_worth_nothing_when_one_point_ends_the_match():
    weights = EXPERT.evaluator(Position.parse(f"{MIDDLE}:65:match=5:score=4-3:crawford")).stakes.weights()
    assert weights[0] == weights[1] == weights[2] == pytest.approx(1)
    assert weights[4] < weights[3] == pytest.approx(-1)


@pytest.mark.parametrize("level", ["expert", "master"])
@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("13@res,20,19:13@res,22,21:w:roll:cube=1", "no-double"),
        ("1,14@off:4@6,11@off:w:roll:cube=1", "double"),
        ("1,14@off:4@6,11@off:w:doubled:cube=1", "drop"),
        ("1,14@off:3,14@off:w:doubled:cube=1", "take"),
        ("1,14@off:res,14@6:w:roll:cube=1", "no-double"),  # too good
        ("13@res,20,19:13@res,22,21:w:roll:cube=1:match=5:score=3-4", "double"),  # after the Crawford game
        ("1,14@off:4@6,11@off:w:roll:cube=1:match=5:score=4-3", "no-double"),  # nothing to gain
        ("1,14@off:4@6,11@off:w:doubled:cube=1:match=5:score=4-3", "take"),  # nothing to lose
        # The last throw of a game of backgammon: 19 throws in 36 win, and 14 do.
        ("5,2,13@off:1,14@off:w:roll:rules=backgammon:cube=1", "double"),
        ("5,3,13@off:1,14@off:w:roll:rules=backgammon:cube=1", "no-double"),
    ],
)
def test_cube_actions(level, text, action):
    assert Engine(level).cube_action(Position.parse(text)).action == action


def test_expert_values_a_close_double_as_master_does():
    """Without a look at the next two throws, it doubles here by 0.05."""
    text = "2@23,16,4@13,2@8,4@6,2@5:2@18,10,3@8,3@7,3@6,2@5,1:b:roll:rules=backgammon:cube=1"
    expert, master = (Engine(level).cube_action(Position.parse(text)) for level in ("expert", "master"))
    assert expert.take - expert.no_double == pytest.approx(master.take - master.no_double, abs=0.01)


@pytest.mark.parametrize("level", ["expert", "master"])
def test_too_good_is_told_from_not_good_enough(level):
    engine, strong = Engine(level), "4@4,4@3,2,2@1,4@off:6@20,2@19,4@15,2@2,1:w:roll:cube=1"
    for text, action, too_good in [
        (strong, "no-double", True),
        (f"{strong}:rules=european,no-gammons", "double", False),
        (f"{strong}:match=5:score=4-3", "no-double", False),
        (f"{MIDDLE}:roll:cube=1", "no-double", False),
    ]:
        advice = engine.cube_action(Position.parse(text))
        assert (advice.action, advice.too_good) == (action, too_good), text


@pytest.mark.parametrize("terms", ["cube=1", "cube=2w:match=7:score=1-2"])
def test_the_look_ahead_doubles_and_answers_at_every_throw(terms):
    """After two throws this game is as good as over, so master's worths are exact."""

    def before_throw(position):
        if position.winner:
            return master.evaluator(position).stakes.terms.pay(position.points)
        if not position.can_double:
            return thrown(position)
        return max(thrown(position), min(answers(position)))

    def answers(position):
        doubled = position.apply("double")
        return thrown(doubled.apply("take")), before_throw(doubled.apply("drop"))

    @cache
    def thrown(position):
        total = 0
        for high, low, ways in THROWS:
            ends = chain_ends(position.throw(high, low))
            total += ways / 36 * max(before_throw(end) * (1 if end.winner else -1) for end in ends)
        return total

    master = Engine("master")
    position = Position.parse(f"3,2,13@off:5,2,13@off:w:roll:rules=backgammon:{terms}")
    advice, shown = master.cube_action(position), master.evaluator(position).stakes.shown
    exact = [shown(worth) for worth in (thrown(position), *answers(position))]
    assert [advice.no_double, advice.take, advice.drop] == pytest.approx(exact, abs=1e-4)


@pytest.mark.parametrize("terms", ["", ":cube=2b", ":cube=1:match=3:score=2-0:crawford"])
def test_no_cube_advice_where_it_cannot_be_turned(terms):
    assert EXPERT.cube_action(Position.parse(f"{MIDDLE}:roll{terms}")) is None


@pytest.mark.parametrize(
    "terms", ["match=999:score=990-3:cube=1", "match=999:cube=4096w", "match=40:score=39-0"]
)
def test_any_match_has_a_value(terms):
    position = Position.parse(f"{MIDDLE}:65:{terms}")
    assert 0 <= EXPERT.rank(position)[0].value <= 1


def test_only_a_fair_resignation_is_accepted():
    beginner, gammon = Engine("beginner"), Position.parse("1,14@off:14@18,7:w:roll")
    for position in gammon, replace(gammon, turn=Side.BLACK), gammon.throw(6, 5):
        assert not beginner.accepts_resignation(position, Side.BLACK, 1)
        assert beginner.accepts_resignation(position, Side.BLACK, 3)
    assert beginner.accepts_resignation(Position.parse("1,14@off:15@6:w:61"), Side.BLACK, 2)
    assert beginner.accepts_resignation(Position.parse(f"{gammon}:match=3:score=2-0"), Side.BLACK, 1)
    assert beginner.accepts_resignation(Position.start(), Side.WHITE, 1)


def test_an_unknown_level_is_refused():
    with pytest.raises(RuleError, match="choose from beginner, casual, club, expert, master"):
        Engine("wizard")


def test_master_loses_little_by_stopping_early_and_does_less_work():
    master = Engine("master")
    throws = throws_of_games(Rules("backgammon"), 1)[:12]
    searcher = master.evaluator(throws[0]).searcher
    played = [position.apply(master(position)) for position in throws]
    choosing = searcher.valued
    losses = []
    for position, end in zip(throws, played, strict=True):
        equities = {each.position: each.equity for each in master.rank(position)}
        losses.append(max(equities.values()) - equities[end])
    assert losses.count(0) >= 10 and max(losses) < 0.03
    assert choosing < 0.7 * (searcher.valued - choosing)


def test_an_engine_lets_go_of_the_rule_sets_that_it_played_before():
    engine = Engine("beginner")
    first = weakref.ref(engine.evaluator(Position.start(Rules())).searcher)
    for rules in "no-gammons", "per-checker":
        engine.evaluator(Position.start(Rules.parse(rules)))
    assert first() is None
