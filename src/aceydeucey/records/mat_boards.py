"""Boards that a `.mat` file gives where no legal play leads to them."""

import re
from dataclasses import replace

from aceydeucey.rules import BAR, CHECKERS, OFF, Checkers, Cube, Position, RuleError, Side, opposite, quoted
from aceydeucey.rules.board import arrange
from aceydeucey.rules.stage import ROLL
from aceydeucey.rules.typed import read_hops
from aceydeucey.text import say

_SET_BOARD = re.compile(r"([-a-oA-O]{26})(?:/(-?)([0-9]{1,2}))?")


def set_board(position: Position, text: str) -> Position:
    """Read eXtreme Gammon's `Set Pos`: a letter for each place, capitals on the left, and then the cube."""
    if not (found := _SET_BOARD.fullmatch(text)):
        raise RuleError(say("records.mat.bad_position", text=quoted(text)))
    counts = [0 if c == "-" else ord(c) - 64 if c.isupper() else 96 - ord(c) for c in found[1]]
    white, black = _sides(counts)
    power = int(found[3] or 0)
    cube = Cube(2**power, Side.WHITE if found[2] else Side.BLACK) if power else position.cube
    return replace(position, white=white, black=black, cube=cube).checked()


def after_faulty_play(position: Position, side: Side, text: str) -> Position | None:
    """Return where a play that the rules refuse leaves the checkers, if the file says."""
    try:
        mine, theirs = position.checkers(side), position.checkers(side.other)
        moved = _listed_board(theirs, text) if text.startswith("illegal") else _as_written(mine, theirs, text)
        if not moved:
            return None
        white, black = moved if side is Side.WHITE else moved[::-1]
        return replace(position, white=white, black=black, turn=side.other, stage=ROLL).checked()
    except RuleError:
        return None


def _as_written(mine: Checkers, theirs: Checkers, text: str) -> tuple[Checkers, Checkers] | None:
    hops, own, other = read_hops(text), list(mine), list(theirs)
    for source, target, _ in hops:
        own[source] -= 1
        own[target] += 1
        if OFF < target < BAR and other[opposite(target)] == 1:
            other[opposite(target)], other[BAR] = 0, other[BAR] + 1
    return (tuple(own), tuple(other)) if hops and min(own) >= 0 else None


def _listed_board(theirs: Checkers, text: str) -> tuple[Checkers, Checkers] | None:
    """Read Snowie's `Illegal play (...)`. Programs list it from either side, so see whose checkers stayed."""
    fields = [each.strip() for each in text.split(";")[12:38]]
    if len(fields) < 26 or not all(re.fullmatch("-?[0-9]{1,2}", each) for each in fields):
        return None
    first, second = _sides([int(each) for each in fields])
    fits = {
        (own, other)
        for own, other in ((first, second), (second, first))
        if other[OFF] == theirs[OFF] and all(other[point] <= theirs[point] for point in range(1, BAR))
    }
    return fits.pop() if len(fits) == 1 else None


def _sides(counts: list[int]) -> tuple[Checkers, Checkers]:
    """The counts run from the second side's bar to the first side's, and the second's are negative."""

    def side(seen: list[int]) -> Checkers:
        placed = {point: max(seen[point], 0) for point in range(1, BAR)} | {BAR: abs(seen[BAR])}
        return arrange(placed | {OFF: max(CHECKERS - sum(placed.values()), 0)})

    return side(counts), side([-count for count in reversed(counts)])
