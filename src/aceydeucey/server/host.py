"""The application with a server's ports."""

import asyncio

from aceydeucey.app.application import Application
from aceydeucey.server.network import ServerNetwork
from aceydeucey.server.policy import ServerPolicy
from aceydeucey.server.runner import GameRunner, ProcessRunner, at_low_priority
from aceydeucey.server.sharing import Sharing
from aceydeucey.server.storage import ThreadedStorage
from aceydeucey.server.tokens import Tokens
from aceydeucey.simulation.workers import cores
from aceydeucey.store import Store, StoreError
from aceydeucey.table import Dice

POLL_SECONDS = 1.0
"""How soon a move made in the terminal shows on the page."""


class Host:
    def __init__(self, store: Store, port: int, dice: Dice | None, sharing: Sharing | None) -> None:
        self.storage, self.tokens = ThreadedStorage(store), Tokens(store)
        self.analyses = ProcessRunner(cores(), at_low_priority)
        self.games = GameRunner(self.analyses)
        self.policy = ServerPolicy(self.storage, bool(sharing))
        self.network = ServerNetwork(sharing, port, self._set_shared)
        self.app = Application(self.storage, self.games, self.analyses, self.policy, self.network, dice)
        self.healthy = True
        if sharing:
            store.write_ahead()

    async def _set_shared(self, shared: bool) -> None:
        self.policy.set_limits(shared)
        if shared:
            await self.storage.run(self.storage.store.write_ahead)

    async def watch(self) -> None:
        while True:
            try:
                await self.app.catch_up()
                self.healthy = True
            except StoreError:
                self.healthy = False
            await asyncio.sleep(POLL_SECONDS)

    def close(self) -> None:
        self.games.close()
        self.storage.close()
        self.analyses.close()
