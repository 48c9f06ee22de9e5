"""The bear-off tables, one for each way of bearing off: built on first need, and cached."""

import threading
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import combinations_with_replacement, product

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
NO_TABLE = np.zeros((0, 3, 0), np.uint16)
_PART = 512  # rows, which take a phone about a tenth of a second


class _Table:
    """A table that may still be on its way."""

    def __init__(self, flags: int) -> None:
        self.flags, self.figures, self._lock = flags, NO_TABLE, threading.Lock()
        self._parts: Iterator[Array] | None = None

    def advance(self) -> bool:
        """Do a part of the work, and return whether it is all done."""
        with self._lock:
            if self.figures is NO_TABLE:
                # After an interruption, it starts again.
                parts, self._parts = self._parts or _load_or_build(self.flags), None
                self.figures = next(parts)
                self._parts = parts if self.figures is NO_TABLE else None
            return self.figures is not NO_TABLE


@lru_cache(maxsize=4)  # a table takes up to 37 MB
def _table(flags: int) -> _Table:
    return _Table(flags)


def table_if_ready(rules: Rules) -> Array:
    """The table, or else NO_TABLE. Most of a game does without it."""
    return _table(rule_flags(rules)).figures


def build_part(rules: Rules) -> bool:
    """Do a little towards the table, and return whether it is ready. A browser builds it between moves."""
    return _table(rule_flags(rules)).advance()


def bearoff_table(rules: Rules) -> Array:
    table = _table(rule_flags(rules))
    while not table.advance():
        pass
    return table.figures


def turns_to_bear_off(checkers: Checkers, rules: Rules) -> float:
    """The turns that a side with all its checkers home needs on average, if it is not hit."""
    return float(bearoff_table(rules)[table_row(board_of(checkers, checkers), 0), UNFINISHED].sum() / SCALE)


def _load_or_build(flags: int) -> Iterator[Array]:
    """Yield NO_TABLE after each part of the work, and last the table."""
    folder, table = cache_folder(), NO_TABLE
    if folder:
        path = folder / f"bearoff-{flags}.safetensors"
        with suppress(DamagedFileError):
            table = read_tensors(path, TABLE_FORMAT)[0]["table"]
    if table is NO_TABLE:
        table = _blank_table(flags)
        yield from (NO_TABLE for _ in _fill(table, flags))
        if folder:
            with suppress(OSError):  # a full disk costs only the time to build it again
                write_tensors(path, TABLE_FORMAT, {"table": table})
    yield table


def build_table(flags: int) -> Array:
    table = _blank_table(flags)
    for _ in _fill(table, flags):
        pass
    return table


def _blank_table(flags: int) -> Array:
    # With exact numbers, the worst board (15 on one point) is still there after 96 turns once in 100,000.
    return np.zeros((ROWS, 3, 96 if flags & EXACT_BEAROFF else 24), np.uint16)


def _family(checkers: int, points: int) -> Array:
    """Its boards in the order of their rows: by checkers left, then by those beyond point 1, and so on."""
    counts = combinations_with_replacement(range(checkers, -1, -1), points)
    beyond = np.frombuffer(b"".join(map(bytes, counts)), np.int8).reshape(-1, points)[::-1]
    boards = np.zeros((len(beyond), 64), np.int8)
    boards[:, 1 : 1 + points] = -np.diff(beyond, append=0)
    boards[:, OFF] = 15 - beyond[:, 0]
    return boards


def _fill(table: Array, flags: int) -> Iterator[None]:
    """Work the table out, with a pause after each part. Row 0 has no checkers, and stays all zeros."""
    boards = np.concatenate([_family(*family) for family in FAMILIES])
    throws, ends = np.zeros((ROWS, len(THROWS)), np.int32), np.zeros((ROWS, PHASES), np.int32)
    branches, turns = structs(BRANCHES)[0], np.zeros(ROWS)
    for first in range(1, ROWS, _PART):
        yield
        choose_plays(boards[: first + _PART], flags, branches, ends, turns, throws, first)
    del ends  # a browser's memory never shrinks, so the curves take its place
    curves = np.zeros_like(table[:, 0], np.float32)
    for figure, first in product(range(3), range(1, ROWS, 8 * _PART)):
        yield
        rows = slice(first, first + 8 * _PART)
        follow_plays(boards[: rows.stop], throws, figure, curves, first)
        # Where a bear-off has a last turn, a chance too small to store must not pass for an impossible one.
        possible = (curves[rows] > 0) & (not flags & EXACT_BEAROFF)
        table[rows, figure] = np.maximum(np.rint(curves[rows] * SCALE), possible)
