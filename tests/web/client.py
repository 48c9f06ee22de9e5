import json
from contextlib import contextmanager

from websockets.sync.client import connect

PATIENCE = 120
"""In seconds: long enough for the engine's first compile on a busy machine."""


class Client:
    """Speaks to a server as the page does, and keeps the latest `view` and all that it has `heard`."""

    def __init__(self, socket):
        self.socket, self.view, self.heard = socket, None, []

    def receive(self, *types):
        while True:
            message = json.loads(self.socket.recv(PATIENCE))
            self.heard.append(message)
            if kept := message.get("lines_kept"):
                message["view"]["lines"][:0] = self.view["lines"][:kept]
            self.view = message.get("view", self.view)
            if message["type"] in types:
                return message

    def ask(self, message):
        self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))
        while not (answer := self.receive("view", "refused", "past")).get("reply", True):
            pass
        return answer

    def open(self, table):
        return self.ask({"type": "open", "table": table.id})

    def at_table(self, **message):
        return self.ask({"table": self.view["table"], "seq": self.view["seq"]} | message)

    def act(self, kind, **more):
        return self.at_table(type="act", kind=kind, **more)

    def wait_for_turn(self):
        while self.view["phase"] == "wait":
            self.receive("view")
        return self.view


@contextmanager
def client(url, key="", **options):
    with connect(
        f"{url.replace('http', 'ws', 1)}socket?key={key}", proxy=None, open_timeout=PATIENCE, **options
    ) as socket:
        yield Client(socket)
