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
from aceydeucey.engine.kernels.certainty import keep_possible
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
        ("padding", np.int32, 2),
    ]
)
MIND = np.dtype(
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
        ("rules", np.int64),
        ("valued", np.int64),  # boards valued so far
        ("ends", np.int64),  # how many results the last search found
    ]
)
_BACK = (1 << PLACES) - (1 << THEIRS + 19)  # where a loser's checker makes a backgammon


class Tree(NamedTuple):
    """The memory of a search. After one, `nodes[ends[: mind.ends]]` are its results."""

    nodes: Array
    ends: Array
    beam: Array
    values: Array
    seen: Array


@inlined
def room_for(width: int, share: int) -> int:
    """The most nodes that a search can make: an ordinary throw in full, then nine levels of the beam."""
    return 512 + 9 * 15 * (width + 6 * share)


@inner
def appraise(board: Array, mind: Struct, table: Array, exact: bool, outputs: Array) -> float:
    """Write the mover's outputs and return their value. `exact` uses the table for a half-played board."""
    mind.valued += 1
    over = chain_over(board)
    if board[OFF] == 15:
        for output in range(OUTPUTS):
            outputs[output] = 0
        outputs[0 if board[THEIRS + OFF] else 2 if above(board, 0) & _BACK else 1] = 1
        outputs[CHECKERS_WON] = 1 - board[THEIRS + OFF] / 15
    else:
        turned = board[AGAIN] != 0 and (over or exact)
        if turned:
            turn_round(board, mind.turned)
        else:
            copy_board(mind.turned, board)
        if exact or (over and in_table(board)):
            race(mind.turned, table, outputs)
        else:
            layers = mind.turned_layers if turned else mind.layers if over else mind.half_played_layers
            evaluate(mind.turned, mind.weights, layers, outputs)
            if over:
                keep_possible(mind.turned, mind.rules, table, outputs)
        if turned:
            swap_sides(outputs)
    value: float = dot(load8(outputs), load8(mind.stakes))
    return value


@inlined
def _is_new(board: Array, seen: Array) -> bool:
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
def _grow(mind: Struct, tree: Tree, kept: int, count: int) -> int:
    """Add the beam's distinct successors to the `count` nodes, and return the new count."""
    nodes, branches = tree.nodes, mind.branches
    # No more of the table than this level can fill, so that it stays in the processor's cache.
    seen = tree.seen[: 2 << highest(15 * (kept + 1) + mind.ends)]
    for slot in range(len(seen)):
        seen[slot] = 0
    for end in range(mind.ends):
        _is_new(nodes[tree.ends[end]].board, seen)
    for place in range(kept):
        parent = tree.beam[place]
        for n in range(branch(nodes[parent].board, mind.rules, branches)):
            if count < len(nodes) and _is_new(branches.boards[n], seen):
                node = nodes[count]
                copy_board(node.board, branches.boards[n])
                node.parent, node.source, node.die = parent, branches.sources[n], branches.dice[n]
                node.named = node.die if node.source == NAMED else nodes[parent].named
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
    nodes, count, best = tree.nodes, 0, -np.inf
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
    _keep_best(tree, first, last, int64(0), width, margin)
    if share and tree.nodes[first].named:
        for named in range(1, 7):
            _keep_best(tree, first, last, named, share, margin)
    kept = 0
    for index in range(first, last):
        if tree.nodes[index].kept:
            tree.beam[kept] = index
            kept += 1
    return kept


@inlined
def _note_end(mind: Struct, tree: Tree, index: int) -> None:
    node = tree.nodes[index]
    tree.ends[mind.ends] = index
    mind.ends += 1
    for named in int64(0), int64(node.named):
        if not mind.best_ends[named] or node.value > tree.nodes[mind.best_ends[named]].value:
            mind.best_ends[named] = index


@kernel
def search(minds: Array, tree: Tree, table: Array, width: int, margin: float, share: int) -> int:
    """Play out the chain on `mind.start`, and return the node of the best result.

    `minds` holds just the one mind, since Python hands over an array much faster than a struct.
    The last three arguments are a `Beam`.
    """
    mind, nodes = minds[0], tree.nodes
    root = nodes[0]
    copy_board(root.board, mind.start)
    settle(root.board, mind.rules, mind.branches)
    exact = in_table(root.board)
    if exact:  # the table knows nothing of the dice still to come
        margin = np.inf

    first, count, mind.ends = 0, 1, 0
    for named in range(7):
        mind.best_ends[named] = 0
    while first < count:
        # An ordinary throw is listed in full, and a lone board needs no value to be kept.
        unpruned = count - first == 1 or (first == 1 and root.board[OTHER_DIE] != 0)
        for index in range(first, count):
            node = nodes[index]
            over, node.kept = chain_over(node.board), False
            node.value = (
                0 if unpruned and not over else appraise(node.board, mind, table, exact, node.outputs)
            )
            if over:
                _note_end(mind, tree, index)
        kept = _prune(tree, first, count, count if unpruned else width, margin, share)
        first, count = count, _grow(mind, tree, kept, count) if kept else count
    return int(mind.best_ends[0])


@kernel
def search_throws(
    minds: Array, tree: Tree, table: Array, width: int, margin: float, share: int, best: Array
) -> None:
    """Play each of the 21 throws from `mind.start`, and write its best result to `best`, a row of nodes."""
    mind = minds[0]
    for n in range(len(THROWS)):
        throw(mind.start, THROWS[n][0], THROWS[n][1], mind.rules, mind.branches)
        node = tree.nodes[search(minds, tree, table, width, margin, share)]
        copy_board(best[n].board, node.board)
        store(best[n].outputs, load8(node.outputs))
        best[n].value = node.value


@kernel
def clear_layers(mind: Struct) -> None:
    """Get ready for the first search, once the weights are in place."""
    clear(mind.weights, mind.layers)
    clear(mind.weights, mind.half_played_layers)
    clear(mind.weights, mind.turned_layers)
