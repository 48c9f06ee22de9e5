"""Kernels in a browser: the site's build has compiled them, into a module of WebAssembly."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])

_compiled = import_module("aceydeucey.engine.kernels._compiled")


def kernel(function: Function) -> Function:
    """The compiled function. Those of training are left out."""

    def left_out(*_: object) -> None:
        raise NotImplementedError(f"the kernel {function.__name__} was not built for the browser")

    return cast(Function, getattr(_compiled, function.__name__, left_out))


def inner(function: Function) -> Function:
    return function


def inlined(function: Function) -> Function:
    return function
