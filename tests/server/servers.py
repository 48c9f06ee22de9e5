"""Real servers on loopback: one in a thread, whose dice can be set, and the command itself."""

import os
import re
import subprocess
import sys
import threading
from contextlib import contextmanager
from unittest.mock import patch

from app.people import Tables
from server.people import client

from aceydeucey.server import launch
from aceydeucey.server.network import owners_link
from aceydeucey.server.policy import ServerPolicy
from aceydeucey.server.port import open_listener
from aceydeucey.server.sharing import Sharing
from aceydeucey.store import LOCAL_PROFILE


class Site(Tables):
    """A running server."""

    def __init__(self, store, port):
        super().__init__(store)
        self.port, self.url = port, launch.address(port)
        self.routes = self.host = None

    def owner_link(self):
        """The link that the command prints."""
        return self.url + owners_link(self.store)

    def owner_cookies(self):
        """A whole token for a new device of the owner's, which then needs no link."""
        return {self.host.tokens.cookie: self.store.add_device(LOCAL_PROFILE, "Browser")[1]}

    def client(self, **options):
        """The owner's socket."""
        [(name, token)] = self.owner_cookies().items()
        return client(self.url, additional_headers={"Cookie": f"{name}={token}"}, **options)

    def share(self, sharing):
        """Share the server, or stop sharing it, with all its limits fresh."""
        self.host.network.sharing = sharing
        vars(self.host.policy).update(vars(ServerPolicy(self.host.storage, bool(sharing))))

    def forget(self):
        self.share(self.host.network.sharing)
        empty(self.store)

    def let_in(self, context):
        """Make a browser's context the owner's."""
        cookies = self.owner_cookies().items()
        context.add_cookies([{"name": name, "value": value, "url": self.url} for name, value in cookies])


def empty(store):
    """Empty a store of all but its profiles. The number of a table is still never used again."""
    with store._writing() as db:
        db.execute("PRAGMA defer_foreign_keys = ON")
        for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            if name not in ("profiles", "sqlite_sequence"):
                db.execute(f"DELETE FROM {name}")


@contextmanager
def serving(store, shared=False, sealed=False, **sharing):
    """`sealed` leaves the dice to the tables. `sharing` is as in `Sharing`, such as `club=True`."""
    # Or every page would fetch all of its files ahead. The command itself is tested with that.
    nothing_ahead = patch("aceydeucey.server.site.page_files", list)
    with nothing_ahead, open_listener(launch.LOOPBACK, 0) as listener:
        site = Site(store, listener.getsockname()[1])
        how = Sharing(**sharing) if shared or sharing else None
        server = launch.server_for(store, site.port, None if sealed else site.throw, how)
        site.routes, site.host = server.config.app.routes, server.config.app.state.host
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
