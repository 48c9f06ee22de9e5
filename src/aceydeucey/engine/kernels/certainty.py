"""What is known without the net: the outcomes that the best and the worst dice rule out."""

from aceydeucey.engine.kernels.bearoff import UNFINISHED, UNTOUCHED, table_row
from aceydeucey.engine.kernels.board import (
    ACEY_DEUCEY,
    BAR,
    EXACT_BEAROFF,
    OFF,
    THEIRS,
    is_race,
    rearmost,
)
from aceydeucey.engine.kernels.jit import Array, inlined, inner, int64
from aceydeucey.engine.kernels.lanes import above, highest
from aceydeucey.engine.kernels.net import CHECKERS_LOST, CHECKERS_WON

NEVER = 1000  # turns
HOME, ESCAPED = 6, 18  # beyond ESCAPED a loser's checker makes a backgammon


@inner
def _soonest(board: Array, side: int, point: int, more_dice: int, rules: int) -> int:
    """The fewest turns in which a side can bring every checker to a point, and then play some more dice."""
    dice = more_dice
    for place in range(point + 1, rearmost(board, side) + 1):
        dice += board[side + place] * ((min(place, BAR) - point + 5) // 6)
    return min(dice, 1) if rules & ACEY_DEUCEY else (dice + 3) // 4  # 1-2 after 1-2 makes a turn endless


@inner
def _latest(board: Array, side: int, point: int, more_dice: int) -> int:
    """Enough turns for that with the worst dice: each gives 3 pips, and a checker may waste one."""
    pips = 2 * more_dice
    for place in range(point + 1, rearmost(board, side) + 1):
        pips += board[side + place] * (place - point + 1)
    return (pips + 2) // 3


@inlined
def reads_table(board: Array, rules: int) -> bool:
    """Whether `keep_possible` may look a board up."""
    return not rules & EXACT_BEAROFF and max(table_row(board, int64(0)), table_row(board, int64(THEIRS))) >= 0


@inner
def _latest_off(board: Array, side: int, figure: int, rules: int, table: Array) -> int:
    """The most turns that a side needs, unhindered, until it is no longer UNFINISHED, or UNTOUCHED."""
    if rules & EXACT_BEAROFF:
        return NEVER
    row = table_row(board, side)
    if row >= 0:
        for turn in range(table.shape[2]):
            if not table[row, figure, turn]:
                return turn
    last = int64(figure == UNTOUCHED)  # with all on the 1 point, any die bears one off
    return _latest(board, side, last, last)


@inner
def _latest_win(board: Array, side: int, rules: int, table: Array) -> int:
    """The most turns that a side needs to finish, whatever the other does. THEIRS is to throw."""
    latest, rear = _latest_off(board, side, int64(UNFINISHED), rules, table), rearmost(board, side)
    never_a_blot = rear == 1 and board[side + 1] % 2 == 0
    at_once = side == THEIRS and latest == 1 and highest(above(board, 1) & (1 << BAR) - 1) + rear <= BAR
    return latest if is_race(board) or never_a_blot or at_once else NEVER


@inner
def _rule_out(board: Array, winner: int, rules: int, table: Array, outputs: Array) -> bool:
    """Clear the wins that a side cannot have. Tells whether the loser can bear off another checker."""
    loser, first, zero, one = THEIRS - winner, 3 * (winner == THEIRS), int64(0), int64(1)
    # How many turns the loser has before the winner is done.
    fewest = _soonest(board, winner, zero, zero, rules) - (winner == THEIRS)
    most = _latest_win(board, winner, rules, table) - (winner == THEIRS)
    wins, race = fewest < _latest_win(board, loser, rules, table), is_race(board)
    bears_off = _soonest(board, loser, int64(HOME), one, rules) <= most
    gammon = wins and not (race and _latest_off(board, loser, int64(UNTOUCHED), rules, table) <= fewest)
    outputs[first] *= wins and (bears_off or board[loser + OFF] > 0)
    outputs[first + 1] *= gammon and _soonest(board, loser, int64(ESCAPED), zero, rules) <= most
    outputs[first + 2] *= gammon and not (race and _latest(board, loser, int64(ESCAPED), zero) <= fewest)
    return bears_off


@inlined
def _bound_checkers(outputs: Array, output: int, chance: float, left: int, may_fall: bool) -> None:
    outputs[output] = min(max(outputs[output], chance * (1 if may_fall else left) / 15), chance * left / 15)


@inner
def keep_possible(board: Array, rules: int, table: Array, outputs: Array) -> None:
    """Correct the net's outputs for a board on which the opponent is to throw."""
    mine, theirs = int64(0), int64(THEIRS)
    they_bear_off = i_bear_off = True
    if is_race(board) or min(rearmost(board, mine), rearmost(board, theirs)) <= HOME:
        they_bear_off = _rule_out(board, mine, rules, table, outputs)
        i_bear_off = _rule_out(board, theirs, rules, table, outputs)
        total = outputs[0] + outputs[1] + outputs[2] + outputs[3] + outputs[4] + outputs[5]
        for outcome in range(CHECKERS_WON):
            outputs[outcome] /= total
    won, lost = outputs[0] + outputs[1] + outputs[2], outputs[3] + outputs[4] + outputs[5]
    _bound_checkers(outputs, int64(CHECKERS_WON), won, 15 - board[THEIRS + OFF], they_bear_off)
    _bound_checkers(outputs, int64(CHECKERS_LOST), lost, 15 - board[OFF], i_bear_off)
