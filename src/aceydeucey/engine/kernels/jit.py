"""What kernels are written with: the decorators that compile them, and the memory they work in."""

import sys
from collections.abc import Callable
from typing import Any, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

if sys.platform == "emscripten":
    from aceydeucey.engine.kernels.prebuilt import inlined, inner, kernel
else:
    from aceydeucey.engine.kernels.native import inlined, inner, kernel

__all__ = ["Array", "Struct", "boolean", "inlined", "inner", "int64", "kernel", "structs", "uint64"]

Array: TypeAlias = NDArray[Any]
# One element of a structured array. A kernel gets it as a single pointer, with every size a constant.
Struct: TypeAlias = Any

# Numba would compile a further copy of a callee for each byte or literal that these did not widen.
int64 = cast(Callable[[Any], int], np.int64)
boolean = cast(Callable[[bool], bool], np.bool_)
# Arithmetic that wraps round must be unsigned: the compiler assumes that signed numbers never overflow.
uint64 = cast(Callable[[Any], int], np.uint64)


def structs(layout: np.dtype[Any], count: int = 1, allocate: Callable[..., Array] = np.zeros) -> Array:
    """Structs, zeroed by default, that start on a cache line, so that no vector load straddles two."""
    size = layout.itemsize * count
    memory = allocate(size + 64, np.uint8)
    start = -memory.ctypes.data % 64
    return memory[start : start + size].view(layout)
