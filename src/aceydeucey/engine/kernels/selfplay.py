"""Games of self-play, and the lessons drawn from them.

What decides a play is how boards differ, and the dice drown that. So beside each play that is made, a few
of its rivals get the same next throw, and most of the luck that they share is taken out of their targets.
"""

import numpy as np

from aceydeucey.engine.kernels.board import AGAIN, OFF, OTHER_DIE, both_home, end_chain, turn_round
from aceydeucey.engine.kernels.jit import Array, Struct, inlined, inner, kernel
from aceydeucey.engine.kernels.lanes import copy_board, load8, store
from aceydeucey.engine.kernels.moves import throw
from aceydeucey.engine.kernels.net import OUTPUTS, swap_sides
from aceydeucey.engine.kernels.search import Tree, search

MOST_THROWS = 2000
MOST_RIVALS = 8
# A board, and the outputs that the net should give for it. `side` is whose view it is.
LESSON = np.dtype([("board", np.int8, 64), ("target", np.float32, OUTPUTS), ("side", np.int32)])
# A throw of a game. The boards are the one played before it and its rivals, as the side that waits sees
# them, with that side's outputs before the throw and after it.
THROW = np.dtype(
    [
        ("boards", np.int8, (MOST_RIVALS, 64)),
        ("before", np.float32, (MOST_RIVALS, OUTPUTS)),
        ("after", np.float32, (MOST_RIVALS, OUTPUTS)),
        ("later", np.float32, OUTPUTS),  # what the rest of the game added to after[0]
        ("rivals", np.int32),
        ("thrower", np.int32),
    ]
)
METHOD = np.dtype(
    [
        ("width", np.int64),
        ("margin", np.float64),
        ("trace", np.float64),  # the λ of TD(λ)
        ("rivals", np.int64),  # results that get the next throw, the played one included
        ("haze", np.float64),  # the noise with which they are picked, in points
        ("shared", np.float64),  # the share kept of what happens to all of them alike
        ("exploring", np.float64),  # the share of throws played at random among the results found
        ("half_played", np.float64),  # the share of half-played boards that become lessons
        ("random", np.int64),
        ("throws", np.int64),
        ("stopped", np.int64),
    ]
)


@inlined
def _random(method: Struct) -> float:
    """Uniform on [0, 1), by SplitMix64."""
    method.random += -0x61C8864680B583EB
    bits = method.random
    bits = (bits ^ bits >> 30 & (1 << 34) - 1) * -0x40A7B892E31B1A47
    bits = (bits ^ bits >> 27 & (1 << 37) - 1) * -0x6B2FB644ECCEEE15
    return float((bits >> 11 & (1 << 53) - 1) / (1 << 53))


@inlined
def _decided(board: Array) -> bool:
    return bool(board[OFF] == 15 or both_home(board))


@inlined
def _teach(lessons: Array, count: int, board: Array, target: Array, side: int) -> int:
    if count == len(lessons):
        return count
    copy_board(lessons[count].board, board)
    store(lessons[count].target, load8(target))
    lessons[count].side = side
    return count + 1


@inner
def _teach_game(game: Array, throws: int, method: Struct, lessons: Array, count: int) -> int:
    """Work back from the end, so that each throw's targets take in some of what the later throws brought."""
    for output in range(OUTPUTS):
        game[throws - 1].later[output] = 0
    for index in range(throws - 1, -1, -1):
        this = game[index]
        for output in range(OUTPUTS):
            luck = 0.0
            for n in range(this.rivals):
                luck += (this.after[n, output] - this.before[n, output]) / this.rivals
            later = this.later[output]
            if index:
                surprise = this.after[0, output] + later - this.before[0, output]
                game[index - 1].later[output] = method.trace * surprise
            for n in range(this.rivals):
                this.after[n, output] += method.shared * later - (1 - method.shared) * luck
        if index and game[index - 1].thrower != this.thrower:
            swap_sides(game[index - 1].later)
        for n in range(this.rivals):
            count = _teach(lessons, count, this.boards[n], this.after[n], 1 - this.thrower)
    return count


@inner
def _add_rival(node: Struct, coming: Struct) -> None:
    board, outputs = coming.boards[coming.rivals], coming.before[coming.rivals]
    store(outputs, load8(node.outputs))
    if node.board[AGAIN]:
        turn_round(node.board, board)
        swap_sides(outputs)
    else:
        copy_board(board, node.board)
        end_chain(board)
    coming.rivals += 1


@inner
def _choose_rivals(tree: Tree, ends: int, played: int, method: Struct, coming: Struct) -> None:
    """Begin the coming throw with the result played, and others picked with a leaning to the best."""
    again = tree.nodes[played].board[AGAIN]
    for n in range(ends):
        node = tree.nodes[tree.ends[n]]
        fit = tree.ends[n] != played and node.board[AGAIN] == again and not _decided(node.board)
        gumbel = -np.log(1e-30 - np.log(1e-30 + _random(method)))
        tree.values[n] = node.value + method.haze * gumbel if fit else -np.inf
    coming.rivals = 0
    _add_rival(tree.nodes[played], coming)
    while coming.rivals < method.rivals:
        best = 0
        for n in range(ends):
            if tree.values[n] > tree.values[best]:
                best = n
        if tree.values[best] == -np.inf:
            break
        tree.values[best] = -np.inf
        _add_rival(tree.nodes[tree.ends[best]], coming)


@kernel
def play_games(
    start: Struct,
    games: int,
    method: Struct,
    minds: Array,
    tree: Tree,
    table: Array,
    game: Array,
    lessons: Array,
) -> int:
    """Play until a win or the bear-off table decides each game. Returns the number of lessons written.

    `start` is the node of the board before the first throw, and `game` has room for one more than the most.
    """
    mind, count = minds[0], 0
    for _ in range(games):
        game[0].rivals = game[0].thrower = 0
        _add_rival(start, game[0])
        throws, decided, best = 0, False, 0
        while not decided and throws < MOST_THROWS:
            this, coming = game[throws], game[throws + 1]
            throws += 1
            one, other = 1 + int(6 * _random(method)), 1 + int(6 * _random(method))
            for n in range(this.rivals - 1, -1, -1):  # the game's own search last, so that its tree stays
                turn_round(this.boards[n], mind.start)
                throw(mind.start, max(one, other), min(one, other), mind.rules, mind.branches)
                best = search(minds, tree, table, method.width, method.margin)
                store(this.after[n], load8(tree.nodes[best].outputs))
                swap_sides(this.after[n])

            index = tree.nodes[best].parent if mind.ends > 1 else 0
            while index:
                node = tree.nodes[index]
                index = node.parent
                if (index or not mind.start[OTHER_DIE]) and _random(method) < method.half_played:
                    count = _teach(lessons, count, node.board, tree.nodes[best].outputs, this.thrower)

            if _random(method) < method.exploring:
                best = tree.ends[int(mind.ends * _random(method))]
            decided = _decided(tree.nodes[best].board)
            coming.thrower = this.thrower if tree.nodes[best].board[AGAIN] else 1 - this.thrower
            _choose_rivals(tree, mind.ends, best, method, coming)
        method.throws += throws
        method.stopped += not decided
        count = _teach_game(game, throws, method, lessons, count)
    return count
