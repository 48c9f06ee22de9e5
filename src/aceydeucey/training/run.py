"""A training run: rounds of self-play and learning side by side, with checkpoints."""

import random
import time
from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import nullcontext
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import repeat
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from aceydeucey.engine.weights import Net, read_tensors, write_tensors
from aceydeucey.simulation.workers import cores, workers
from aceydeucey.training.correction import CorrectionLearner, new_correction
from aceydeucey.training.learner import learn, new_weights
from aceydeucey.training.optimiser import Optimiser
from aceydeucey.training.selfplay import Games, quiet_play, self_play
from aceydeucey.training.starts import draw_rules

CHECKPOINT_FORMAT = "aceydeucey checkpoint 2"
_CHECKPOINT_FORMATS = (CHECKPOINT_FORMAT, "aceydeucey checkpoint 1")  # they differ as the nets' formats do
CHECKPOINT, RESULT = "checkpoint.safetensors", "net.safetensors"
SECONDS_BETWEEN_CHECKPOINTS = 30.0
# The same on any number of cores, so that a seed gives one net. Small tasks keep the cores evenly busy.
GAMES_A_ROUND, GAMES_A_TASK = 256, 32
WARM_UP_GAMES = 4000  # the rate rises over these
# A new net is taught by whole games' results, and in small batches.
TRACE, EARLY_TRACE = 0.5, 0.9
BATCH, EARLY_BATCH = 8192, 2048


@dataclass
class Run:
    folder: Path
    net: Net
    optimiser: Optimiser
    games: int
    rate: float
    seed: int
    switches: float  # the share of games that are played under switches
    played: int = 0
    stopped: int = 0

    @classmethod
    def begin(
        cls,
        folder: Path,
        start: Net | str,
        games: int,
        rate: float,
        seed: int,
        switches: float,
        corrects: bool = False,
    ) -> "Run":
        """Start from a net, or from nothing for a preset.

        A run that `corrects` teaches only the correction. Any other drops it, since it would no longer fit.
        """
        random = np.random.default_rng(seed)
        net = Net(new_weights(random), start, 0) if isinstance(start, str) else deepcopy(start)
        if not corrects or net.correction is None:
            net = replace(net, correction=new_correction(random) if corrects else None)
        return cls(folder, net, Optimiser(), games, rate, seed, switches)

    @classmethod
    def resume(cls, folder: Path) -> "Run":
        tensors, facts = read_tensors(folder / CHECKPOINT, *_CHECKPOINT_FORMATS)
        net = Net.of(tensors, facts)
        optimiser = Optimiser({name: tensors[name] for name in tensors.keys() - net.tensors().keys()})
        seed, played, stopped = (int(facts[name]) for name in ("seed", "played", "stopped"))
        games, rate, switches = int(facts["planned"]), float(facts["rate"]), float(facts.get("switches", 0))
        return cls(folder, net, optimiser, games, rate, seed, switches, played, stopped)

    def save(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        tensors = self.net.tensors() | self.optimiser.state
        facts = {"preset": self.net.preset, "games": self.net.games, "planned": self.games, "rate": self.rate}
        facts |= {
            "seed": self.seed,
            "switches": self.switches,
            "played": self.played,
            "stopped": self.stopped,
        }
        texts = {name: str(fact) for name, fact in facts.items()}
        write_tensors(self.folder / CHECKPOINT, CHECKPOINT_FORMAT, tensors, **texts)
        self.net.save(self.folder / RESULT)

    def rounds(self, scheduler: str | None = None) -> Iterator[float | None]:
        """Train to the end of the run, yielding the error on each round's samples.

        A round learns from the last one's games while it plays its own, here or on a scheduler's workers.
        The kernels release the GIL, so here threads will do.
        """
        results: list[Games] = []
        saved = time.monotonic()
        with (
            ThreadPoolExecutor(cores()) as here,
            nullcontext(here) if scheduler is None else workers(cores(), scheduler) as players,
            threadpool_limits(1),
        ):
            self.save()
            while self.played < self.games or results:
                games = min(self.games - self.played, GAMES_A_ROUND)
                playing = deepcopy(self.net)
                learning = here.submit(self._learn, results)
                results = list(self._play(players, playing, games))
                error = learning.result()
                self.played += games
                self.stopped += sum(result.stopped for result in results)
                self.net = replace(self.net, games=self.net.games + games)
                if time.monotonic() - saved > SECONDS_BETWEEN_CHECKPOINTS:
                    self.save()
                    saved = time.monotonic()
                yield error
        self.save()

    @property
    def _is_new(self) -> bool:
        return self.net.games < WARM_UP_GAMES

    @cached_property
    def _correction_learner(self) -> CorrectionLearner | None:
        if self.net.correction is None:
            return None
        seed = f"{self.seed} {self.net.games}"
        return CorrectionLearner(self.net.weights, self.net.correction, self.optimiser, seed)

    def _play(self, players: Executor, net: Net, games: int) -> Iterator[Games]:
        trace = EARLY_TRACE if self._is_new else TRACE
        shares = [min(GAMES_A_TASK, games - first) for first in range(0, games, GAMES_A_TASK)]
        chance = random.Random(f"{self.seed} {self.net.games}")
        seeds = [chance.getrandbits(62) for _ in shares]
        rule_sets = [draw_rules(self.net.preset, self.switches, chance) for _ in shares]
        if net.correction is not None:
            return players.map(
                quiet_play, repeat(net.weights), repeat(net.correction), rule_sets, shares, seeds
            )
        return players.map(self_play, repeat(net.weights), rule_sets, shares, repeat(trace), seeds)

    def _learn(self, results: list[Games]) -> float | None:
        if not results:
            return None
        rising = self.played / min(WARM_UP_GAMES, self.games / 8)
        falling = 1.01 - self.played / self.games
        rate = self.rate * min(rising, falling)
        if self._correction_learner:
            return self._correction_learner.learn(results, rate)
        samples = {
            rules: np.concatenate([games.samples for games in results if games.rules == rules])
            for rules in dict.fromkeys(games.rules for games in results)
        }
        batch = EARLY_BATCH if self._is_new else BATCH
        return learn(self.net.weights, self.optimiser, samples, rate, batch)
