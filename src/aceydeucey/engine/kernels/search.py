"""The search of a chain: one die at a time, duplicates merged, and only the most promising kept.

The net values a half-played board knowing the dice still to come, so boards from different stages
and different named doubles compete in one beam. Pruning chooses among legal moves and never makes one.
"""

from typing import NamedTuple

import numpy as np

from aceydeucey.engine.kernels.bearoff import race
from aceydeucey.engine.kernels.board import (
    AGAIN,
    OFF,
    OTHER_DIE,
    PLACES,
    THEIRS,
    THROWS,
    both_home,
    chain_over,
    fingerprint,
    turn_round,
)
from aceydeucey.engine.kernels.jit import Array, Struct, inlined, inner, kernel
from aceydeucey.engine.kernels.lanes import above, copy_board, dot, highest, load8, store
from aceydeucey.engine.kernels.moves import BRANCHES, MOST_BRANCHES, branch, settle, throw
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
        ("padding", np.int32, 4),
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
        ("rules", np.int64),
        ("stamp", np.int64),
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
    seen_ends: Array


@inlined
def room_for(width: int) -> int:
    """The most nodes that a search can make: an ordinary throw in full, then nine levels of the beam."""
    return 512 + 9 * 15 * width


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
        if exact or (over and both_home(board)):
            race(mind.turned, table, outputs)
        else:
            layers = mind.turned_layers if turned else mind.layers if over else mind.half_played_layers
            evaluate(mind.turned, mind.weights, layers, outputs)
        if turned:
            swap_sides(outputs)
    value: float = dot(load8(outputs), load8(mind.stakes))
    return value


@inlined
def _is_new(key: int, seen: Array, boards: int, stamp: int) -> bool:
    """Note a key, in as small a part of the table as holds this many `boards`.

    Only entries with the present `stamp` count, so the table never needs emptying.
    """
    slots = 2 << highest(min(boards, len(seen) // 2))
    slot = key >> 20 & slots - 1
    while seen[slot, 1] == stamp:
        if seen[slot, 0] == key:
            return False
        slot = slot + 1 & slots - 1
    seen[slot, 0], seen[slot, 1] = key, stamp
    return True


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


@inner
def _prune(tree: Tree, first: int, last: int, width: int, margin: float) -> int:
    """Fill the beam with the best unfinished nodes of a level, in their order, and return how many."""
    nodes, count, best = tree.nodes, 0, -np.inf
    for index in range(first, last):
        if not chain_over(nodes[index].board):
            tree.values[count] = nodes[index].value
            best = max(best, nodes[index].value)
            count += 1
    least, ties = best - margin, width
    if count > width:
        least = max(least, _nth_best(tree.values, count, width - 1))
        for n in range(width):
            ties -= tree.values[n] > least
    kept = 0
    for index in range(first, last):
        node = nodes[index]
        if not chain_over(node.board) and (node.value > least or (node.value == least and ties > 0)):
            ties -= node.value == least
            tree.beam[kept] = index
            kept += 1
    return kept


@kernel
def search(mind: Struct, tree: Tree, table: Array, width: int, margin: float) -> int:
    """Play out the chain on `mind.start`, and return the node of the best result.

    Each level keeps at most `width` boards, and none that trails the best by more than `margin`.
    """
    nodes, branches = tree.nodes, mind.branches
    root = nodes[0]
    copy_board(root.board, mind.start)
    settle(root.board, mind.rules, branches)
    exact = both_home(root.board)
    search_stamp = mind.stamp = mind.stamp + 1

    first, count, ends, best = 0, 1, 0, 0
    while first < count:
        # An ordinary throw is listed in full, and a lone board needs no value to be kept.
        unpruned = count - first == 1 or (first == 1 and root.board[OTHER_DIE] != 0)
        for index in range(first, count):
            node = nodes[index]
            over = chain_over(node.board)
            node.value = (
                0 if unpruned and not over else appraise(node.board, mind, table, exact, node.outputs)
            )
            if over:
                if not ends or node.value > nodes[best].value:
                    best = index
                tree.ends[ends] = index
                ends += 1
        kept = _prune(tree, first, count, count if unpruned else width, margin)
        first = count
        mind.stamp += 1
        for place in range(kept):
            parent = tree.beam[place]
            for n in range(branch(nodes[parent].board, mind.rules, branches)):
                board = branches.boards[n]
                if count == len(nodes):
                    break
                if chain_over(board):
                    new = _is_new(fingerprint(board), tree.seen_ends, room_for(width), search_stamp)
                else:
                    new = _is_new(fingerprint(board), tree.seen, MOST_BRANCHES * kept, mind.stamp)
                if new:
                    node = nodes[count]
                    copy_board(node.board, board)
                    node.parent, node.source, node.die = parent, branches.sources[n], branches.dice[n]
                    count += 1
    mind.ends = ends
    return best


@kernel
def search_throws(mind: Struct, tree: Tree, table: Array, width: int, margin: float, best: Array) -> None:
    """Play each of the 21 throws from `mind.start`, and write its best result to `best`, a row of nodes."""
    for n in range(len(THROWS)):
        throw(mind.start, THROWS[n][0], THROWS[n][1], mind.rules, mind.branches)
        node = tree.nodes[search(mind, tree, table, width, margin)]
        copy_board(best[n].board, node.board)
        store(best[n].outputs, load8(node.outputs))
        best[n].value = node.value


@kernel
def clear_layers(mind: Struct) -> None:
    """Get ready for the first search, once the weights are in place."""
    clear(mind.weights, mind.layers)
    clear(mind.weights, mind.half_played_layers)
    clear(mind.weights, mind.turned_layers)
