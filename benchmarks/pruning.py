"""What pruning loses, in points, on the doubles and 1-2s of played games.

A double is set against listing every result. A 1-2 can have millions, and is set against a very wide beam.

python benchmarks/pruning.py [GAMES]
"""

import sys

import numpy as np

from aceydeucey.engine import LEVELS
from aceydeucey.engine.boards import chain_board
from aceydeucey.engine.levels import Beam
from aceydeucey.engine.searcher import Searcher
from aceydeucey.engine.weights import shipped_net
from aceydeucey.rules import EUROPEAN
from aceydeucey.simulation.bench import throws_of_games
from aceydeucey.simulation.estimate import Estimate

WIDEST = 30_000  # sets the room, four million boards; the check below shows that it was enough


def main(games: int) -> None:
    searcher = Searcher(shipped_net("european").weights, EUROPEAN, Beam(WIDEST, np.inf))
    room, throws = len(searcher.tree.nodes), throws_of_games(EUROPEAN, games, seed=2)

    def best(board: np.ndarray, beam: Beam) -> float:
        ends = searcher.results(board, beam)
        assert ends.max() < room - 1
        return float(searcher.tree.nodes["value"][ends].max())

    doubles = [(die, die) for die in range(1, 7)]
    for name, dice, width in ("doubles", doubles, room), ("1-2s", [(2, 1)], WIDEST):
        boards = [chain_board(position) for position in throws if position.stage.dice in dice]
        listed = [best(board, Beam(width, np.inf)) for board in boards]
        for level in "expert", "master":
            losses = [
                most - best(board, LEVELS[level].beam) for most, board in zip(listed, boards, strict=True)
            ]
            mean, spread = Estimate.of(losses)
            print(f"{level} on {len(boards)} {name}: {mean:.5f} ± {spread:.5f}, at worst {max(losses):.3f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 50)
