"""Games that a net plays against itself, turned into lessons."""

from typing import NamedTuple

import numpy as np

from aceydeucey.engine.boards import board_of
from aceydeucey.engine.kernels.jit import Array, structs
from aceydeucey.engine.kernels.selfplay import LESSON, METHOD, MOST_THROWS, THROW, play_games
from aceydeucey.engine.levels import Beam
from aceydeucey.engine.searcher import Searcher
from aceydeucey.rules import Rules

BEAM = Beam(3, 0.06)
EXPLORING = 0.02
HALF_PLAYED = 0.4


class Games(NamedTuple):
    lessons: Array
    stopped: int  # games that were still going after MOST_THROWS


def self_play(weights: Array, rules: Rules, games: int, trace: float, seed: int) -> Games:
    searcher = Searcher(weights, rules, BEAM.width)
    method = structs(METHOD)[0]
    method["width"], method["margin"] = BEAM
    method["trace"], method["exploring"], method["half_played"] = trace, EXPLORING, HALF_PLAYED
    method["random"] = seed
    start = board_of(rules.starting_checkers, rules.starting_checkers)
    game, lessons = np.zeros(MOST_THROWS, THROW), np.zeros(MOST_THROWS + 400 * games, LESSON)
    count = play_games(start, games, method, searcher.minds, searcher.tree, searcher.table, game, lessons)
    return Games(lessons[:count], int(method["stopped"]))
