"""The engine. `Engine` is a player like any other, and can also value a position and rank its plays.

Numba takes a moment to import, so that waits until a name that needs it is asked for.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .advice import Candidate, CubeAdvice, Valuation
from .levels import LEVELS

if TYPE_CHECKING:
    from .player import Engine, expected_turns, warm_up

__all__ = ["LEVELS", "Candidate", "CubeAdvice", "Engine", "Valuation", "expected_turns", "warm_up"]


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(".player", __name__), name)
