"""Measure the coach: its speed, its rollouts' intervals, the levels' ratings, and luck against skill.

python benchmarks/coach.py [speed] [sharing] [intervals] [words] [luck] [puzzles] [--scale N]

With no part named it runs all but `words`, which calibrates them. `--scale` multiplies the samples.
"""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from dataclasses import replace
from functools import cache
from itertools import pairwise
from pathlib import Path
from statistics import fmean, median, stdev

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from server.people import Browser
from server.servers import command as serve

import aceydeucey
from aceydeucey.coach.coach import coach_at
from aceydeucey.coach.rating import Rating
from aceydeucey.coach.review import review_game
from aceydeucey.coach.rollouts import Comparison
from aceydeucey.coach.shipped import starters
from aceydeucey.engine import LEVELS, Engine, warm_up
from aceydeucey.rules import Position, Side
from aceydeucey.rules.board import OFF, arrange
from aceydeucey.rules.stage import ROLL
from aceydeucey.simulation.estimate import Estimate
from aceydeucey.simulation.playout import Start
from aceydeucey.simulation.rollout import LEAST_GAMES, Rollout
from aceydeucey.simulation.workers import cores, workers

engine = cache(Engine)
THROWS = [(high, low, (1 + (high != low)) / 36) for high in range(1, 7) for low in range(1, high + 1)]


def game_of(level, seed, cube=False):
    return aceydeucey.play(engine(level), engine(level), seed=seed, cube=cube)


def timed(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def command(*arguments):
    subprocess.run(
        [sys.executable, "-m", "aceydeucey", *map(str, arguments)], check=True, capture_output=True
    )


def speed(pool, scale):
    record = min(
        (game_of("club", seed) for seed in range(12)), key=lambda it: abs(len(it.games[0].lines) - 90)
    )
    lines = record.games[0].lines
    for level in "expert", "master":
        seconds = [
            timed(coach_at(level).hint, line.position) for line in lines[:: 1 if level == "expert" else 3]
        ]
        print(f"a hint and its reasons, {level}: mean {fmean(seconds):.3f} s, worst {max(seconds):.2f} s")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "game.txt")
        file.write_text(str(record), "utf-8")
        for level in "expert", "master":
            seconds = timed(command, "review", file, "--level", level)
            print(f"`aceydeucey review` of {len(lines)} throws, {level}, start-up included: {seconds:.1f} s")
    middle = next(line.position for line in lines[35:] if len(line.position.plays()) > 3)
    for name, position in ("one position", replace(middle, stage=ROLL)), ("three plays", middle):
        rollout, start = Comparison.of(position, 1).rollout, time.perf_counter()
        # Stopping at a clear order would flatter the time, so this waits for the intervals.
        for standing in replace(rollout, games=20_000).run():
            if standing.games >= LEAST_GAMES and all(it.worth.spread <= 0.02 for it in standing.outcomes):
                break
        print(f"rollout of {name} to ±0.02: {time.perf_counter() - start:.1f} s, {standing.games} games")


def sharing(pool, scale):
    """Time the game's own engine, through the server, alone and then beside as many rollouts as may run."""
    thrown = [line.position for line in game_of("club", 1).games[0].lines]

    def think():
        seconds = [timed(lambda text: page.ok("analysis", position=text), str(it)) for it in thrown]
        return f"median {1000 * median(seconds):.0f} ms, worst {1000 * max(seconds):.0f} ms"

    with (
        tempfile.TemporaryDirectory() as home,
        serve(home, "serve", "--port", "0", "--no-browser") as server,
        ExitStack() as stack,
    ):
        api = stack.enter_context(Browser(server.url))
        api.join(server.link)
        page = stack.enter_context(api.page())
        think()
        print(f"an answer from the game's engine, alone: {think()}")
        for _ in range(2):
            asked = page.start("rollout", position="15@res:15@res:w:11")
            while not ((news := page.receive("progress"))["id"] == asked and news["value"]):
                pass
        print(f"  beside two rollouts: {think()}")


@cache
def ends_of(position):
    """Every end of a chain, by the rules alone."""
    if not position.stage.in_chain:
        return frozenset([position])
    return frozenset().union(*(ends_of(position.apply(play)) for play in position.plays()))


def exact_win(position):
    """The thrower's chance with perfect play by both sides, by value iteration over every position."""
    choices, waiting = {}, [position]
    while waiting:
        if (at := waiting.pop()) not in choices and not at.winner:
            choices[at] = [(chance, ends_of(at.throw(high, low))) for high, low, chance in THROWS]
            waiting += {end for _, ends in choices[at] for end in ends}
    number = {at: index for index, at in enumerate(choices)}
    rows = [
        [
            (chance, [(number.get(end, -1), end.turn is at.turn) for end in ends])
            for chance, ends in choices[at]
        ]
        for at in choices
    ]
    wins, change = [0.5] * len(rows) + [1.0], 1.0
    while change > 1e-10:
        change = 0.0
        for index, row in reversed(list(enumerate(rows))):
            new = sum(
                chance * max(wins[n] if mine else 1 - wins[n] for n, mine in ends) for chance, ends in row
            )
            change, wins[index] = max(change, abs(new - wins[index])), new
    return wins[0]


def bear_off(seed):
    """Roll a random bear-off out with several seeds, and return each one's miss and interval."""
    chance, rules = random.Random(seed), aceydeucey.Rules("european" if seed % 2 else "backgammon")
    sides = [chance.choices(range(1, 7), k=chance.randint(2, 3)) for _ in Side]
    white, black = (
        arrange({point: side.count(point) for point in side} | {OFF: 15 - len(side)}) for side in sides
    )
    position = Position(white, black, rules=rules).checked()
    exact = 2 * exact_win(position) - 1
    rollouts = [Rollout((Start(position),), Side.WHITE, 100 * seed + n) for n in range(3)]
    worths = [each.standing(each.play(range(LEAST_GAMES))).outcomes[0].worth for each in rollouts]
    return [(abs(worth.mean - exact), worth.spread) for worth in worths]


def intervals(pool, scale):
    runs = [run for each in pool.map(bear_off, range(20 * scale)) for run in each]
    held = Estimate.of([float(miss <= spread) for miss, spread in runs])
    print(f"bear-off intervals that hold the exact value: {held.mean:.0%} ± {held.spread:.0%} of {len(runs)}")
    print(f"  median interval {median(s for _, s in runs):.6f}, worst miss {max(runs)[0]:.6f}")


def rated(job):
    level, judge, seed = job
    verdicts = (
        coach_at(judge).verdict(line.position, line.plays) for line in game_of(level, seed).games[0].lines
    )
    return Rating.of(verdicts, judge)


def rating_of(pool, level, judge, games):
    each = list(pool.map(rated, [(level, judge, seed) for seed in range(games)]))
    whole = Rating(sum(it.decisions for it in each), sum(it.loss for it in each), judge)
    spread = f" ± {Estimate.of([it.number for it in each]).spread:.1f}" if games > 3 else ""
    print(f"{level} rated by {judge}: {whole.number:.1f}{spread} ({whole.word}), {whole.decisions} decisions")
    return whole.number


def words(pool, scale):
    """The limits of the words. `expert` rates itself 0, and only `master` can tell the two best apart."""
    numbers = [rating_of(pool, level, "expert", 12 * scale) for level in ("beginner", "casual", "club")]
    limits = [(one + other) / 2 for one, other in pairwise([2 * numbers[0], *numbers, 0])]
    limits.append(rating_of(pool, "expert", "master", 2 * scale) / 2)
    print("  limits:", ", ".join(f"{level} {limit:.1f}" for level, limit in zip(LEVELS, limits, strict=True)))


def ledger(seed):
    return review_game(game_of("club", seed).games[0]).ledger


def luck(pool, scale):
    ledgers = list(pool.map(ledger, range(40 * scale)))
    print(f"{len(ledgers)} games of club, reviewed at expert, in points:")
    for part in "result", "dice", "play", "unexplained":
        sizes = [getattr(each, part) for each in ledgers]
        print(f"  {part:12} mean {Estimate.of(sizes)}, standard deviation {stdev(sizes):.2f}")


def puzzles(pool, scale):
    agreed = sum(
        coach_at("expert").hint(Position.parse(it.position))[0].text == it.answer for it in starters()
    )
    print(f"starter puzzles in which the hint gives the rollout's answer: {agreed} of {len(starters())}")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (speed, sharing, intervals, words, luck, puzzles)}
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--scale", type=int, default=1)
    given = parser.parse_args()
    warm_up()
    with workers(cores()) as shared:
        for name in given.parts or [name for name in parts if name != "words"]:
            parts[name](shared, given.scale)
