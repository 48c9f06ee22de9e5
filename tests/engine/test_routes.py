"""One position has one value, by whichever way it is asked for."""

import random

import pytest

import aceydeucey
from aceydeucey import HalfPlayed, Play, Position
from aceydeucey.engine import Engine
from aceydeucey.rules import StageKind

NAMINGS = [
    "24,3,5@2,8@1:res,3@16,14,2@9,2@8,2@7,2@6,2@4:w:name",
    "6,4@5,2@4,3@2,5@1:9,6,2,1,11@off:b:name",
    "18,5@2,9@off:res,2@24,22,20,18,17,2@16,2@5,2@2,2@1:w:name",
    "4@6,3@5,2@3,3@2,3@1:5@6,4@4,2@1,4@off:w:name:rules=european,home-moves:cube=1",
]


@pytest.mark.parametrize("level", ["expert", "master"])
@pytest.mark.parametrize("text", NAMINGS)
def test_a_naming_is_worth_its_best_double(level, text):
    engine, position = Engine(level), Position.parse(text)
    doubles = [engine.value(position.apply(Play(named=die))) for die in range(1, 7)]
    best = max(doubles, key=lambda each: each.equity if each.value is None else each.value)
    assert engine.value(position).equity == pytest.approx(best.equity, abs=1e-6)


def moments_of(position, plays):
    """Every later moment of a chain: each stage, and each step within it."""
    for play in plays:
        if position.stage.kind is not StageKind.NAME:
            half = HalfPlayed(position)
            for step in play.steps[:-1]:
                yield (half := half.step(step.source, step.die))
        position = position.apply(play)
        if position.stage.in_chain:
            yield position


@pytest.mark.parametrize(("level", "count"), [("expert", 40), ("master", 2)])
@pytest.mark.parametrize("rules", ["european", "european,standard-bearoff"])
def test_a_long_chain_keeps_its_value_at_every_step_in_weak_games(level, count, rules):
    engine, chance = Engine(level), random.Random(rules)
    games = (
        aceydeucey.play(aceydeucey.heuristic, aceydeucey.random_player(seed), rules=rules, seed=seed).games[0]
        for seed in range(4)
    )
    throws = [line.position for game in games for line in game.lines]
    long = [each for each in throws if each.stage.is_double or each.stage.dice == (2, 1)]
    for position in chance.sample(long, count):
        best = engine.rank(position, 1)[0]
        for moment in moments_of(position, best.plays):
            assert engine.value(moment).equity == pytest.approx(best.equity, abs=0.02), position


def test_master_lists_as_many_plays_as_are_asked_for():
    ranked = Engine("master").rank(Position.start("backgammon").throw(4, 2), 12)
    assert len({each.position for each in ranked}) == 12
    assert ranked == sorted(ranked, key=lambda each: -each.equity)


@pytest.mark.parametrize("level", ["club", "expert", "master"])
def test_a_blocked_double_is_not_named_for_the_sake_of_its_complement(level):
    for text in "4@6,11@off:1,14@off:w:name", "4@6,2,1,9@off:1,14@off:w:21":
        best = Engine(level).rank(Position.parse(text), 1)[0]
        assert [play.named for play in best.plays if play.named] == [6]
