"""Games of self-play, and the samples drawn from them."""

import numpy as np

from aceydeucey.engine.kernels.bearoff import in_table
from aceydeucey.engine.kernels.board import AGAIN, OFF, OTHER_DIE, chain_over, end_chain, turn_round
from aceydeucey.engine.kernels.jit import Array, Struct, inlined, inner, kernel, uint64
from aceydeucey.engine.kernels.lanes import copy_board, load8, store
from aceydeucey.engine.kernels.luck import guess_luck
from aceydeucey.engine.kernels.moves import branch, throw
from aceydeucey.engine.kernels.net import OUTPUTS, swap_sides
from aceydeucey.engine.kernels.search import Tree, search

MOST_THROWS = 2000
# A board, and the outputs that the net should give for it. `side` tells the two players' views apart.
SAMPLE = np.dtype([("board", np.int8, 64), ("target", np.float32, OUTPUTS), ("side", np.int32)])
# A throw of a game: the board before it as the other side sees it, and what the thrower made of it.
THROW = np.dtype(
    [
        ("board", np.int8, 64),
        ("outputs", np.float32, OUTPUTS),
        ("luck", np.float32, OUTPUTS),
        ("again", np.int32),
        ("explored", np.int32),
    ]
)
# How a game begins. For its first `weak_throws`, each side plays a share of its throws at random.
START = np.dtype([("board", np.int8, 64), ("weak_throws", np.int64), ("randomness", np.float64, 2)])
METHOD = np.dtype(
    [
        ("width", np.int64),
        ("margin", np.float64),
        ("share", np.int64),
        ("trace", np.float64),  # the λ of TD(λ)
        ("exploring", np.float64),  # the share of throws played at random among the results found
        ("half_played", np.float64),  # the share of half-played boards that become samples
        ("passed_over", np.float64),  # the share of long chains in which a board off the best way is taught
        ("next", np.int8, 64),
        ("random", np.uint64),
        ("throws", np.int64),
        ("stopped", np.int64),
    ]
)


@inlined
def uniform(method: Struct) -> float:
    """Uniform on [0, 1), by SplitMix64."""
    method.random += uint64(0x9E3779B97F4A7C15)
    bits = method.random
    bits = (bits ^ bits >> uint64(30)) * uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> uint64(27)) * uint64(0x94D049BB133111EB)
    return float(bits >> uint64(11)) / (1 << 53)


@inlined
def _add_sample(samples: Array, count: int, board: Array, target: Array, side: int) -> int:
    if count == len(samples):
        return count
    copy_board(samples[count].board, board)
    store(samples[count].target, load8(target))
    samples[count].side = side
    return count + 1


@inner
def add_game(game: Array, throws: int, trace: float, samples: Array, count: int) -> int:
    """Work back from the end: a target blends what its throw led to with the later targets, less luck."""
    side = 0
    for index in range(throws - 1, -1, -1):
        this = game[index]
        side ^= 1 - this.again
        if index + 1 < throws and not this.explored:
            later = game[index + 1].outputs  # by now from the side that is not to throw there
            if this.again:
                swap_sides(later)
            for output in range(OUTPUTS):
                this.outputs[output] += trace * (later[output] - this.outputs[output])
        for output in range(OUTPUTS):
            this.outputs[output] -= this.luck[output]
        swap_sides(this.outputs)
        count = _add_sample(samples, count, this.board, this.outputs, side)
    return count


@inner
def _add_chain(state: Struct, tree: Tree, method: Struct, side: int, samples: Array, count: int) -> int:
    """Teach boards on the way to the best result, and to each named double's, lest one stay underrated."""
    best = tree.nodes[state.best_ends[0]]
    for named in range(7):
        end = tree.nodes[state.best_ends[named]]
        if state.ends == 1 or not state.best_ends[named] or (named and named == best.named):
            continue
        index = end.parent
        while index and (not named or tree.nodes[index].named):
            node = tree.nodes[index]
            index = node.parent
            if (index or not state.start[OTHER_DIE]) and uniform(method) < method.half_played:
                count = _add_sample(samples, count, node.board, end.outputs, side)
    return count


@inlined
def draw_dice(method: Struct) -> tuple[int, int]:
    one, two = 1 + int(6 * uniform(method)), 1 + int(6 * uniform(method))
    return max(one, two), min(one, two)


@inner
def play_at_random(board: Array, state: Struct, method: Struct) -> None:
    while not chain_over(board):
        choices = branch(board, state.rules, state.branches)
        copy_board(board, state.branches.boards[int(choices * uniform(method))])


@inlined
def pass_the_dice(played: Array, board: Array) -> None:
    """Write a finished chain's board as the side that throws next sees it."""
    if played[AGAIN]:
        copy_board(board, played)
        end_chain(board)
    else:
        turn_round(played, board)


@kernel
def play_games(
    starts: Array,
    method: Struct,
    states: Array,
    tree: Tree,
    table: Array,
    game: Array,
    samples: Array,
) -> int:
    """Play until a win or the bear-off table decides each game. Returns the number of samples written."""
    state, count = states[0], 0
    for number in range(len(starts)):
        start = starts[number]
        copy_board(state.start, start.board)
        throws, side, decided = 0, 0, False
        while not decided and throws < MOST_THROWS:
            this = game[throws]
            throws += 1
            turn_round(state.start, this.board)
            high, low = draw_dice(method)
            guess_luck(state, table, high, low, tree.nodes[0], this.luck)
            throw(state.start, high, low, state.rules, state.branches)
            end = tree.nodes[search(states, tree, table, method.width, method.margin, method.share)]
            store(this.outputs, load8(end.outputs))
            count = _add_chain(state, tree, method, side, samples, count)

            weak = throws <= start.weak_throws and uniform(method) < start.randomness[side]
            this.explored = weak or uniform(method) < method.exploring
            if weak:
                end = tree.nodes[0]
                play_at_random(end.board, state, method)
            elif this.explored:
                end = tree.nodes[tree.ends[int(state.ends * uniform(method))]]
            this.again = end.board[AGAIN]
            decided = end.board[OFF] == 15 or in_table(end.board)
            copy_board(method.next, end.board)

            # Taught only on the best way, the net would never learn which half-played boards to prune.
            other = tree.nodes[1 + int(tree.ends[state.ends - 1] * uniform(method))]
            if state.pruned and not chain_over(other.board) and uniform(method) < method.passed_over:
                copy_board(state.start, other.board)
                end = tree.nodes[search(states, tree, table, method.width, method.margin, method.share)]
                count = _add_sample(samples, count, state.start, end.outputs, side)
                count = _add_chain(state, tree, method, side, samples, count)

            side ^= 1 - this.again
            pass_the_dice(method.next, state.start)
        method.throws += throws
        method.stopped += not decided
        count = add_game(game, throws, method.trace, samples, count)
    return count
