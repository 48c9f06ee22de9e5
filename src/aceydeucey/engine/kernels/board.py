"""A board for the kernels: 64 bytes that hold the checkers and what is left of the chain.

Bytes 0 to 26 are the mover's places and 27 to 53 the opponent's, each in its own numbering.
"""

from aceydeucey.engine.kernels.jit import Array, inlined, int64, uint64
from aceydeucey.engine.kernels.lanes import above, highest, reverse_bits, word

OFF, BAR, RESERVE, THEIRS, PLACES = 0, 25, 26, 27, 54
FACING = 52  # the opponent's count on the mover's point p is board[FACING - p]

DIE = 54  # the die being played
OTHER_DIE = 55  # the lower die of an ordinary throw, until one of the two is played
LEFT = 56  # how many more moves of DIE can be played
THEN = 57  # what follows them: one of the three below
AGAIN = 58  # whether the chain ends in a new throw
NOTHING, COMPLEMENT, NAMING = range(3)
PHASES = 100

# A rule set is these flags, named after the fields of `Rules`.
RULE_FLAGS = (
    "acey_deucey",
    "complements",
    "doubles_again",
    "forfeit_complement",
    "forfeit_throw",
    "frozen_home",
    "exact_bearoff",
)
ACEY_DEUCEY, COMPLEMENTS, DOUBLES_AGAIN, FORFEIT_COMPLEMENT, FORFEIT_THROW, FROZEN_HOME, EXACT_BEAROFF = (
    1 << flag for flag in range(len(RULE_FLAGS))
)

# Sets of places, one bit each.
POINTS = (1 << BAR) - 2
IN_PLAY = (1 << THEIRS) - 2
OUTSIDE = IN_PLAY >> 7 << 7

# The 21 throws: high die, low die, and how many of the 36 ways give it.
THROWS = tuple((high, low, 1 + (high != low)) for high in range(1, 7) for low in range(1, high + 1))
# Odd numbers, drawn at random.
_MIXERS = (
    0x314FB7DFB0580F9B,
    0x052E979AD75528AB,
    0x3E32E0F305C5CCC5,
    0x2DD48FD6F4048409,
    0x1BF5EE6DD0F42C27,
    0x11D3B88D026650ED,
    0x11E33096904D0CE7,
    0x0C236A1382F8C4F3,
)


@inlined
def facing(places: int) -> int:
    """The opponent's points among a board's bits, in the mover's numbering."""
    points: int = reverse_bits(places) >> 11 & POINTS
    return points


@inlined
def rearmost(board: Array, side: int) -> int:
    """The place of a side's last checker (`side` is 0 or THEIRS)."""
    place: int = highest(above(board, 0) >> side & IN_PLAY | 1)
    return place


@inlined
def is_race(board: Array) -> bool:
    return rearmost(board, int64(0)) + rearmost(board, int64(THEIRS)) <= BAR


@inlined
def chain_over(board: Array) -> bool:
    return not board[LEFT] | board[THEN]


@inlined
def phase(board: Array) -> int:
    """What is left of the chain, as one number below PHASES. It is 0 when the chain is over."""
    if board[THEN] == NAMING:
        return int(1 + board[DIE])
    if not board[LEFT]:
        return 0
    return int(4 + (board[DIE] - 1) * 16 + (board[LEFT] - 1) * 4 + board[THEN] * 2 + board[AGAIN])


@inlined
def end_chain(board: Array) -> None:
    board[DIE] = board[OTHER_DIE] = board[LEFT] = board[THEN] = board[AGAIN] = 0


@inlined
def turn_round(board: Array, turned: Array) -> None:
    """Write the checkers as the opponent sees them."""
    for place in range(THEIRS):
        turned[place], turned[THEIRS + place] = board[THEIRS + place], board[place]
    end_chain(turned)


@inlined
def fingerprint(board: Array) -> int:
    key = uint64(0)
    for index in range(8):
        eighth = word(board, index)
        key += uint64(eighth ^ eighth >> 32) * uint64(_MIXERS[index])
    return int64((key ^ key >> uint64(32)) * uint64(_MIXERS[0]))
