"""Measure the rules library and the heuristic: python benchmarks/rules.py [--games N]"""

import argparse
import math
import platform
import statistics
import subprocess
import sys
import time

import aceydeucey
from aceydeucey import HalfPlayed, Side, heuristic, random_player

RANDOM_GAMES = 100
STARTS = 15


def seconds(action, clock=time.perf_counter):
    start = clock()
    action()
    return clock() - start


def wilson(wins, games, z=1.96):
    """Return the 95% interval of a win rate."""
    centre = (wins + z * z / 2) / (games + z * z)
    half = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return centre - half, centre + half


def random_games():
    times, records = [], []
    for seed in range(RANDOM_GAMES):
        start = time.process_time()
        records.append(aceydeucey.play(random_player(2 * seed), random_player(2 * seed + 1), seed=seed))
        times.append(time.process_time() - start)
    mean, margin = statistics.mean(times), 1.96 * statistics.stdev(times) / math.sqrt(len(times))
    low, high = 1 / (mean + margin), 1 / (mean - margin)
    print(f"random games: {1 / mean:.1f} a CPU second (95%: {low:.1f} to {high:.1f})")
    return records


def next_steps(records):
    stages = [stage for record in records for line in record.games[0].lines for stage in line.stages()]
    times = sorted(
        1000 * seconds(HalfPlayed(position, play.steps[:made]).next_steps, time.process_time)
        for position, play in stages
        for made in range(len(play.steps))
    )
    print(
        f"next legal steps, CPU time: median {statistics.median(times):.2f} ms, "
        f"99.9% under {times[len(times) * 999 // 1000]:.2f} ms, of {len(times):,} half-played stages"
    )


def start_up():
    def median_run(*arguments):
        def run():
            subprocess.run([sys.executable, *arguments], check=True, capture_output=True)

        return statistics.median(seconds(run) for _ in range(STARTS))

    moves = median_run("-m", "aceydeucey", "moves", "15@res:15@res:w:65", "--json")
    bare = median_run("-c", "pass")
    print(f"moves, start to finish: {moves:.3f} s, {moves / bare:.1f} times a bare Python ({bare:.3f} s)")


def heuristic_against_random(games):
    slowest = wins = 0

    def timed(position):
        nonlocal slowest
        start = time.perf_counter()
        play = heuristic(position)
        slowest = max(slowest, time.perf_counter() - start)
        return play

    for seed in range(games):
        wins += aceydeucey.play(timed, random_player(games + seed), seed=seed).winner is Side.WHITE
    low, high = wilson(wins, games)
    print(f"heuristic against random: wins {wins / games:.1%} of {games} (95%: {low:.1%} to {high:.1%})")
    print(f"heuristic's slowest answer: {slowest:.2f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="games of the heuristic against random play")
    games = parser.parse_args().games
    print(f"Python {platform.python_version()} on {platform.machine()}, european rules")
    next_steps(random_games())
    start_up()
    heuristic_against_random(games)
