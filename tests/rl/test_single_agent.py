import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

from aceydeucey import RuleError, rl
from aceydeucey.engine import Engine


def make(**options):
    return gymnasium.make("aceydeucey.rl:aceydeucey/AceyDeucey-v0", **options)


def test_it_passes_gymnasiums_own_check():
    check_env(make(opponent="beginner").unwrapped)


def test_the_engine_as_an_agent_beats_random_play_and_a_seed_repeats_the_game():
    env, teacher, records = make(rules="backgammon", opponent="random"), Engine("club"), []
    game = env.unwrapped.game
    for _ in range(2):
        (_, info), over = env.reset(seed=1), False
        while not over:
            for action in game.to_actions(teacher(game.position)):
                assert info["action_mask"][action] and env.unwrapped.action_masks()[action]
                _, reward, over, _, info = env.step(action)
        assert reward == game.record().games[0].points > 0
        records.append(game.record())
    assert records[0] == records[1]


@pytest.mark.parametrize(("rules", "worst"), [("european", -3), ("european,no-gammons", -1)])
def test_an_illegal_action_is_never_better_than_playing_on(rules, worst):
    env = rl.GymEnvironment(rules, opponent="random")
    env.reset(seed=1)
    _, reward, terminated, _, info = env.step(6)
    assert (reward, terminated, "is not legal" in info["illegal"]) == (worst, True, True)
    with pytest.raises(RuleError, match="call reset"):
        env.step(6)


def test_a_game_that_ends_before_the_agents_turn_is_paid_at_the_first_step():
    env = rl.GymEnvironment("backgammon", opponent="random")
    env.reset(options={"position": "1,14@off:1,14@off:b:65:rules=backgammon"})
    assert env.step(0)[1:4] == (-1, True, False)
