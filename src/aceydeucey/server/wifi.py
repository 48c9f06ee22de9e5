"""Sharing a running server from its page: a second listener, at the computer's address on the Wi-Fi."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy

import uvicorn
from uvicorn.lifespan.off import LifespanOff

from aceydeucey.server.port import open_listener
from aceydeucey.table import Refused
from aceydeucey.text import say


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Ctrl-C is the first server's to handle."""
        yield


class SecondListener:
    """Serves the site that `config` describes, until it is closed with all of its connections."""

    def __init__(self, config: uvicorn.Config, host: str, port: int) -> None:
        try:
            listener = open_listener(host, port)
        except OSError as error:
            raise Refused(say("server.cannot_share", host=host, port=port, reason=error.strerror)) from error
        self._server = _Server(copy(config))
        self._server.config.lifespan_class = LifespanOff  # the site is running already
        self._serving = asyncio.create_task(self._server.serve([listener]))

    async def close(self) -> None:
        while not (self._server.started or self._serving.done()):  # until then it would not shut down
            await asyncio.sleep(0.01)
        self._server.should_exit = True
        await self._serving
