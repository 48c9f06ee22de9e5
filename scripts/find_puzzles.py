"""Find the starters and the daily puzzles, check each by rollout, and write them into the package.

python scripts/find_puzzles.py [--only starters|daily]

A puzzle is a board from a seeded game, with dice that the heuristic or `beginner` plays badly, or with a
cube. `expert` and `master` must agree on the answer, and a rollout must put the bad play a mistake behind it,
at the low end of its interval.
"""

import argparse
import random
from collections import Counter
from dataclasses import replace
from functools import cache, partial
from itertools import count
from pathlib import Path
from typing import get_args

import aceydeucey
from aceydeucey import heuristic
from aceydeucey.coach.advice import MARKS, mark_for
from aceydeucey.coach.coach import coach_at
from aceydeucey.coach.shipped import Difficulty, Shipped
from aceydeucey.coach.themes import THEMES, is_coming_home, theme_of
from aceydeucey.engine import Engine, warm_up
from aceydeucey.players import ask_doubles, ask_play, ask_takes
from aceydeucey.rules import DOUBLE, DROP, TAKE, Cube, Position, Stage, StageKind, all_home
from aceydeucey.rules.stage import NAME, ROLL
from aceydeucey.simulation.playout import Start
from aceydeucey.simulation.rollout import Rollout
from aceydeucey.simulation.workers import cores, workers

SETS = {"starters": (50, 0), "daily": (406, 1_000_000)}  # how many, and the first seed
GAMES = 24
LEAST_LOSS = 0.1
LARGEST_SHARE = 0.2  # of one theme
SEEDS_AT_ONCE = 8
# Games take turns to look for each answer: weak players mostly err one way, which would give it away.
WRONG_CUBE = {"double": (), "no-double": (DOUBLE,), "take": (DROP,), "drop": (TAKE,)}
WEAKER = ("beginner", "casual", "club")
FOLDER = Path(aceydeucey.__file__).parent / "coach"

engine = cache(Engine)


def questions(themes, position, chance, cube_answer):
    """Yield decisions that could come up on a board, and that may be about one of these themes."""
    mine = position.mover.mine
    if "cube" in themes and all_home(mine):
        waiting = replace(position, stage=ROLL, cube=Cube())
        asked = waiting.apply(DOUBLE) if cube_answer in ("take", "drop") else waiting
        if engine("expert").cube_action(asked).action == cube_answer:
            yield asked
    if "naming" in themes and sum(mine[7:]) < 4:
        yield replace(position, stage=NAME)
    if themes & ({"race"} if is_coming_home(position) else {"hitting", "blocks"}) or (
        "entering" in themes and any(mine[25:])
    ):
        yield replace(position, stage=Stage(StageKind.COMPLEMENT, (chance.randint(1, 6),) * 2))
        throws = (Stage.thrown(*chance.sample(range(1, 7), 2)) for _ in range(2))
        yield from (replace(position, stage=throw) for throw in throws if throw.dice != (2, 1))


def chain_by(player, position):
    if position.stage.kind is StageKind.DOUBLED:
        return (TAKE if ask_takes(player, position) else DROP,)
    if not position.stage.in_chain:
        return (DOUBLE,) if ask_doubles(player, position) else ()
    plays = []
    while position.stage.in_chain:
        plays.append(ask_play(player, position))
        position = position.apply(plays[-1])
    return tuple(plays)


def errors(position):
    """Yield the verdicts on weak players that go badly wrong, in an open game where one answer stands out."""
    ranked = engine("expert").rank(position, 2)
    if ranked and not (ranked[1:] and ranked[0].equity - ranked[1].equity >= MARKS["doubtful"]):
        return
    if not 0.1 < (ranked[0] if ranked else engine("expert").value(position)).win < 0.9:
        return
    tempting = (chain_by(player, position) for player in (heuristic, engine("beginner")))
    for plays in tempting if ranked else [WRONG_CUBE[engine("expert").cube_action(position).action]]:
        if ranked and plays == ranked[0].plays:
            continue
        verdict = coach_at("expert").verdict(position, plays)
        if verdict.loss >= LEAST_LOSS and not (
            verdict.best.named and verdict.best.named == verdict.made.named
        ):
            yield verdict


def start_after(option):
    """Where an option leaves the game. A double gets the answer that the coach would give."""
    if option.end.stage.kind is StageKind.DOUBLED:
        return Start(coach_at("master").hint(option.end)[0].end)
    return Start(option.end, waits=not option.plays)


def master_agrees(best):
    if best.is_cube:
        return not coach_at("master").verdict(best.start, best.plays).loss
    return engine("master").rank(best.start, 1)[0].position == best.end


def checked(verdict, seed):
    best, made = verdict.best, verdict.made
    if not master_agrees(best):
        return None
    rollout = Rollout((start_after(best), start_after(made)), best.side, seed)
    behind = rollout.standing(rollout.play(range(GAMES))).outcomes[1].behind
    loss, interval = round(behind.mean, 3), round(behind.spread, 3)
    if loss - interval < MARKS["mistake"]:
        return None
    return Shipped(str(best.start), best.text, made.text, loss, interval, GAMES, theme_of(best, made), "")


def find(themes, seed):
    """Return one game's puzzles: at most one of each theme, and one from each board."""
    chance, themes, found = random.Random(seed), set(themes), []
    lines = aceydeucey.play(engine("club"), engine("club"), seed=seed).games[0].lines[8:]
    for line in chance.sample(lines, len(lines)):
        for position in questions(themes, line.position, chance, list(WRONG_CUBE)[seed % 4]):
            verdict = next((it for it in errors(position) if theme_of(it.best, it.made) in themes), None)
            if verdict and (puzzle := checked(verdict, seed)):
                themes.remove(puzzle.theme)
                found.append(puzzle)
                break
    return found


def hardness(puzzle):
    """Return how many of the weaker levels miss it, and then how near the next best play comes."""
    position, coach = Position.parse(puzzle.position), coach_at("expert")
    losses = (coach.verdict(position, chain_by(engine(level), position)).loss for level in WEAKER)
    return sum(mark_for(loss) is not None for loss in losses), -coach.hint(position)[1].loss


def graded(puzzles):
    """Split each theme's puzzles into an easy, a medium and a hard third, and shuffle them all."""
    every = []
    for theme in THEMES:
        alike = sorted((puzzle for puzzle in puzzles if puzzle.theme == theme), key=hardness)
        every += [
            puzzle._replace(difficulty=get_args(Difficulty)[3 * rank // len(alike)])
            for rank, puzzle in enumerate(alike)
        ]
    return random.Random(0).sample(every, len(every))


def gather(pool, total, first_seed):
    found, counts = {}, Counter()

    def wanted():
        return [theme for theme in THEMES if counts[theme] < LARGEST_SHARE * total]

    for first in count(first_seed, SEEDS_AT_ONCE):
        for some in pool.map(partial(find, wanted()), range(first, first + SEEDS_AT_ONCE)):
            for puzzle in some:
                if puzzle.theme in wanted() and puzzle.position not in found:
                    found[puzzle.position] = puzzle
                    counts[puzzle.theme] += 1
                    print(len(found), *puzzle, sep="\t", flush=True)
                if len(found) == total:
                    return list(found.values())
    raise AssertionError("the seeds never run out")


def write(name, puzzles):
    lines = ["# " + "\t".join(Shipped._fields), *("\t".join(map(str, puzzle)) for puzzle in puzzles)]
    (FOLDER / f"{name}.tsv").write_text("".join(f"{line}\n" for line in lines), "utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", choices=SETS)
    arguments = parser.parse_args()
    warm_up()
    with workers(cores()) as pool:
        for name in [arguments.only] if arguments.only else SETS:
            write(name, graded(gather(pool, *SETS[name])))
