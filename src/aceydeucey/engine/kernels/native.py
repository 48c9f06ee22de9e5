"""Kernels on a computer: Numba compiles them on first use, and their machine code is cached."""

import gzip
import pickle
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import CompileResultCacheImpl, FunctionCache
from numba.core.serialize import dumps

from aceydeucey.engine.cache import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])

# Kernels allocate nothing, so they do without reference counts, which would cost more than the moves do.
_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


class _CheckedCode(CompileResultCacheImpl):  # type: ignore[misc]
    """Machine code is stored with gzip for its checksum: damaged, it would load and then crash."""

    def reduce(self, result: Any) -> bytes:
        return gzip.compress(dumps(super().reduce(result)), compresslevel=1)

    def rebuild(self, context: Any, payload: bytes) -> Any:
        return super().rebuild(context, pickle.loads(gzip.decompress(payload)))


class _Cache(FunctionCache):  # type: ignore[misc]
    """Numba's cache, except that a damaged entry or a full disk only costs a new compilation."""

    _impl_class = _CheckedCode

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # unpickling can raise anything
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, result: Any) -> None:
        with suppress(OSError):
            super().save_overload(signature, result)


def kernel(function: Function) -> Function:
    """Compile a function that Python calls, and cache its machine code."""
    dispatcher = numba.njit(**_OPTIONS)(function)
    if folder := cache_folder():
        theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        dispatcher._cache = _Cache(function)
        numba.config.CACHE_DIR = theirs
    return cast(Function, dispatcher)


def inner(function: Function) -> Function:
    """Compile a function that only kernels call. It has no entry for Python, which would crash on it.

    `register_jitable` would allow both, but compiles a function again for each kind of caller.
    """
    return cast(Function, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inlined(function: Function) -> Function:
    """As `inner`, for a function too small to be worth a call."""
    return cast(Function, numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))
