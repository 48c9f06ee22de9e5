"""Vector and bit operations that Numba lacks, as portable LLVM instructions.

A `Lanes` value is a row of numbers held in registers. LLVM splits it into whatever the CPU has.
A board is 64 bytes, so comparing it gives one bit for each place.
"""

import math
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

_FLOAT, _SHORT, _INT, _WORD = ir.FloatType(), ir.IntType(16), ir.IntType(32), ir.IntType(64)
LN2 = math.log(2)
_BOARD = ir.VectorType(ir.IntType(8), 64)


class Lanes(types.Type):  # type: ignore[misc]
    def __init__(self, width: int, element: Any) -> None:
        self.vector = ir.VectorType(element, width)
        super().__init__(f"Lanes({width}, {element})")


register_model(Lanes)(lambda manager, lanes: models.PrimitiveModel(manager, lanes, lanes.vector))


def _operation(result: Callable[..., Any]) -> Callable[[Callable[..., Any]], Any]:
    """Make an intrinsic from its result type and its code. Arrays reach the code as their address."""

    def define(code: Callable[..., Any]) -> Any:
        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            values = [
                context.make_array(kind)(context, builder, value).data
                if isinstance(kind, types.Array)
                else value
                for kind, value in zip(signature.args, arguments, strict=True)
            ]
            return code(builder, *values) or context.get_dummy_value()

        typers = {
            1: lambda _, a: (result(a)(a), generate),
            2: lambda _, a, b: (result(a)(a, b), generate),
            3: lambda _, a, b, c: (result(a)(a, b, c), generate),
        }
        return intrinsic(typers[code.__code__.co_argcount - 1])

    return define


_gives_lanes = _operation(lambda first: first)
_gives_float = _operation(lambda _: types.float32)
_gives_int = _operation(lambda _: types.int64)
_gives_nothing = _operation(lambda _: types.void)


def _read(builder: Any, address: Any, kind: Any) -> Any:
    return builder.load(builder.bitcast(address, kind.as_pointer()), align=1)


def _write(builder: Any, address: Any, value: Any) -> None:
    builder.store(value, builder.bitcast(address, value.type.as_pointer()), align=1)


def _spread(builder: Any, scalar: Any, vector: Any) -> Any:
    one = builder.insert_element(vector(None), scalar, _INT(0))
    return builder.shuffle_vector(one, one, ir.VectorType(_INT, vector.count)(None))


def _bits(builder: Any, flags: Any) -> Any:
    return builder.zext(builder.bitcast(flags, ir.IntType(flags.type.count)), _WORD)


def _loader(width: int, element: Any = _FLOAT) -> Any:
    lanes = Lanes(width, element)
    return _operation(lambda _: lanes)(lambda builder, row: _read(builder, row, lanes.vector))


load8, load32, load64 = _loader(8), _loader(32), _loader(64)
load_shorts = _loader(64, _SHORT)


@_gives_nothing
def store(builder: Any, row: Any, lanes: Any) -> None:
    _write(builder, row, lanes)


@_gives_lanes
def add(builder: Any, lanes: Any, others: Any) -> Any:
    return builder.add(lanes, others) if lanes.type.element == _SHORT else builder.fadd(lanes, others)


@_gives_lanes
def add_scaled(builder: Any, lanes: Any, others: Any, factor: Any) -> Any:
    """lanes + others * factor"""
    if lanes.type.element == _SHORT:
        return builder.add(lanes, builder.mul(others, _spread(builder, factor, lanes.type)))
    product = builder.fmul(others, _spread(builder, factor, lanes.type), flags=["contract"])
    return builder.fadd(lanes, product, flags=["contract"])


@_gives_lanes
def relu(builder: Any, lanes: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", lanes, lanes.type(None)), lanes, lanes.type(None))


@_gives_lanes
def exp(builder: Any, lanes: Any) -> Any:
    """e to the power of each lane, to within a few millionths. Lanes count as 40 at most, either way."""
    floats, whole_numbers = lanes.type, ir.VectorType(_INT, lanes.type.count)

    def every(number: float, kind: Any = floats) -> Any:
        return kind([number] * kind.count)

    for comparison, limit in (">", every(-40)), ("<", every(40)):
        lanes = builder.select(builder.fcmp_ordered(comparison, lanes, limit), lanes, limit)
    # 2 to the power of a whole number goes straight into a float's exponent. Taylor's series gives the rest.
    exponent = builder.fptosi(builder.fadd(builder.fmul(lanes, every(1 / LN2)), every(127.5)), whole_numbers)
    whole = builder.sitofp(builder.sub(exponent, every(127, whole_numbers)), floats)
    rest, series = builder.fsub(lanes, builder.fmul(whole, every(LN2))), every(1 / 120)
    for term in 1 / 24, 1 / 6, 1 / 2, 1, 1:
        series = builder.fadd(builder.fmul(series, rest, flags=["contract"]), every(term), flags=["contract"])
    return builder.fmul(series, builder.bitcast(builder.shl(exponent, every(23, whole_numbers)), floats))


@_gives_lanes
def multiply(builder: Any, lanes: Any, others: Any) -> Any:
    return builder.fmul(lanes, others)


@_gives_lanes
def divide(builder: Any, lanes: Any, others: Any) -> Any:
    return builder.fdiv(lanes, others)


@_gives_float
def dot(builder: Any, lanes: Any, others: Any) -> Any:
    signature = ir.FunctionType(_FLOAT, [_FLOAT, lanes.type])
    name = f"llvm.vector.reduce.fadd.v{lanes.type.count}f32"
    total = cgutils.get_or_insert_function(builder.module, signature, name)
    return builder.call(total, [_FLOAT(0), builder.fmul(lanes, others)], fastmath=["reassoc"])


@_gives_int
def positive(builder: Any, lanes: Any) -> Any:
    """A bit for each lane of whole numbers that is above zero."""
    return _bits(builder, builder.icmp_signed(">", lanes, lanes.type(None)))


@_gives_int
def above(builder: Any, board: Any, count: Any) -> Any:
    """A bit for each place that holds more than `count`."""
    limit = _spread(builder, builder.trunc(count, _BOARD.element), _BOARD)
    return _bits(builder, builder.icmp_signed(">", _read(builder, board, _BOARD), limit))


@_gives_int
def differing(builder: Any, board: Any, other: Any) -> Any:
    """A bit for each place where two boards differ."""
    both = _read(builder, board, _BOARD), _read(builder, other, _BOARD)
    return _bits(builder, builder.icmp_signed("!=", *both))


@_gives_nothing
def copy_board(builder: Any, target: Any, source: Any) -> None:
    _write(builder, target, _read(builder, source, _BOARD))


@_gives_int
def word(builder: Any, board: Any, index: Any) -> Any:
    """One eighth of a board, as a number."""
    return _read(builder, builder.gep(builder.bitcast(board, _WORD.as_pointer()), [index]), _WORD)


@_gives_int
def lowest(builder: Any, bits: Any) -> Any:
    """The number of the lowest bit set, or 64."""
    return builder.cttz(bits, cgutils.false_bit)


@_gives_int
def without_lowest(builder: Any, bits: Any) -> Any:
    """Written in Python, `bits - 1` would overflow where only the top bit is set."""
    return builder.and_(bits, builder.sub(bits, _WORD(1)))


@_gives_int
def highest(builder: Any, bits: Any) -> Any:
    """The number of the highest bit set, or -1."""
    return builder.sub(_WORD(63), builder.ctlz(bits, cgutils.false_bit))


@_gives_int
def count_bits(builder: Any, bits: Any) -> Any:
    return builder.ctpop(bits)


@_gives_int
def reverse_bits(builder: Any, bits: Any) -> Any:
    return builder.bitreverse(bits)
