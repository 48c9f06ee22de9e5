"""Ranking the results of a chain as a level does: search, misjudge, look ahead."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from aceydeucey.engine.boards import Move, named_board, thrower_first
from aceydeucey.engine.kernels.board import AGAIN, LEFT, NAMING, OFF, THEN
from aceydeucey.engine.kernels.cube import MINE
from aceydeucey.engine.kernels.jit import Array
from aceydeucey.engine.kernels.moves import NAMED
from aceydeucey.engine.kernels.net import CHECKERS_LOST, CHECKERS_WON, OPPOSITE
from aceydeucey.engine.levels import Beam, Level, Look
from aceydeucey.engine.searcher import THROW_CHANCES, WIN, Searcher
from aceydeucey.engine.stakes import SWAPPED, Stakes, as_chances, rounded
from aceydeucey.rules import CHECKERS

# The search ranks with the cube dead. This many of its best are ranked again with the cube.
_SHORTLIST = 24
_WINNING = np.isin(range(len(OPPOSITE)), (0, 1, 2, CHECKERS_WON))
_MIXERS = np.arange(1, 16, 2, dtype=np.uint64) * np.uint64(0x9E3779B97F4A7C15)


class Result(NamedTuple):
    """The end of a chain, for the side that played it."""

    worth: float
    outputs: Array
    board: Array
    moves: list[Move]
    held: Array  # as `Stakes.held` gives them


class Evaluator:
    """Values boards as one level does, for one side and its stakes."""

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
        if self.level.beam.share and board[THEN] == NAMING and not board[LEFT]:
            return self._rank_namings(board, top, choice_only)
        searcher, looks = self.searcher, self.level.looks
        nodes, boards, outputs, named = self._results(
            board, top if self.stakes.plain else max(top, _SHORTLIST)
        )
        outputs = _blurred(boards, outputs, self.level.blur) if self.level.blur else as_chances(outputs)
        worths = rounded(outputs @ self._weights)
        order = _best_first(boards, outputs, worths)
        if looks:
            order = order[_shortlist(worths[order], named[order], looks[0], max(looks[0].plays, top))]
        else:
            order = order[: top if self.stakes.plain else max(top, _SHORTLIST)]
        boards, outputs, named = boards[order], outputs[order], named[order]
        moves = [searcher.moves_to(node) for node in nodes[order]]
        held = self.stakes.held(boards, outputs)
        worths = self.stakes.worths(boards, held)
        order = np.argsort(-worths, kind="stable")
        for look in looks:
            if choice_only:
                order = order[worths[order] >= worths[order[0]] - look.margin * self.unit]
                if len(order) == 1:
                    break
            plays = look.choices if choice_only else max(look.plays, top)
            order = order[_shortlist(worths[order] / self.unit, named[order], look, plays)]
            for n in order[boards[order, OFF] < CHECKERS]:
                outputs[n], held[n] = self.ahead(boards[n], look.beams)
            worths = self.stakes.worths(boards, held)
            order = order[np.argsort(-worths[order], kind="stable")]
        return [
            Result(float(worths[n]), as_chances(outputs[n]), boards[n], moves[n], held[n])
            for n in order[:top]
        ]

    def _results(self, board: Array, least: int) -> tuple[Array, Array, Array, Array]:
        """The nodes, boards, outputs and named doubles of a chain's results, or of those it corrects."""
        searcher, shortlist = self.searcher, self.level.corrected if self.searcher.corrector else None
        nodes, tree = searcher.results(board, self.level.beam, self._weights), searcher.tree.nodes
        if shortlist and len(nodes) > least:
            values = tree["value"][nodes]
            nodes = nodes[values >= min(values.max() - shortlist.reach, np.partition(values, -least)[-least])]
        boards, outputs, named = (tree[field][nodes] for field in ("board", "outputs", "named"))
        if shortlist and len(nodes) > max(least, shortlist.plays):
            order = _best_first(boards, outputs, rounded(as_chances(outputs) @ self._weights))
            kept = order[_best_of_each(named[order], max(least, shortlist.plays), shortlist.share)]
            nodes, boards, outputs, named = nodes[kept], boards[kept], outputs[kept], named[kept]
        return nodes, boards, searcher.corrected(boards, outputs), named

    def _rank_namings(self, board: Array, top: int, choice_only: bool) -> list[Result]:
        """Rank each double by itself, so that the naming is worth just what the best of them is."""
        distinct: dict[bytes, Result] = {}
        for result in self.each_naming(board, top, choice_only):
            distinct.setdefault(result.board.tobytes(), result)
        return list(distinct.values())[:top]

    def each_naming(self, board: Array, top: int, choice_only: bool = False) -> list[Result]:
        """The `top` results of each double that can be named, all together and best first."""
        results = [
            result._replace(moves=[Move(NAMED, die, False), *result.moves])
            for die in range(1, 7)
            for result in self.rank(named_board(board, die, self.stakes.rules), top, choice_only=choice_only)
        ]
        return sorted(results, key=_naming_order)

    def found(self, board: Array, most: int) -> Iterator[tuple[Array, list[Move]]]:
        """The best boards without any look ahead, with their moves. Read them before the next search."""
        nodes, boards, outputs, _ = self._results(board, most)
        for n in np.argsort(-outputs @ self._weights, kind="stable")[:most]:
            yield boards[n], self.searcher.moves_to(nodes[n])

    def quick_best(self, board: Array, beam: Beam) -> tuple[Array, Array]:
        """The board and the outputs of the best result of one search."""
        ends, nodes = self.searcher.results(board, beam, self._weights), self.searcher.tree.nodes
        best = nodes[ends[nodes["value"][ends].argmax()]].copy()
        return best["board"], best["outputs"]

    def is_forced(self, board: Array) -> bool:
        tries = Beam(2, np.inf), self.level.beam  # the narrow one nearly always tells
        return all(len(self.searcher.results(board, each)) == 1 for each in tries)

    def ahead(self, board: Array, beams: Sequence[Beam], side: int = MINE) -> tuple[Array, Array]:
        """Average a board that `side` has played over the best play and cube action, a throw for each beam.

        Returns that side's outputs, and this evaluator's worths if the first throw comes without a double.
        """
        thrower, (beam, *later) = side if board[AGAIN] else -side, beams
        boards, outputs = self.each_throw(thrower_first(board), beam, thrower, corrected=not later)
        outputs = as_chances(outputs)
        held = self.stakes.held(boards, outputs, thrower)
        if later:
            for n in np.flatnonzero(boards[:, OFF] < CHECKERS):
                outputs[n], held[n] = self.ahead(boards[n], later, thrower)
        mean = THROW_CHANCES @ outputs
        worths = self.stakes.decided(boards, held, thrower).T @ THROW_CHANCES
        return mean if thrower == side else mean[SWAPPED], worths.T

    def each_throw(
        self, board: Array, beam: Beam, side: int = MINE, *, corrected: bool = True
    ) -> tuple[Array, Array]:
        """The board and the thrower's outputs after the search's best play of each of the 21 throws."""
        weights = self._weights if side == MINE else -self._weights[SWAPPED]
        best = self.searcher.best_of_throws(board, beam, weights)
        boards, outputs = best["board"], best["outputs"]
        return boards, self.searcher.corrected(boards, outputs) if corrected else outputs


def _naming_order(result: Result) -> tuple[float, int, bool]:
    """Of equal results, one that has won comes first, and then one whose double can be played."""
    naming, *moves = result.moves
    return -result.worth, -result.board[OFF], all(move.die != naming.die for move in moves)


def _best_first(boards: Array, outputs: Array, worths: Array) -> Array:
    """Where the result is certain, play on as a person would: bear off, and leave the fewest checkers."""
    return np.lexsort((outputs[:, CHECKERS_LOST] - outputs[:, CHECKERS_WON], -boards[:, OFF], -worths))


def _best_of_each(named: Array, plays: int, share: int) -> Array:
    """Which of some results, best first, are among the best `plays`, or their named double's best `share`."""
    chosen: Array = np.arange(len(named)) < plays
    for double in range(1, 7) if named.any() else ():
        chosen[np.flatnonzero(named == double)[:share]] = True
    return chosen


def _shortlist(worths: Array, named: Array, look: Look, plays: int) -> Array:
    """Which of some results, best first, to look at: the best, and the best of each named double in reach."""
    return _best_of_each(named * (worths >= worths[0] - look.reach), plays, look.share)


def _blurred(boards: Array, outputs: Array, blur: float) -> Array:
    """Misjudge each board's odds by a bounded amount that depends on the board alone."""
    bits = boards.view(np.uint64) @ _MIXERS
    for _ in range(2):
        bits = (bits ^ bits >> np.uint64(32)) * _MIXERS[0]
    odds = np.exp(blur * (2 * (bits / 2.0**64) - 1))
    return as_chances(outputs * np.where(_WINNING, odds[:, None], 1))
