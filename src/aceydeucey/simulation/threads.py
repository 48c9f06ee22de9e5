"""An engine or a searcher serves one thread at a time, and a worker may have several threads."""

import threading
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar

Given = ParamSpec("Given")
Made = TypeVar("Made")


def per_thread(most: int) -> Callable[[Callable[Given, Made]], Callable[Given, Made]]:
    """As `lru_cache(most)`, but each thread has a cache of its own, which ends with it."""

    def decorate(make: Callable[Given, Made]) -> Callable[Given, Made]:
        class Mine(threading.local):
            def __init__(self) -> None:
                self.made: Callable[..., Made] = lru_cache(most)(make)

        mine = Mine()

        @wraps(make)
        def kept(*arguments: Given.args, **named: Given.kwargs) -> Made:
            return mine.made(*arguments, **named)

        return kept

    return decorate
