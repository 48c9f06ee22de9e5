"""Games that a net plays against itself, turned into lessons."""

from typing import NamedTuple

import numpy as np

from aceydeucey.engine.boards import throw_board
from aceydeucey.engine.kernels.jit import Array, structs
from aceydeucey.engine.kernels.selfplay import LESSON, METHOD, MOST_THROWS, THROW, play_games
from aceydeucey.engine.levels import Beam
from aceydeucey.engine.searcher import Searcher
from aceydeucey.rules import Position, Rules

BEAM = Beam(3, 0.06)
EXPLORING = 0.02
HALF_PLAYED = 0.4
HAZE = 0.02


class Teaching(NamedTuple):
    """How a game becomes lessons. The kernel's METHOD explains the first three fields."""

    trace: float
    rivals: int = 1
    shared: float = 1.0
    batch: int = 8192


# A new net learns from whole games' results, then what positions are worth, and at last how plays differ.
BY_RESULTS, BY_VALUES = Teaching(0.9, batch=2048), Teaching(0.5)
BY_RIVALS = Teaching(0.5, rivals=4, shared=0.12, batch=16384)


def teaching_after(games: int) -> Teaching:
    return BY_RESULTS if games < 4000 else BY_VALUES if games < 300_000 else BY_RIVALS


class Games(NamedTuple):
    lessons: Array  # rivals are neighbours, and belong in one batch
    stopped: int  # games that were still going after MOST_THROWS


def self_play(weights: Array, rules: Rules, games: int, teaching: Teaching, seed: int) -> Games:
    searcher = Searcher(weights, rules, BEAM.width)
    method = structs(METHOD)[0]
    method["width"], method["margin"] = BEAM
    method["trace"], method["rivals"], method["shared"] = teaching[:3]
    method["haze"], method["exploring"], method["half_played"] = HAZE, EXPLORING, HALF_PLAYED
    method["random"] = seed
    (node,) = searcher.results(throw_board(Position.start(rules)), BEAM)
    start, game = searcher.tree.nodes[node].copy(), np.zeros(MOST_THROWS + 1, THROW)
    lessons = np.zeros(teaching.rivals * (MOST_THROWS + 400 * games), LESSON)
    count = play_games(start, games, method, searcher.minds, searcher.tree, searcher.table, game, lessons)
    return Games(lessons[:count], int(method["stopped"]))
