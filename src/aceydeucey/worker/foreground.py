"""There is one thread, so an analysis goes on only while the player is waiting for nothing."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager

GAP_SECONDS = 0.03
"""Longer than the gap between two parts of one request, or between a move and the computer's answer."""
LISTEN_SECONDS = 0.005
"""With no real pause, Chromium can run slice after slice and never deliver the page's messages."""


class Foreground:
    def __init__(self) -> None:
        self._busy, self._free_from = 0, 0.0

    def expect_work(self) -> None:
        self._free_from = time.monotonic() + GAP_SECONDS

    @contextmanager
    def working(self) -> Iterator[None]:
        self._busy += 1
        try:
            yield
        finally:
            self._busy -= 1
            self.expect_work()

    async def until_idle(self) -> None:
        await asyncio.sleep(LISTEN_SECONDS)  # a request that came during the last slice is heard now
        while self._busy or time.monotonic() < self._free_from:
            await asyncio.sleep(GAP_SECONDS)
