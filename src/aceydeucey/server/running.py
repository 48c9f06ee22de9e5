"""Where the running server is, for a second start to read. It counts only while the lock is held."""

import time
from dataclasses import asdict

from aceydeucey.server.sharing import Sharing
from aceydeucey.store import LOCAL_PROFILE, Store
from aceydeucey.table import Refused
from aceydeucey.text import say

SETTING = "server.running"
STARTING_SECONDS = 5


def note(store: Store, port: int, sharing: Sharing | None) -> None:
    store.save_settings(LOCAL_PROFILE, {SETTING: [port, sharing and asdict(sharing)]})


def forget(store: Store) -> None:
    store.save_settings(LOCAL_PROFILE, {SETTING: None})


def find(store: Store) -> tuple[int, Sharing | None]:
    deadline = time.monotonic() + STARTING_SECONDS
    while not (noted := store.settings(LOCAL_PROFILE).get(SETTING)):
        if time.monotonic() > deadline:
            raise Refused(say("server.starting"))
        time.sleep(0.05)
    port, sharing = noted
    return port, sharing and Sharing(**sharing)
