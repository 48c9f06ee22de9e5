"""Random games a second, beside OpenSpiel's backgammon: python benchmarks/rl.py [--games N]

It needs `pip install open_spiel`. Both are driven from Python, in turns, and timed in CPU seconds.
"""

import argparse
import platform
import random
import time
from functools import partial
from importlib.metadata import version

import pyspiel

from aceydeucey import rl
from aceydeucey.simulation.estimate import Estimate

ROUNDS = 10


def ours(env, seed):
    """One game by PettingZoo's usual loop, with an observation and a mask at every step."""
    env.reset(seed=seed)
    for agent in env.agent_iter():
        seen, _, won, stopped, _ = env.last()
        env.step(None if won or stopped else env.action_space(agent).sample(seen["action_mask"]))


def open_spiel(game, _):
    """One game at its fastest: no observations, and the throws picked as evenly as the moves."""
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(random.choice(state.legal_actions()))


def games_a_second(play, seeds):
    start = time.process_time()
    for seed in seeds:
        play(seed)
    return len(seeds) / (time.process_time() - start)


def main(games):
    peer = f"OpenSpiel {version('open_spiel')}, backgammon"
    drivers = {
        peer: partial(open_spiel, pyspiel.load_game("backgammon")),
        "backgammon": partial(ours, rl.env("backgammon")),
        "european": partial(ours, rl.env("european")),
    }
    for play in drivers.values():
        play(0)  # loads the kernels
    rates = {name: [] for name in drivers}
    for first in range(ROUNDS):
        for name, play in drivers.items():
            rates[name].append(games_a_second(play, range(first, games, ROUNDS)))
    print(f"Python {platform.python_version()} on {platform.machine()}, {games:,} random games of each (95%)")
    for name, each in rates.items():
        rate = Estimate.of(each)
        ratio = Estimate.of([mine / theirs for mine, theirs in zip(each, rates[peer], strict=True)])
        beside = f", {ratio.mean:.2f} ± {ratio.spread:.2f} times OpenSpiel's" * (name == "backgammon")
        print(f"{name:30}{rate.mean:6,.0f} ± {rate.spread:,.0f} games a second{beside}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="games of each kind")
    main(max(ROUNDS, parser.parse_args().games))
