"""Advice put to the test: wherever a game offers the choice, both ways are rolled out on the same dice."""

import random
from collections.abc import Mapping, Sequence
from functools import partial
from statistics import fmean
from typing import NamedTuple, Protocol

from aceydeucey.rules import BAR, OFF, Play, Position, Side, Step, write_chain
from aceydeucey.simulation.playout import Start
from aceydeucey.store import Json
from book.figures import GUIDE_THROWS, Work, arrows, claim, diagram, engine, figure, worth
from book.games import self_play

EXAMPLE_GAMES = 400
_EXAMPLES_TRIED = 8


class Choice(NamedTuple):
    """`rest` are the plays of a chain's later stages."""

    play: Play
    start: Start
    rest: tuple[Play, ...] = ()

    @property
    def steps(self) -> list[Step]:
        return [step for play in (self.play, *self.rest) for step in play.steps]

    def shown(self, position: Position) -> Json:
        plays = self.play, *self.rest
        return {"text": write_chain(position, plays) if self.rest else str(self.play), "moves": arrows(plays)}


class Case(NamedTuple):
    """A position in which White can follow the advice or not. `gap` is what the net makes the difference.

    A gain that is small beside the dice is measured by the mean of several `rollouts`.
    """

    position: Position
    better: Choice
    worse: Choice
    gap: float
    rollouts: int = 1

    def mean_gain(self, seed: str, game: int) -> float:
        return fmean(self.gain(seed, game * self.rollouts + each) for each in range(self.rollouts))

    def gain(self, seed: str, game: int) -> float:
        better, worse = (worth(each.start, seed, game, GUIDE_THROWS) for each in (self.better, self.worse))
        return better - worse

    @property
    def clutter(self) -> tuple[bool, int, int]:
        """What would distract from the advice: checkers borne off, hits and the bar, moves that differ."""
        better, worse = self.better.steps, self.worse.steps
        fights = sum(step.hit + (step.source == BAR) for step in better + worse)
        return bool(self.position.white[OFF] or self.position.black[OFF]), fights, len({*better} ^ {*worse})

    @property
    def win(self) -> float:
        """White's chance, without the cube."""
        win = engine().value(self.position).win
        return win if self.position.turn is Side.WHITE else 1 - win


class Question(Protocol):
    @property
    def words(self) -> tuple[str, str, str]:
        """The situation, what is advised in it, and what that is compared with."""

    def case(self, thrown: Position) -> Case | None: ...


class Sample(NamedTuple):
    case: Case
    gain: float


def measure(questions: Mapping[str, Question], games_at_full_effort: int, work: Work) -> Json:
    games = range(work.games(games_at_full_effort))
    found = list(work.each(partial(_samples, questions, work.seed), games))
    samples = {key: [game[key] for game in found if key in game] for key in questions}
    examples = work.each(partial(_example, work.seed, work.games(EXAMPLE_GAMES)), samples.values())
    claims = {
        key: {
            **claim(*questions[key].words, figure([sample.gain for sample in each])),
            "agreed": sum(sample.case.gap > 0 for sample in each),
            "example": example,
        }
        for (key, each), example in zip(samples.items(), examples, strict=True)
    }
    return {"games": len(games), "claims": claims}


def _samples(questions: Mapping[str, Question], seed: int, game: int) -> dict[str, Sample]:
    """At most one position from a game for each question, so that its samples are independent."""
    positions = list(self_play(f"{seed} game {game}"))
    random.Random(f"{seed} order {game}").shuffle(positions)
    cases = {key: next(filter(None, map(each.case, positions)), None) for key, each in questions.items()}
    return {key: Sample(case, case.mean_gain(f"{seed} {key}", game)) for key, case in cases.items() if case}


def _example(seed: int, games: int, samples: Sequence[Sample]) -> Json | None:
    """A clear case but no freak: the plainest from near the top of those that the net agrees with.

    It is rolled out on dice of its own, and gives way to the next if that does not bear it out.
    """
    cases = sorted((sample.case for sample in samples if sample.case.gap > 0), key=lambda case: case.gap)
    clear = cases[len(cases) * 3 // 4 : len(cases) * 19 // 20 + 1]
    for case in sorted(clear, key=lambda case: case.clutter)[:_EXAMPLES_TRIED]:
        gain = figure([case.gain(f"{seed} example", game) for game in range(games)])
        if gain and gain["mean"] > gain["spread"]:
            return {
                "position": diagram(case.position),
                "win": round(case.win, 3),
                "choices": [choice.shown(case.position) for choice in (case.better, case.worse)],
                "gain": gain,
            }
    return None
