"""Games that a net plays against itself, turned into lessons."""

import random
from functools import cache
from typing import NamedTuple

import numpy as np

from aceydeucey.engine.bearoff import build_table
from aceydeucey.engine.boards import rule_flags
from aceydeucey.engine.kernels.jit import Array, structs
from aceydeucey.engine.kernels.selfplay import LESSON, METHOD, MOST_THROWS, THROW, play_games
from aceydeucey.engine.levels import Beam
from aceydeucey.engine.searcher import Searcher
from aceydeucey.rules import Rules
from aceydeucey.training.starts import draw_starts

BEAM = Beam(3, 0.06, 1)
EXPLORING = 0.02
HALF_PLAYED = 0.4
# In memory only: the 24 tables of `european` would fill 700 MB of the cache folder.
_table = cache(build_table)


class Games(NamedTuple):
    rules: Rules
    lessons: Array
    stopped: int  # games that were still going after MOST_THROWS


def self_play(weights: Array, rules: Rules, games: int, trace: float, seed: int) -> Games:
    searcher = Searcher(weights, rules, BEAM, _table(rule_flags(rules)))
    method = structs(METHOD)[0]
    method["width"], method["margin"], method["share"] = BEAM
    method["trace"], method["exploring"], method["half_played"] = trace, EXPLORING, HALF_PLAYED
    method["random"] = seed
    starts = draw_starts(rules, games, random.Random(seed))
    game, lessons = np.zeros(MOST_THROWS, THROW), np.zeros(MOST_THROWS + 400 * games, LESSON)
    count = play_games(starts, method, searcher.minds, searcher.tree, searcher.table, game, lessons)
    return Games(rules, lessons[:count], int(method["stopped"]))
