"""Games that a net plays against itself, turned into samples."""

import random
from functools import cache
from typing import NamedTuple

import numpy as np

from aceydeucey.engine.bearoff import build_table
from aceydeucey.engine.boards import rule_flags
from aceydeucey.engine.kernels.board import THROWS
from aceydeucey.engine.kernels.correction_learning import RIVALS, play_quiet_games
from aceydeucey.engine.kernels.jit import Array, structs
from aceydeucey.engine.kernels.net import OUTPUTS
from aceydeucey.engine.kernels.search import NODE
from aceydeucey.engine.kernels.selfplay import METHOD, MOST_THROWS, SAMPLE, THROW, play_games
from aceydeucey.engine.levels import Beam
from aceydeucey.engine.searcher import Searcher
from aceydeucey.rules import Rules
from aceydeucey.training.starts import draw_starts

BEAM = Beam(3, 0.06, 1)
EXPLORING = 0.02
HALF_PLAYED = 0.4
PASSED_OVER = 0.8
# For the correction. With the luck all out, a longer trace adds little noise.
QUIET_BEAM, QUIET_TRACE, QUIET_EXPLORING = Beam(16, 0.15, 4), 0.65, 0.3
# In memory only: the 24 tables of `european` would fill 700 MB of the cache folder.
_table = cache(build_table)


class Games(NamedTuple):
    rules: Rules
    samples: Array
    stopped: int  # games that were still going after MOST_THROWS


def self_play(weights: Array, rules: Rules, games: int, trace: float, seed: int) -> Games:
    searcher = Searcher(weights, rules, BEAM, _table(rule_flags(rules)))
    method = structs(METHOD)[0]
    method["width"], method["margin"], method["share"] = BEAM[:3]
    method["trace"], method["exploring"], method["half_played"] = trace, EXPLORING, HALF_PLAYED
    method["passed_over"], method["random"] = PASSED_OVER, seed
    starts = draw_starts(rules, games, random.Random(seed))
    game, samples = np.zeros(MOST_THROWS, THROW), np.zeros(MOST_THROWS + 400 * games, SAMPLE)
    count = play_games(starts, method, searcher.states, searcher.tree, searcher.table, game, samples)
    return Games(rules, samples[:count], int(method["stopped"]))


def quiet_play(weights: Array, correction: Array, rules: Rules, games: int, seed: int) -> Games:
    """Games whose samples teach the correction."""
    searcher = Searcher(weights, rules, QUIET_BEAM, _table(rule_flags(rules)), correction)
    method = structs(METHOD)[0]
    method["width"], method["margin"], method["share"] = QUIET_BEAM[:3]
    method["trace"], method["exploring"], method["random"] = QUIET_TRACE, QUIET_EXPLORING, seed
    starts = draw_starts(rules, games, random.Random(seed))
    rivals = np.zeros((RIVALS, 64), np.int8), np.zeros((RIVALS, OUTPUTS), np.float32)
    room = np.zeros(MOST_THROWS, THROW), np.zeros(len(THROWS), NODE), *rivals
    samples = np.zeros(MOST_THROWS + 400 * games, SAMPLE)
    assert searcher.corrector
    search = searcher.states, searcher.tree, searcher.table, searcher.corrector
    count = play_quiet_games(starts, method, *search, room, samples)
    return Games(rules, samples[:count].copy(), int(method["stopped"]))
