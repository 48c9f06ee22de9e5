"""Speaking to the application as the page does, in memory or over a socket."""

import json
import random
from uuid import uuid4

from aceydeucey.table import new_seed

PATIENCE = 120
"""In seconds: long enough for the engine's first compile on a busy machine."""


class Client:
    """Keeps the latest `view` and all that it has `heard`."""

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

    def start(self, type, **fields):
        """Send a request with an id, and return that."""
        asked = uuid4().hex
        self.socket.send(json.dumps({"type": type, "id": asked} | fields))
        return asked

    def end_of(self, asked):
        while True:
            for message in self.heard:
                if message.get("id") == asked and message["type"] != "progress":
                    return message
            self.receive("answer", "refused", "view", "past")

    def request(self, type, **fields):
        return self.end_of(self.start(type, **fields))

    def ok(self, type, **fields):
        answer = self.request(type, **fields)
        assert answer["type"] == "answer", answer
        return answer["value"]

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


def next_action(view, chance=random):
    """Return what a page could send now, or None if it is to wait."""
    check, phase = view["dice_check"], view["phase"]
    if check and check["due"] in view["mine"]:
        return {"kind": "seed", "text": new_seed()}
    if phase == "move":
        return {"kind": "move", "moves": chance.choice(view["choices"]["routes"])}
    if phase == "name":
        return {"kind": "name", "double": chance.choice(view["namings"])["double"]}
    return {"kind": phase} if phase in ("throw", "done") else None


def play(pages, actions=1):
    """Make some actions, each by the page whose turn it is, and wait until all have seen them."""
    for _ in range(actions):
        page, action = next((page, action) for page in pages if (action := next_action(page.view)))
        made(pages, page.act(**action))


def made(pages, answer):
    assert answer["type"] == "view", answer
    for page in pages:
        while page.view["seq"] < answer["view"]["seq"]:
            page.receive("view")


def mover(pages):
    """Play until somebody has dice to move, and return that page and the other."""
    while not any(page.view["phase"] == "move" for page in pages):
        play(pages)
    return sorted(pages, key=lambda page: page.view["phase"] != "move")


def resign(loser, winner):
    made((loser, winner), loser.act("resign", score=1))
    made((loser, winner), winner.act("accept"))
