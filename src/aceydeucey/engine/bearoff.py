"""The bear-off tables, one for each way of bearing off: built on first need, and cached."""

from contextlib import suppress
from functools import lru_cache
from itertools import combinations_with_replacement

import numpy as np

from aceydeucey.engine.boards import board_of, rule_flags
from aceydeucey.engine.cache import cache_folder
from aceydeucey.engine.kernels.bearoff import (
    FAMILIES,
    ROWS,
    SCALE,
    UNFINISHED,
    choose_plays,
    follow_plays,
    table_row,
)
from aceydeucey.engine.kernels.board import EXACT_BEAROFF, OFF, PHASES, THROWS
from aceydeucey.engine.kernels.jit import Array, structs
from aceydeucey.engine.kernels.moves import BRANCHES
from aceydeucey.engine.weights import DamagedFileError, read_tensors, write_tensors
from aceydeucey.rules import Checkers, Rules

TABLE_FORMAT = "aceydeucey bear-off 2"


def bearoff_table(rules: Rules) -> Array:
    return _table(rule_flags(rules))


def turns_to_bear_off(checkers: Checkers, rules: Rules) -> float:
    """The turns that a side with all its checkers home needs on average, if it is not hit."""
    return float(bearoff_table(rules)[table_row(board_of(checkers, checkers), 0), UNFINISHED].sum() / SCALE)


@lru_cache(maxsize=4)  # a table takes up to 37 MB
def _table(flags: int) -> Array:
    folder = cache_folder()
    if folder is None:
        return build_table(flags)
    path = folder / f"bearoff-{flags}.safetensors"
    with suppress(DamagedFileError):
        return read_tensors(path, TABLE_FORMAT)[0]["table"]
    table = build_table(flags)
    with suppress(OSError):  # a full disk costs only the time to build it again
        write_tensors(path, TABLE_FORMAT, {"table": table})
    return table


def _family(checkers: int, points: int) -> Array:
    """Its boards in the order of their rows: by checkers left, then by those beyond point 1, and so on."""
    beyond = np.array(list(combinations_with_replacement(range(checkers, -1, -1), points)))[::-1]
    boards = np.zeros((len(beyond), 64), np.int8)
    boards[:, 1 : 1 + points] = -np.diff(beyond, append=0)
    boards[:, OFF] = 15 - beyond[:, 0]
    return boards


def build_table(flags: int) -> Array:
    # With exact numbers, the worst board (15 on one point) is still there after 96 turns once in 100,000.
    turns = 96 if flags & EXACT_BEAROFF else 24
    boards = np.concatenate([_family(*family) for family in FAMILIES])
    throws, ends = np.zeros((ROWS, len(THROWS)), np.int32), np.zeros((ROWS, PHASES), np.int32)
    choose_plays(boards, flags, structs(BRANCHES)[0], ends, np.zeros(ROWS), throws)
    curves = np.zeros((ROWS, 3, turns), np.float32)
    follow_plays(boards, throws, curves)
    # Where a bear-off has a last turn, a chance too small to store must not pass for an impossible one.
    possible = (curves > 0) & (not flags & EXACT_BEAROFF)
    curves *= SCALE
    table: Array = np.maximum(np.rint(curves, out=curves).astype(np.uint16), possible)
    return table
