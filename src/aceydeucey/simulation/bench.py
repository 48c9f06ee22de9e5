"""How fast the engine is, on one core, over throws from its own seeded games."""

import random
import time
from collections.abc import Sequence
from typing import NamedTuple

from aceydeucey.engine import Engine, warm_up
from aceydeucey.engine.boards import chain_board
from aceydeucey.engine.levels import LEVELS
from aceydeucey.players import Player, ask_play
from aceydeucey.referee import play
from aceydeucey.rules import Position, Rules
from aceydeucey.simulation import gnubg


class ThrowTimes(NamedTuple):
    mean: float
    worst: float


class SearchSpeed(NamedTuple):
    valued: int  # changes with the search, the net or the games, and so fingerprints them
    seconds: float


def throws_of_games(rules: Rules, games: int, seed: int = 1) -> list[Position]:
    """The position at each throw of games that `club` plays against itself."""
    club, seeds = Engine("club"), random.Random(seed)
    records = (play(club, club, rules=rules, seed=seeds.randrange(1 << 30)) for _ in range(games))
    return [line.position for record in records for line in record.games[0].lines]


def time_throws(player: Player, throws: Sequence[Position]) -> ThrowTimes:
    """Time a throw's whole chain, stage by stage, with the rules checking each play."""
    seconds = []
    warm_up(throws[0].rules)
    player(throws[0])
    for position in throws:
        start = time.process_time()
        while position.stage.in_chain:
            position = position.apply(ask_play(player, position))
        seconds.append(time.process_time() - start)
    return ThrowTimes(sum(seconds) / len(seconds), max(seconds))


def time_search(throws: Sequence[Position]) -> SearchSpeed:
    """Time `expert`'s whole search, moves and pruning included, and count the boards that it values."""
    searcher, beam = Engine().evaluator(throws[0]).searcher, LEVELS["expert"].beam
    boards = [chain_board(position) for position in throws]
    searcher.results(boards[0], beam)
    before, start = searcher.valued, time.process_time()
    for board in boards:
        searcher.results(board, beam)
    return SearchSpeed(searcher.valued - before, time.process_time() - start)


def time_gnubg(games: int) -> SearchSpeed | None:
    """Time GNU Backgammon's net, without look-ahead, on the positions of backgammon games."""
    if not gnubg.installed():
        return None
    import gnubg_nn

    positions = dict.fromkeys(
        position.apply(each)
        for position in throws_of_games(gnubg.BACKGAMMON, games)
        for each in position.plays()
    )
    boards = [gnubg.gnubg_board(position) for position in positions if not position.winner]
    start = time.process_time()
    for board in boards:
        gnubg_nn.probabilities(board, 0)
    return SearchSpeed(len(boards), time.process_time() - start)
