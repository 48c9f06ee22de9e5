"""The search of a chain: one die at a time, duplicates merged, and only the most promising kept.

The net values a half-played board knowing the dice still to come, so boards from different stages
compete in one beam. A double's worth may show only at its end, so each named one also has a share of its own.
Pruning chooses among legal moves and never makes one.
"""

from typing import NamedTuple

import numpy as np

from aceydeucey.engine.kernels.bearoff import in_table, race
from aceydeucey.engine.kernels.board import (
    AGAIN,
    OFF,
    OTHER_DIE,
    PLACES,
    THEIRS,
    THROWS,
    chain_over,
    fingerprint,
    turn_round,
)
from aceydeucey.engine.kernels.certainty import keep_possible, reads_table
from aceydeucey.engine.kernels.jit import Array, Struct, inlined, inner, int64, kernel
from aceydeucey.engine.kernels.lanes import above, copy_board, dot, highest, load8, store
from aceydeucey.engine.kernels.moves import BRANCHES, NAMED, branch, settle, throw
from aceydeucey.engine.kernels.net import (
    CHECKERS_WON,
    LAYERS,
    OUTPUTS,
    ROUNDED_WEIGHTS,
    clear,
    evaluate,
    swap_sides,
)

NODE = np.dtype(
    [
        ("board", np.int8, 64),
        ("outputs", np.float32, OUTPUTS),
        ("value", np.float32),
        ("parent", np.int32),
        ("source", np.int32),
        ("die", np.int32),
        ("named", np.int32),  # the double that was named on the way here, or 0
        ("kept", np.int32),
        ("unplayed", np.int32),  # these two are for variations
        ("changes", np.int32),
    ]
)
STATE = np.dtype(
    [
        ("layers", LAYERS),
        ("half_played_layers", LAYERS),
        ("turned_layers", LAYERS),  # for boards where the mover throws again, seen from the other side
        ("branches", BRANCHES),
        ("turned", np.int8, 64),
        ("start", np.int8, 64),
        ("weights", ROUNDED_WEIGHTS),
        ("stakes", np.float32, OUTPUTS),  # what each output is worth to the mover
        ("best_ends", np.int64, 7),  # the best result's node after each named double, or 0; first of all
        ("path", np.int64, 11),  # the nodes of a result that is being varied, last first
        ("pruned", np.int64),  # whether the last search left any board out
        ("lacked_table", np.int64),  # whether a board needed the bear-off table, and that was empty
        ("rules", np.int64),
        ("valued", np.int64),  # boards valued so far
        ("ends", np.int64),  # how many results the last search found
    ]
)
_BACK = (1 << PLACES) - (1 << THEIRS + 19)  # where a loser's checker makes a backgammon


class Tree(NamedTuple):
    """The memory of a search. After one, `nodes[ends[: state.ends]]` are its results."""

    nodes: Array
    ends: Array
    end_values: Array
    beam: Array
    values: Array
    seen: Array


def room_for(width: int, share: int) -> int:
    """The most nodes that a search can make: an ordinary throw in full, then nine levels of the beam."""
    return 512 + 9 * 15 * max(width, 10 * share)


@inner
def appraise(board: Array, state: Struct, table: Array, exact: bool, outputs: Array) -> float:
    """Write the mover's outputs and return their value. `exact` uses the table for a half-played board."""
    state.valued += 1
    over = chain_over(board)
    if board[OFF] == 15:
        for output in range(OUTPUTS):
            outputs[output] = 0
        outputs[0 if board[THEIRS + OFF] else 2 if above(board, 0) & _BACK else 1] = 1
        outputs[CHECKERS_WON] = 1 - board[THEIRS + OFF] / 15
    elif not len(table) and (exact or (over and (in_table(board) or reads_table(board, state.rules)))):
        state.lacked_table = True
        for output in range(OUTPUTS):
            outputs[output] = 0
    else:
        turned = board[AGAIN] != 0 and (over or exact)
        if turned:
            turn_round(board, state.turned)
        else:
            copy_board(state.turned, board)
        if exact or (over and in_table(board)):
            race(state.turned, table, outputs)
        else:
            layers = state.turned_layers if turned else state.layers if over else state.half_played_layers
            evaluate(state.turned, state.weights, layers, outputs)
            if over:
                keep_possible(state.turned, state.rules, table, outputs)
        if turned:
            swap_sides(outputs)
    value: float = dot(load8(outputs), load8(state.stakes))
    return value


@inlined
def is_new(board: Array, seen: Array) -> bool:
    """Note a board in a hash table whose size is a power of two."""
    key = fingerprint(board) | 1
    slot = key >> 20 & len(seen) - 1
    while seen[slot]:
        if seen[slot] == key:
            return False
        slot = slot + 1 & len(seen) - 1
    seen[slot] = key
    return True


@inner
def see_ends(state: Struct, tree: Tree, seen: Array) -> None:
    """Start a hash table with the results so far."""
    for slot in range(len(seen)):
        seen[slot] = 0
    for end in range(state.ends):
        is_new(tree.nodes[tree.ends[end]].board, seen)


@inlined
def add_node(state: Struct, tree: Tree, parent: int, n: int, index: int) -> None:
    """Put the parent's nth branch in the tree."""
    node, branches = tree.nodes[index], state.branches
    copy_board(node.board, branches.boards[n])
    node.parent, node.source, node.die = parent, branches.sources[n], branches.dice[n]
    node.named = node.die if node.source == NAMED else tree.nodes[parent].named


@inner
def _grow(state: Struct, tree: Tree, kept: int, count: int) -> int:
    """Add the beam's distinct successors to the `count` nodes, and return the new count."""
    nodes, branches = tree.nodes, state.branches
    # No more of the table than this level can fill, so that it stays in the processor's cache.
    seen = tree.seen[: 2 << highest(15 * (kept + 1) + state.ends)]
    see_ends(state, tree, seen)
    for place in range(kept):
        parent = int64(tree.beam[place])
        for n in range(branch(nodes[parent].board, state.rules, branches)):
            if count < len(nodes) and is_new(branches.boards[n], seen):
                add_node(state, tree, parent, n, count)
                count += 1
    return count


@inner
def _nth_best(values: Array, count: int, n: int) -> float:
    """Quickselect, since NumPy's would allocate."""
    low, high = 0, count - 1
    while low < high:
        pivot, left, right = values[n], low, high
        while left <= right:
            while values[left] > pivot:
                left += 1
            while values[right] < pivot:
                right -= 1
            if left <= right:
                values[left], values[right] = values[right], values[left]
                left, right = left + 1, right - 1
        if right < n:
            low = left
        if n < left:
            high = right
    return float(values[n])


@inlined
def _competes(node: Struct, named: int) -> bool:
    return not chain_over(node.board) and (not named or node.named == named)


@inner
def _keep_best(tree: Tree, first: int, last: int, named: int, width: int, margin: float) -> None:
    """Mark the best unfinished nodes of a level: those of one named double, or with 0 of any."""
    nodes, count, best = tree.nodes, int64(0), -np.inf
    for index in range(first, last):
        if _competes(nodes[index], named):
            tree.values[count] = nodes[index].value
            best = max(best, nodes[index].value)
            count += 1
    least, ties = best - margin, width
    if count > width:
        least = max(least, _nth_best(tree.values, count, width - 1))
        for n in range(width):
            ties -= tree.values[n] > least
    for index in range(first, last):
        node = nodes[index]
        if _competes(node, named) and (node.value > least or (node.value == least and ties > 0)):
            ties -= node.value == least
            node.kept = True


@inner
def _prune(tree: Tree, first: int, last: int, width: int, margin: float, share: int) -> int:
    """Fill the beam with the nodes of a level that go on, in their order, and return how many."""
    shared = share > 0 and tree.nodes[first].named != 0
    _keep_best(tree, first, last, int64(0), min(width, 4 * share) if shared else width, margin)
    for named in range(1, 7 if shared else 1):
        _keep_best(tree, first, last, named, share, margin)
    kept = 0
    for index in range(first, last):
        if tree.nodes[index].kept:
            tree.beam[kept] = index
            kept += 1
    return kept


@inlined
def note_end(state: Struct, tree: Tree, index: int) -> None:
    node = tree.nodes[index]
    tree.ends[state.ends], tree.end_values[state.ends] = index, node.value
    state.ends += 1
    for named in int64(0), int64(node.named):
        if not state.best_ends[named] or node.value > tree.nodes[state.best_ends[named]].value:
            state.best_ends[named] = index


@kernel
def search(states: Array, tree: Tree, table: Array, width: int, margin: float, share: int) -> int:
    """Play out the chain on `state.start`, and return the node of the best result.

    `states` holds just the one state, since Python hands over an array much faster than a struct.
    The last three arguments are those of a `Beam`.
    """
    state, nodes = states[0], tree.nodes
    root = nodes[0]
    copy_board(root.board, state.start)
    settle(root.board, state.rules, state.branches)
    exact = in_table(root.board)
    if exact:  # the table knows nothing of the dice still to come
        margin = np.inf

    first, count, state.ends, state.pruned = int64(0), int64(1), 0, False
    for named in range(7):
        state.best_ends[named] = 0
    while first < count:
        # An ordinary throw is listed in full, and a lone board needs no value to be kept.
        unpruned = count - first == 1 or (first == 1 and root.board[OTHER_DIE] != 0)
        ends = state.ends
        for index in range(first, count):
            node = nodes[index]
            over, node.kept = chain_over(node.board), False
            node.value = (
                0 if unpruned and not over else appraise(node.board, state, table, exact, node.outputs)
            )
            if over:
                note_end(state, tree, index)
        kept = _prune(tree, first, count, count if unpruned else width, margin, share)
        state.pruned |= kept + state.ends - ends < count - first
        first, count = count, _grow(state, tree, kept, count) if kept else count
    return int(state.best_ends[0])


@kernel
def search_throws(
    states: Array, tree: Tree, table: Array, width: int, margin: float, share: int, best: Array
) -> None:
    """Play each of the 21 throws from `state.start`, and write its best result to `best`, a row of nodes."""
    state = states[0]
    for n in range(len(THROWS)):
        throw(state.start, THROWS[n][0], THROWS[n][1], state.rules, state.branches)
        node = tree.nodes[search(states, tree, table, width, margin, share)]
        copy_board(best[n].board, node.board)
        store(best[n].outputs, load8(node.outputs))
        best[n].value = node.value


@kernel
def clear_layers(state: Struct) -> None:
    """Get ready for the first search, once the weights are in place."""
    clear(state.weights, state.layers)
    clear(state.weights, state.half_played_layers)
    clear(state.weights, state.turned_layers)
