"""Find the starter puzzles, check each by rollout, and write them into the package.

python scripts/find_puzzles.py

A puzzle is a board from a seeded game, with dice that the heuristic plays badly. `expert` and `master` must
agree on the answer, and a rollout must put the bad play a mistake behind it, at the low end of its interval.
"""

import random
from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path

import aceydeucey
from aceydeucey import heuristic
from aceydeucey.coach.advice import MARKS
from aceydeucey.coach.coach import coach_at
from aceydeucey.coach.progress import Starter
from aceydeucey.engine import Engine, warm_up
from aceydeucey.players import ask_doubles, ask_play
from aceydeucey.rules import DOUBLE, Cube, Stage, StageKind, all_home
from aceydeucey.rules.stage import NAME, ROLL
from aceydeucey.simulation.playout import Start
from aceydeucey.simulation.rollout import Rollout
from aceydeucey.simulation.workers import cores, workers

KINDS = [kind for rare in ("cube", "naming") for kind in ("throw", "throw", "complement", "throw", rare)] * 5
GAMES = 24
LEAST_LOSS = 0.15
FILE = Path(aceydeucey.__file__).parent / "coach" / "starters.tsv"

engine = cache(Engine)


def questions(kind, position, chance):
    """Return decisions of one kind that could come up on a board."""
    if kind == "cube":
        return [replace(position, stage=ROLL, cube=Cube())] if all_home(position.mover.mine) else []
    if kind == "naming":
        return [replace(position, stage=NAME)] if sum(position.mover.mine[7:]) < 4 else []
    if kind == "complement":
        return [replace(position, stage=Stage(StageKind.COMPLEMENT, (chance.randint(1, 6),) * 2))]
    throws = (Stage.thrown(*chance.sample(range(1, 7), 2)) for _ in range(3))
    return [replace(position, stage=throw) for throw in throws if throw.dice != (2, 1)]


def by_rule_of_thumb(position):
    if not position.stage.in_chain:
        return (DOUBLE,) if ask_doubles(heuristic, position) else ()
    plays = []
    while position.stage.in_chain:
        plays.append(ask_play(heuristic, position))
        position = position.apply(plays[-1])
    return tuple(plays)


def blunder(position):
    """Return the verdict on the heuristic, if it blunders in an open game where one answer stands out."""
    ranked = engine("expert").rank(position, 2)
    if ranked and not (ranked[1:] and ranked[0].equity - ranked[1].equity >= MARKS["doubtful"]):
        return None
    verdict = coach_at("expert").verdict(position, by_rule_of_thumb(position))
    best = verdict.best
    if (
        verdict.loss < LEAST_LOSS
        or not 0.1 < best.win < 0.9
        or (best.named and best.named == verdict.made.named)
    ):
        return None
    return None if coach_at("master").verdict(position, best.plays).loss else verdict


def start_after(option):
    """Where an option leaves the game. A double gets the answer that the coach would give."""
    if option.end.stage.kind is StageKind.DOUBLED:
        return Start(coach_at("master").hint(option.end)[0].end)
    return Start(option.end, waits=not option.plays)


def checked(verdict, seed):
    best, made = verdict.best, verdict.made
    rollout = Rollout((start_after(best), start_after(made)), best.side, seed)
    loss, interval = rollout.standing(rollout.play(range(GAMES))).outcomes[1].behind
    starter = Starter(str(best.start), best.text, made.text, round(loss, 3), round(interval, 3))
    return starter if starter.loss - starter.interval >= MARKS["mistake"] else None


def find(number):
    for seed in count(1000 * number):
        chance = random.Random(seed)
        lines = aceydeucey.play(engine("club"), engine("club"), seed=seed).games[0].lines[20:]
        for line in chance.sample(lines, len(lines)):
            for position in questions(KINDS[number], line.position, chance):
                if (verdict := blunder(position)) and (starter := checked(verdict, seed)):
                    print(number + 1, *starter, sep="\t", flush=True)
                    return starter
    raise AssertionError("the seeds never run out")


if __name__ == "__main__":
    warm_up()
    with workers(cores()) as pool:
        starters = list(pool.map(find, range(len(KINDS))))
    lines = ["# " + "\t".join(Starter._fields), *("\t".join(map(str, starter)) for starter in starters)]
    FILE.write_text("".join(f"{line}\n" for line in lines), "utf-8")
