"""The kernels play the environment's games. Here the rules follow each one, a step at a time."""

import random
from dataclasses import replace

import numpy as np
import pytest
from rules.positions import RULE_SETS, random_position

from aceydeucey import HalfPlayed, Play, Position, Side, parse_record, rl
from aceydeucey.engine.boards import rule_flags
from aceydeucey.rules import StageKind
from aceydeucey.rules.stage import ROLL

AGENTS = {Side.WHITE: "player_0", Side.BLACK: "player_1"}
WAYS_OF_MOVING = list({rule_flags(rules): rules for rules in reversed(RULE_SETS)}.values())


def check_moment(env):
    """Hold what both agents see against the rules, and return the legal actions."""
    now = env.position
    position = now.position if isinstance(now, HalfPlayed) else now
    turn, naming = position.turn, position.stage.kind is StageKind.NAME
    half = None if naming else now if isinstance(now, HalfPlayed) else HalfPlayed(now)
    legal = list(range(6)) if naming else sorted(6 * step.source + step.die - 1 for step in half.next_steps())
    assert legal
    assert env.agent_selection == AGENTS[turn]
    for side, agent in AGENTS.items():
        seen = env.observe(agent)
        assert np.flatnonzero(seen["action_mask"]).tolist() == (legal if side is turn else []), now
        assert seen["observation"][:54].tolist() == [*now.checkers(side), *now.checkers(side.other)]
        dice = [die for die in range(1, 7) for _ in range(seen["observation"][53 + die])]
        if position.stage.is_double:
            assert dice == list(half.dice_left[: len(half.plays()[0].steps) - len(half.steps)]) or any(
                half.position.apply(play).winner for play in half.plays()
            )
        else:
            assert dice == ([] if naming else sorted(half.dice_left))
        assert seen["observation"][63] == (side is turn)
    return legal


def play_on(env, chance, steps):
    for _ in range(steps):
        if any(env.terminations.values()):
            return
        action = chance.choice(check_moment(env))
        text = env.to_notation(action)
        (read,) = env.to_actions(text)
        # Where either die would bear a checker off, the notation does not say which.
        assert read == action or (text.endswith("/off") and read < action and env.to_notation(read) == text)
        env.step(action)


@pytest.mark.parametrize("rules", WAYS_OF_MOVING, ids=str)
def test_masks_and_observations_from_unlikely_positions(rules):
    env, chance = rl.env(rules), random.Random(str(rules))
    for number in range(18):
        position = random_position(chance, rules)
        if number % 3:
            position = replace(position, stage=ROLL).throw(
                *chance.choice([(2, 1), (chance.randint(1, 6),) * 2])
            )
        env.reset(seed=number, options={"position": position})
        play_on(env, chance, 12)


@pytest.mark.parametrize("rules", ["european", "american,doubles-again", "backgammon"])
def test_a_whole_game_is_scored_and_recorded_as_the_rules_have_it(rules):
    env = rl.env(rules)
    env.reset(seed=1)
    play_on(env, random.Random(1), 5000)
    (game,) = parse_record(str(env.record())).games
    assert game.position == env.position
    assert env.rewards == {AGENTS[game.winner]: game.points, AGENTS[game.winner.other]: -game.points}


def started(position):
    env = rl.env(Position.parse(position).rules)
    env.reset(seed=1, options={"position": position})
    return env


@pytest.mark.parametrize(
    ("position", "dice", "complement", "naming", "throw"),
    [
        ("15@res:15@res:w:65", [0, 0, 0, 0, 1, 1], 0, 0, 0),
        ("15@res:15@res:w:21", [1, 1, 0, 0, 0, 0], 0, 1, 0),
        ("15@res:15@res:w:name", [0, 0, 0, 0, 0, 0], 0, 1, 0),
        ("15@res:15@res:w:33", [0, 0, 4, 0, 0, 0], 1, 0, 0),
        ("15@res:15@res:w:n33", [0, 0, 4, 0, 0, 0], 1, 0, 1),
        ("15@res:15@res:w:c44r", [0, 0, 0, 4, 0, 0], 0, 0, 1),
        ("2@3,4,12@off:15@res:w:n33", [0, 0, 2, 0, 0, 0], 1, 0, 0),
    ],
)
def test_both_agents_see_what_is_left_of_the_chain(position, dice, complement, naming, throw):
    env = started(position)
    for agent in env.agents:
        assert env.observe(agent)["observation"][54:63].tolist() == [*dice, complement, naming, throw]


def test_a_blocked_double_can_be_named_and_takes_no_further_step():
    env = started("15@res:13@res,2@6:w:name")
    env.step(5)
    assert str(env.position.stage) == "c11"
    assert [env.to_notation(action) for action in check_moment(env)] == ["res/24"]


def test_a_side_that_is_shut_out_never_acts():
    env = started("bar,14@2:3@13,2@6,2@5,2@4,2@3,2@2,2@1:w:roll")
    assert env.agent_selection == "player_1"
    assert env.record().games[0].lines[0].plays[0] == Play()


@pytest.mark.parametrize(
    ("position", "points"),
    [
        ("1,14@off:14@6,off:w:61", 1),
        ("1,14@off:15@6:w:61", 2),
        ("1,14@off:14@6,res:w:61", 3),
        ("1,14@off:9@6,6@off:w:61:rules=american", 9),
    ],
)
def test_the_reward_is_the_score(position, points):
    env = started(position)
    env.step(*env.to_actions("1/off"))
    assert env.rewards == {"player_0": points, "player_1": -points}
