"""Real servers on loopback: one in a thread, whose dice can be set, and the command itself."""

import os
import re
import socket
import subprocess
import sys
import threading
from collections import deque
from contextlib import contextmanager

from web.client import client

from aceydeucey.app.settings import Settings, save_settings
from aceydeucey.app.views.tips import TIPS
from aceydeucey.rules import Position
from aceydeucey.server import launch
from aceydeucey.server.sharing.limits import Limits
from aceydeucey.server.sharing.links import owners_link
from aceydeucey.server.sharing.options import Sharing
from aceydeucey.store import LOCAL_PROFILE
from aceydeucey.table import Seat, Setup, Table, seeded_dice

ADA, BEN, CLUB = Seat.person("Ada"), Seat.person("Ben"), Seat.computer("club")


class Site:
    """A running server. Throws come from `dice` while it has any, and then from a seed."""

    def __init__(self, store, port):
        self.store, self.port, self.url = store, port, launch.address(port)
        self.dice = deque()
        self.app = self.house = None

    def owner_link(self):
        """The link that the command prints."""
        return self.url + owners_link(self.store)

    def owner_cookies(self):
        """A whole token for a new device of the owner's, which then needs no link."""
        return {self.house.door._cookie: self.store.add_device(LOCAL_PROFILE, "Browser")[1]}

    def client(self, **options):
        """The owner's socket."""
        [(name, token)] = self.owner_cookies().items()
        return client(self.url, additional_headers={"Cookie": f"{name}={token}"}, **options)

    def throw(self, game, index):
        return tuple(map(int, self.dice.popleft())) if self.dice else seeded_dice(1)(game, index)

    def forget(self):
        """Empty the store of all but its profiles. The number of a table is still never used again."""
        self.house.limits = Limits(bool(self.house.sharing))
        with self.store._writing() as db:
            db.execute("PRAGMA defer_foreign_keys = ON")
            for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
                if name not in ("profiles", "sqlite_sequence"):
                    db.execute(f"DELETE FROM {name}")

    def reset(self, **changes):
        """Forget set dice, and put the settings back: no animation, sound or first-time tips."""
        self.dice.clear()
        quiet = {"speed": "instant", "sound": False, "tips_seen": list(TIPS)}
        save_settings(self.store, LOCAL_PROFILE, Settings(**Settings().model_dump() | quiet | changes))

    def table(self, position, dice="", white=ADA, black=BEN, **more):
        """Set a position up, with throws such as "55 21" to come, and return its table."""
        self.dice.extend(dice.split())
        return Table.create(
            self.store, Setup(white, black, Position.parse(position), set_position=True, **more)
        )


@contextmanager
def serving(store, shared=False, sealed=False, **sharing):
    """`sealed` leaves the dice to the tables. `sharing` is as in `Sharing`, such as `club=True`."""
    with socket.create_server((launch.LOOPBACK, 0)) as listener:
        site = Site(store, listener.getsockname()[1])
        how = Sharing(**sharing) if shared or sharing else None
        server = launch.server_for(store, None if sealed else site.throw, how)
        site.app, site.house = server.config.app, server.config.app.state.house
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield site
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def command(home, *arguments, **environment):
    """Run `aceydeucey` with its data in `home`. The process gets the `link` it prints, and its `url`."""
    variables = os.environ | {
        "ACEYDEUCEY_HOME": str(home),
        "DISPLAY": "",
        "WAYLAND_DISPLAY": "",
        "BROWSER": "",
    }
    line = [sys.executable, "-m", "aceydeucey", *arguments]
    with subprocess.Popen(line, env=variables | environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            process.link = re.search(r"http://\S+", process.stdout.readline())[0]
            process.url = process.link.partition("#")[0]
            yield process
        finally:
            process.terminate()
