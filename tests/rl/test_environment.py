import copy
import pickle
import random
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from aceydeucey import HalfPlayed, Position, RuleError, Side, heuristic, parse_record, rl
from aceydeucey.cli import run
from aceydeucey.engine import Engine
from aceydeucey.rules import DOUBLE

KINDS = [
    {},
    {"rules": "american,doubles-again"},
    {"rules": "backgammon", "opponent": "beginner"},
    {"opponent": "random", "max_throws": 20},
]


def started(position="15@res:15@res:w:21", **options):
    env = rl.env(Position.parse(position).rules, **options)
    env.reset(seed=1, options={"position": position})
    return env


def finish(env):
    """Play at random to the end. Returns what each agent was last told."""
    chance, told = random.Random(0), {}
    for agent in env.agent_iter():
        seen, reward, won, stopped, _ = env.last()
        told[agent] = reward, won, stopped
        env.step(None if won or stopped else chance.choice(np.flatnonzero(seen["action_mask"])))
    return told


@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")  # once the game is over
@pytest.mark.parametrize("options", KINDS, ids=str)
def test_pettingzoos_own_tests(options):
    api_test(rl.env(**options), num_cycles=400)
    seed_test(lambda: rl.env(**options), num_cycles=100)


def test_a_seed_fixes_a_run_of_different_games():
    def games(seed):
        env, records = rl.env("backgammon", max_throws=6), []
        for each in seed, None:
            env.reset(seed=each)
            finish(env)
            records.append(str(env.record()))
        return records

    assert games(3) == games(np.int64(3))
    assert len({*games(3), *games(4)}) == 4


def test_either_side_opens_backgammon_and_never_with_a_double():
    env, openings = rl.env("backgammon"), set()
    for seed in range(300):
        env.reset(seed=seed)
        openings.add((env.position.turn, env.position.stage.dice))
    assert len(openings) == 30
    assert all(high > low for _, (high, low) in openings)


def test_sampling_is_even_among_the_legal_actions():
    env = started("15@res:15@res:w:name")
    space, mask = env.action_space("player_0"), env.observe("player_0")["action_mask"]
    space.seed(1)
    assert np.bincount([space.sample(mask) for _ in range(6000)]) == pytest.approx([1000] * 6, abs=100)
    assert space.sample() in space


def test_a_long_game_is_truncated_and_scores_nothing():
    env = rl.env(max_throws=7)
    env.reset(seed=1)
    assert finish(env) == dict.fromkeys(env.possible_agents, (0, False, True))
    assert len(env.record().games[0].lines) == 7
    with pytest.raises(RuleError, match="call reset"):
        env.step(0)


@pytest.mark.parametrize("opponent", ["club", heuristic], ids=["level", "function"])
def test_an_opponent_plays_black_as_it_would_anywhere(opponent):
    env = rl.env("backgammon", opponent=opponent)
    env.reset(seed=2)
    told, (game,) = finish(env), env.record().games
    assert game.winner is Side.BLACK
    assert told == {"player_0": (-game.points, True, False)}
    player = Engine(opponent) if opponent == "club" else opponent
    for line in game.lines:
        if line.side is Side.BLACK:
            assert line.position.apply(player(line.position)) == line.end


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_by_itself(clone):
    env = started(opponent="beginner", max_throws=12)
    env.step(*env.to_actions("res/24"))
    twin, before = clone(env), env.position
    finish(twin)
    assert env.position == before != twin.position
    finish(env)
    assert env.record() == twin.record()


def test_the_engine_can_label_any_moment():
    env, teacher = started(), Engine()
    env.step(*env.to_actions("res/24"))
    best = teacher.rank(env.position, 1)[0]
    assert teacher.value(env.position).equity == best.equity
    (action,) = env.to_actions(teacher(env.position))
    assert env.to_notation(action) == str(best.plays[0].steps[1])


@pytest.mark.parametrize(
    "slip",
    [
        lambda: rl.env(None),
        lambda: started().to_actions(5),
        lambda: rl.env().reset(options={"position": 3}),
        lambda: Engine().value("15@res:15@res:w:65"),
        lambda: Engine().rank("15@res:15@res:w:65"),
        lambda: Engine().cube_action("15@res:15@res:w:65"),
        lambda: Engine()("15@res:15@res:w:65"),
    ],
)
def test_an_argument_of_the_wrong_kind_is_named(slip):
    with pytest.raises(TypeError, match=r"is (a|not a) (Rules|Play|Position)"):
        slip()


def test_a_game_can_start_half_played():
    env, other = started(), rl.env()
    env.step(*env.to_actions("res/24"))
    assert isinstance(env.position, HalfPlayed)
    other.reset(options={"position": env.position})
    assert other.position == env.position
    twin = copy.deepcopy(other)
    twin.step(157)
    assert str(parse_record(str(twin.record())).games[0].position) == "13@res,24,23:15@res:w:name"
    assert all((other.last()[0][part] == seen).all() for part, seen in env.last()[0].items())


def test_an_observation_is_the_agents_to_keep():
    env = started()
    seen = env.observe("player_0")
    env.step(156)
    assert seen["observation"][26] == 15
    env.observe("player_0")["action_mask"][:] = 0
    env.step(157)


def test_a_whole_chain_and_a_play_are_read():
    env, chain = started(), "res/24 res/23; 66: res/19(4); 11: res/24(3) 24/23"
    assert env.to_actions(heuristic(env.position))
    for action in env.to_actions(chain):
        env.step(action)
    assert env.record().games[0].lines[0].end == Position.start().throw(2, 1).apply(chain)


def test_a_hit_is_starred_and_one_move_may_take_two_dice():
    env = started("15@res:14@res,6:w:65")
    assert env.to_notation(161) == "res/19*"
    assert env.to_actions("res/19* 19/14") == [161, 118]
    assert env.to_actions("res/14") == [160, 125]


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (161, r"action 161 \(res/19\) is not legal: .*6"),
        (4, "no double can be named now"),
        (78, "no checker"),
        *((bad, "from 0 to 161") for bad in (-1, 162, 2**70, 156.0, "res/24", None, [156])),
    ],
)
def test_an_illegal_action_is_explained_and_changes_nothing(action, message):
    env = started()
    with pytest.raises(RuleError, match=message):
        env.step(action)
    assert env.position == Position.start().throw(2, 1)
    env.step(np.array(156))


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: rl.env("greek"), "no preset or switch"),
        (lambda: rl.env(opponent="wizard"), "there is no player"),
        (lambda: rl.env(opponent=3), "an opponent is a name"),
        (lambda: rl.env(max_throws=0), "at least 1"),
        (lambda: rl.env(render_mode="rgb_array"), "ansi, human or svg"),
        (lambda: started().render(), "give env.. a render_mode"),
        (lambda: started("15@res:15@res:w:roll:cube=1"), "without the cube"),
        (lambda: started("15@off:15@res:w:won"), "the game is over"),
        (lambda: rl.env("american").reset(options={"position": Position.start()}), "plays american"),
        (lambda: started().to_actions("res/19"), "6"),
        (lambda: started().to_actions(DOUBLE), "no cube"),
    ],
)
def test_refusals(attempt, message):
    with pytest.raises(RuleError, match=message):
        attempt()


@pytest.mark.parametrize("attempt", [lambda env: env.step(0), rl.env.last, lambda env: env.position])
def test_a_game_has_to_be_begun(attempt):
    with pytest.raises(AttributeError, match="call reset"):
        attempt(rl.env())


def test_rendering(capsys):
    run(["show", "15@res:15@res:w:21"])
    shown = capsys.readouterr().out
    env = started(render_mode="human")
    assert capsys.readouterr().out == shown == started(render_mode="ansi").render() + "\n"
    env.step(156)
    assert "374 pips\n 12 11" in (moved := capsys.readouterr().out)
    assert "White is to play 1-2, and has moved res/24." in moved
    assert ElementTree.fromstring(started(render_mode="svg").render()).tag.endswith("svg")


def test_the_missing_extra_is_named():
    script = "import sys; sys.modules['gymnasium'] = None; import aceydeucey.rl"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stderr.endswith(
        "aceydeucey.rl needs PettingZoo: install aceydeucey with its rl extra, as in pip install '.[rl]'\n"
    )
