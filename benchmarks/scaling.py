"""What a second core gives: python benchmarks/scaling.py [duel] [rollout] [train] [--size X] [--repeats N]

Each command is timed whole, start-up included: held to one core, on two, and as two independent processes
with a core and half of the games each, which is what this machine can give. It needs Linux, and quiet.
"""

import argparse
import os
import platform
import subprocess
import sys
import tempfile
import time
from functools import partial

import numpy as np
from threadpoolctl import threadpool_limits

from aceydeucey import Rules
from aceydeucey.engine.weights import shipped_net
from aceydeucey.simulation.estimate import Estimate
from aceydeucey.training.learner import learn
from aceydeucey.training.optimiser import ROTATE_EVERY, Optimiser
from aceydeucey.training.run import BATCH, GAMES_A_ROUND, GAMES_A_TASK, TRACE
from aceydeucey.training.selfplay import self_play

# The arguments, and enough games that start-up counts for little.
COMMANDS = {
    "duel": (["expert", "club"], 400),
    "rollout": (["15@res:15@res:w:65"], 400),
    # Each switch would first build its own bear-off table.
    "train": (["run", "--from", "shipped", "--part", "net", "--switches", "0"], 30_720),
}


def seconds(command, games, *core_sets):
    """The time until all have finished: one process on each set of cores, with the games shared out."""
    arguments = [command, *COMMANDS[command][0], f"--games={games // len(core_sets)}"]
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        processes = [
            subprocess.Popen(
                [sys.executable, "-m", "aceydeucey", *arguments, f"--seed={seed}"],
                cwd=tempfile.mkdtemp(dir=folder),
                stdout=subprocess.DEVNULL,
                preexec_fn=partial(os.sched_setaffinity, 0, cores),
            )
            for seed, cores in enumerate(core_sets)
        ]
        if {process.wait() for process in processes} != {0}:
            sys.exit(f"{command} failed")
        return time.perf_counter() - start


def ratio(slow, fast):
    return str(Estimate.of([one / other for one, other in zip(slow, fast, strict=True)])).lstrip("+")


def scaling(command, size, repeats):
    first, second = sorted(os.sched_getaffinity(0))[:2]
    games = 4 * max(1, round(COMMANDS[command][1] * size / 4))
    seconds(command, 4, {first})  # compiles the kernels, if need be
    ways = [{first}], [{first, second}], [{first}, {second}]
    one, two, apart = zip(
        *([seconds(command, games, *way) for way in ways] for _ in range(repeats)), strict=True
    )
    print(
        f"{command}, {games:,} games: one core plays {games / np.mean(one):,.1f} a second. Two cores give "
        f"{ratio(one, two)} times that, and two independent processes {ratio(one, apart)}",
        flush=True,
    )


def training_round():
    """What limits `train` on many cores: the learner's share of a round, and the bytes that travel."""
    net, rules, optimiser = shipped_net("european"), Rules(), Optimiser()
    weights = net.weights.copy()
    playing = learning = 0
    with threadpool_limits(1):
        learn(weights, optimiser, {rules: self_play(weights, rules, 1, TRACE, 0).samples}, 1e-6, BATCH)
        optimiser.state["steps"] += ROTATE_EVERY  # its first steps cost more
        for seed in range(rounds := 8):
            start = time.process_time()
            samples = self_play(weights, rules, GAMES_A_ROUND, TRACE, seed).samples
            played = time.process_time()
            learn(weights, optimiser, {rules: samples}, 1e-6, BATCH)
            playing, learning = playing + played - start, learning + time.process_time() - played
    print(
        f"a round of train: {playing / rounds:.2f} s of play and {learning / rounds:.2f} s of learning, "
        f"so at most {1 + playing / learning:.1f} times one core\n"
        f"  {GAMES_A_ROUND // GAMES_A_TASK} copies of {weights.nbytes / 1e6:.1f} MB of weights go out, "
        f"and {samples.nbytes / 1e6:.1f} MB of samples come back"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commands", nargs="*", help="duel, rollout or train (default: all three)")
    parser.add_argument("--size", type=float, default=1.0, help="scales the number of games")
    parser.add_argument("--repeats", type=int, default=3, help="runs of each, for the 95%% intervals")
    options = parser.parse_args()
    if set(options.commands) - set(COMMANDS) or len(os.sched_getaffinity(0)) < 2:
        parser.error("this measures duel, rollout and train, and needs two cores")
    print(f"Python {platform.python_version()} on {platform.machine()}, european rules")
    for name in options.commands or COMMANDS:
        scaling(name, options.size, options.repeats)
        if name == "train":
            training_round()
