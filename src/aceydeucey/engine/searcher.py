"""A net, a bear-off table and the memory to search with them. One thread uses one searcher."""

from collections.abc import Callable

import numpy as np

from aceydeucey.engine.bearoff import bearoff_table, table_if_ready
from aceydeucey.engine.boards import Move, rule_flags
from aceydeucey.engine.corrector import corrector_of
from aceydeucey.engine.kernels.board import BAR, THEIRS, THROWS
from aceydeucey.engine.kernels.correction import correct
from aceydeucey.engine.kernels.jit import Array, structs
from aceydeucey.engine.kernels.net import round_weights
from aceydeucey.engine.kernels.search import NODE, STATE, Tree, clear_layers, room_for, search, search_throws
from aceydeucey.engine.kernels.variations import ROOM, vary
from aceydeucey.engine.levels import Beam
from aceydeucey.engine.switches import weights_under
from aceydeucey.rules import Rules

THROW_CHANCES = np.array([ways / 36 for _, _, ways in THROWS])
OPENING_CHANCES = np.array([(high != low) / 15 for high, low, _ in THROWS])  # where it is never a double
# What each of the net's outputs is worth, in points.
POINTS = {
    "gammons": np.array([1, 2, 3, -1, -2, -3, 0, 0.0]),
    "single": np.array([1, 1, 1, -1, -1, -1, 0, 0.0]),
    "per-checker": np.array([0, 0, 0, 0, 0, 0, 15, -15.0]),
}
# About what a plain win is worth. Margins and errors are in this unit, so that they suit any scoring.
WIN = {"gammons": 1.0, "single": 1.0, "per-checker": 5.0}


def state_of(weights: Array, rules: Rules) -> Array:
    """One STATE, ready to value boards for points."""
    states = structs(STATE)
    states["rules"], states["stakes"] = rule_flags(rules), POINTS[rules.scoring] / WIN[rules.scoring]
    round_weights(weights_under(weights, rules), states[0]["weights"])
    clear_layers(states[0])
    return states


class Searcher:
    def __init__(
        self,
        weights: Array,
        rules: Rules,
        widest: Beam,
        table: Array | None = None,
        correction: Array | None = None,
    ) -> None:
        self.states, self.rules = state_of(weights, rules), rules
        self.state = self.states[0]
        self._for_points = self.state["stakes"].copy()
        self.corrector = None if correction is None else corrector_of(correction, rules)
        self._table = table_if_ready(rules) if table is None else table
        room = room_for(widest.width, widest.share) + ROOM * widest.varied
        # Few searches need all this room, and in a browser clearing it would make it all take up memory.
        self.tree = Tree(
            nodes=structs(NODE, room, np.empty),
            ends=np.zeros(room, np.int32),
            end_values=np.zeros(room, np.float32),
            beam=np.zeros(room, np.int32),
            values=np.zeros(room, np.float32),
            seen=np.empty(2 << room.bit_length(), np.int64),
        )
        self.tree.nodes[0] = 0

    @property
    def valued(self) -> int:
        """How many boards it has valued."""
        return int(self.state["valued"])

    @property
    def table(self) -> Array:
        if not len(self._table):
            self._table = bearoff_table(self.rules)
        return self._table

    def _run(self, work: Callable[[Array], None], board: Array, stakes: Array | None) -> None:
        """Call the kernels, and again if they needed the bear-off table before it was there."""
        state, valued = self.state, self.state["valued"]
        state["start"], state["stakes"] = board, self._for_points if stakes is None else stakes
        work(self._table)
        if state["lacked_table"]:
            state["start"], state["valued"], state["lacked_table"] = board, valued, False
            work(self.table)

    def results(self, board: Array, beam: Beam, stakes: Array | None = None) -> Array:
        """Play out a board's chain. Returns where its results are in `tree.nodes`, for now."""

        def work(table: Array) -> None:
            search(self.states, self.tree, table, beam.width, beam.margin, beam.share)
            if beam.varied and self.state["pruned"]:
                vary(self.states, self.tree, table, beam.varied)

        self._run(work, board, stakes)
        return self.tree.ends[: self.state["ends"]]

    def corrected(self, boards: Array, outputs: Array) -> Array:
        """The outputs of some results after the net's correction, where the searcher has one."""
        if self.corrector:
            outputs = np.array(outputs, np.float32)
            correct(np.ascontiguousarray(boards), outputs, self.states, self._table, *self.corrector)
        return outputs

    def moves_to(self, index: int) -> list[Move]:
        moves, nodes = [], self.tree.nodes
        while index:
            board, _, _, index, source, die, *_ = nodes[index].item()
            moves.append(Move(source, die, bool(board[THEIRS + BAR] > nodes["board"][index, THEIRS + BAR])))
        return moves[::-1]

    def best_of_throws(self, board: Array, beam: Beam, stakes: Array | None = None) -> Array:
        """The node of the best result for each of the 21 throws. None is varied."""
        best = np.empty(len(THROWS), NODE)

        def work(table: Array) -> None:
            search_throws(self.states, self.tree, table, beam.width, beam.margin, beam.share, best)

        self._run(work, board, stakes)
        return best
