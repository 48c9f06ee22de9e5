"""After a search that pruned: variations of its best results, each with one or two of the moves changed.

The search has to guess what a half-played board will come to. Here only finished boards are valued, so
this finds what those guesses hid, such as a better 1 and 2 for the double that was named after them.
"""

import numpy as np

from aceydeucey.engine.kernels.board import chain_over
from aceydeucey.engine.kernels.jit import Array, Struct, boolean, inlined, inner, int64, kernel
from aceydeucey.engine.kernels.lanes import highest
from aceydeucey.engine.kernels.moves import NAMED, branch, branch_by
from aceydeucey.engine.kernels.search import Tree, add_node, appraise, is_new, note_end, see_ends

ROOM = 1200  # nodes for each result that is varied, on average
_CHANGES = 2  # the move that is left out, and one that can then no longer be played
_REACH = 0.15  # a named double that trails the best by more is left alone


@inlined
def _repeat(board: Array, state: Struct, tree: Tree, unplayed: int) -> int:
    """Branch by the earliest unplayed step of `state.path` that fits, and return its bit, or 0."""
    while unplayed:
        step: int = highest(unplayed)
        move = tree.nodes[state.path[step]]
        if branch_by(board, int64(move.source), int64(move.die), state.rules, state.branches):
            return 1 << step
        unplayed ^= 1 << step
    return 0


@inner
def _replay(state: Struct, tree: Tree, table: Array, seen: Array, step: int, count: int, room: int) -> int:
    """Play `state.path` without one step. Wherever none of its moves fits, try all. Returns the new count."""
    nodes, waiting = tree.nodes, count
    parent, unplayed, changes = int64(nodes[state.path[step]].parent), (1 << step) - 1, int64(_CHANGES)
    while True:
        repeated = _repeat(nodes[parent].board, state, tree, unplayed)
        choices = (
            1 if repeated else branch(nodes[parent].board, state.rules, state.branches) if changes else 0
        )
        for n in range(choices):
            board = state.branches.boards[n]
            if count < room and (not chain_over(board) or is_new(board, seen)):
                add_node(state, tree, parent, n, count)
                node = nodes[count]
                node.unplayed, node.changes = unplayed ^ repeated, changes - (not repeated)
                if chain_over(board):
                    node.value = appraise(node.board, state, table, boolean(False), node.outputs)
                    note_end(state, tree, count)
                count += 1
        while waiting < count and chain_over(nodes[waiting].board):
            waiting += 1
        if waiting == count:
            return count
        parent, unplayed, changes = waiting, int64(nodes[waiting].unplayed), int64(nodes[waiting].changes)
        waiting += 1


@inlined
def take_best(state: Struct, tree: Tree, named: int) -> int:
    """The node of the best result not yet taken, after one named double or with 0 after any, or else 0."""
    best, most = -1, -np.inf
    for end in range(state.ends):
        if tree.end_values[end] > most and (not named or tree.nodes[tree.ends[end]].named == named):
            best, most = end, tree.end_values[end]
    if best < 0:
        return 0
    tree.end_values[best] = -np.inf
    return int(tree.ends[best])


@kernel
def vary(states: Array, tree: Tree, table: Array, results: int) -> None:
    """Add variations of this many of the best results, and a quarter as many for each named double."""
    state, nodes = states[0], tree.nodes
    count = int64(tree.ends[state.ends - 1]) + 1
    room = min(count + ROOM * results, len(nodes))
    seen = tree.seen[: 2 << highest(room - count + state.ends)]
    see_ends(state, tree, seen)
    for named in range(6, -1, -1):
        best = state.best_ends[named]
        if not best or nodes[best].value < nodes[state.best_ends[0]].value - _REACH:
            continue
        for _ in range(results // 4 if named else results):
            index, steps = take_best(state, tree, named), 0
            while index:
                state.path[steps], index, steps = index, nodes[index].parent, steps + 1
            for step in range(steps):
                if nodes[state.path[step]].source != NAMED:
                    count = _replay(state, tree, table, seen, step, count, room)
