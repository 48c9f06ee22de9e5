"""Ranking the results of a chain as a level does: search, misjudge, look ahead."""

from typing import NamedTuple

import numpy as np

from aceydeucey.engine.boards import Move, thrower_first
from aceydeucey.engine.kernels.board import AGAIN, OFF
from aceydeucey.engine.kernels.jit import Array
from aceydeucey.engine.kernels.net import CHECKERS_WON, OPPOSITE
from aceydeucey.engine.levels import Beam, Level
from aceydeucey.engine.searcher import THROW_CHANCES, WIN, Searcher
from aceydeucey.engine.stakes import Stakes
from aceydeucey.rules import CHECKERS

# The search ranks with the cube dead. This many of its best are ranked again with the cube.
_SHORTLIST = 24
_SWAPPED = list(OPPOSITE)
_WINNING = np.isin(range(len(OPPOSITE)), (0, 1, 2, CHECKERS_WON))
_MIXERS = np.arange(1, 16, 2, dtype=np.uint64) * np.uint64(0x9E3779B97F4A7C15)


class Result(NamedTuple):
    """The end of a chain, for the side that played it."""

    worth: float
    outputs: Array
    board: Array
    moves: list[Move]


class Judge:
    """One level's judgement, for one side and its stakes."""

    def __init__(self, searcher: Searcher, level: Level, stakes: Stakes) -> None:
        self.searcher, self.level, self.stakes = searcher, level, stakes
        self._weights = stakes.weights()

    @property
    def unit(self) -> float:
        """What a plain win is worth at these stakes, so that errors compare across cubes and scores."""
        points, pay = int(WIN[self.stakes.rules.scoring]) * self.stakes.cube, self.stakes.terms.pay
        return (pay(points) - pay(-points)) / 2 or 1.0

    def rank(self, board: Array, top: int, *, choice_only: bool = False) -> list[Result]:
        """The best results of a board's chain. `choice_only` looks ahead only while the choice is close."""
        nodes = self.searcher.results(board, self.level.beam, self._weights)
        boards, outputs = (self.searcher.tree.nodes[field][nodes] for field in ("board", "outputs"))
        if self.level.blur:
            outputs = _blurred(boards, outputs, self.level.blur)
        worths = outputs @ self._weights
        # Of results that are worth the same, one that has won comes first.
        order = np.lexsort((-boards[:, OFF], -worths))
        shortlist = (
            self.level.looks[0].plays if self.level.looks else top if self.stakes.plain else _SHORTLIST
        )
        results = [
            self._result(outputs[n], boards[n], self.searcher.moves_to(nodes[n])) for n in order[:shortlist]
        ]
        results.sort(key=lambda result: -result.worth)
        for look in self.level.looks:
            if choice_only:
                least = results[0].worth - look.margin * self.unit
                results = [result for result in results if result.worth >= least]
                if len(results) == 1:
                    break
            results = [
                self._result(self.ahead(result.board, result.outputs, look.throws, look.beam), *result[2:])
                for result in results[: look.plays]
            ]
            results.sort(key=lambda result: -result.worth)
        return results[:top]

    def _result(self, outputs: Array, board: Array, moves: list[Move]) -> Result:
        if self.stakes.plain:
            return Result(float(outputs @ self.stakes.points), outputs, board, moves)
        return Result(self.stakes.worth(board, outputs), outputs, board, moves)

    def ahead(self, board: Array, outputs: Array, throws: int, beam: Beam, mine: bool = True) -> Array:
        """The outputs of a finished chain's board, averaged over the best play of the next throws.

        They are for the side that played the chain, which is this judge's side if `mine`.
        """
        if not throws or board[OFF] == CHECKERS:
            return outputs
        again = bool(board[AGAIN])
        _, after = self.each_throw(thrower_first(board), throws - 1, beam, mine == again)
        mean: Array = THROW_CHANCES @ after
        return mean if again else mean[_SWAPPED]

    def each_throw(self, board: Array, further: int, beam: Beam, mine: bool = True) -> tuple[Array, Array]:
        """The board and the thrower's outputs after each of the 21 throws, looking `further` throws on."""
        best = self.searcher.best_of_throws(board, beam, self._weights if mine else -self._weights[_SWAPPED])
        boards, outputs = best["board"], best["outputs"]
        if further:
            outputs = np.array(
                [self.ahead(*end, further, beam, mine) for end in zip(boards, outputs, strict=True)]
            )
        return boards, outputs


def _blurred(boards: Array, outputs: Array, blur: float) -> Array:
    """Misjudge each board's odds by a bounded amount that depends on the board alone."""
    bits = boards.view(np.uint64) @ _MIXERS
    for _ in range(2):
        bits = (bits ^ bits >> np.uint64(32)) * _MIXERS[0]
    odds = np.exp(blur * (2 * (bits / 2.0**64) - 1))
    scaled = outputs * np.where(_WINNING, odds[:, None], 1)
    blurred: Array = scaled / scaled[:, :CHECKERS_WON].sum(axis=1, keepdims=True)
    return blurred
