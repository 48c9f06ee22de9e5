"""The application in memory, with no socket, thread or process, and the people who visit it."""

import asyncio
from collections import deque
from contextlib import contextmanager
from pathlib import Path

from app.client import Client
from msgspec import to_builtins
from msgspec.json import encode

import aceydeucey
from aceydeucey.app import joining
from aceydeucey.app.application import Application
from aceydeucey.app.ports import Network, Policy, Runner, Storage, Visitor
from aceydeucey.app.protocol.friends import LinkUse
from aceydeucey.app.protocol.settings import Settings
from aceydeucey.app.session import Session
from aceydeucey.app.settings import save_settings
from aceydeucey.rules import Position
from aceydeucey.rules.wording import read_catalogue
from aceydeucey.server.network import ServerNetwork
from aceydeucey.server.policy import ServerPolicy
from aceydeucey.server.sharing import Sharing
from aceydeucey.store import LOCAL_PROFILE
from aceydeucey.table import Seat, Setup, Table, seeded_dice

TIPS = read_catalogue(Path(aceydeucey.__file__).parent / "text/en/rules.toml")["tip"]
ADA, BEN, CLUB = Seat.person("Ada"), Seat.person("Ben"), Seat.computer("club")


def token_of(link):
    return (link if isinstance(link, str) else link["url"]).partition("#/join/")[2]


class Tables:
    """Sets games up. Throws come from `dice` while it has any, and then from a seed."""

    def __init__(self, store):
        self.store, self.dice = store, deque()

    def throw(self, game, index):
        return tuple(map(int, self.dice.popleft())) if self.dice else seeded_dice(1)(game, index)

    def reset(self, **changes):
        """Forget set dice, and put the settings back: no animation, sound, tips or automatic throws."""
        self.dice.clear()
        quiet = {"speed": "instant", "sound": False, "auto_throw": False, "tips_seen": list(TIPS)}
        save_settings(self.store, LOCAL_PROFILE, to_builtins(Settings()) | quiet | changes)

    def table(self, position, dice="", white=ADA, black=BEN, **more):
        """Set a position up, with throws such as "55 21" to come, and return its table."""
        self.dice.extend(dice.split())
        return Table.create(
            self.store, Setup(white, black, Position.parse(position), set_position=True, **more)
        )


class Visiting:
    """What somebody can ask, each time from a new `page()`."""

    def asks(self, type, **fields):
        with self.page() as page:
            return page.request(type, **fields)

    def ok(self, type, **fields):
        with self.page() as page:
            return page.ok(type, **fields)

    def invite(self, name="Ada", coach=False, **setup):
        return self.ok("invite", name=name, coach=coach, setup=setup)


class InMemory:
    """Stands in for a socket. The application runs only while a test sends or waits."""

    def __init__(self, board, visitor):
        self._run, self._inbox = board.run, asyncio.Queue()
        self.session = Session(board.app, visitor, lambda message: self._inbox.put_nowait(encode(message)))
        self._run(self.session.open())

    def send(self, text):
        self._run(self.session.receive(text))

    def recv(self, seconds):
        return self._run(asyncio.wait_for(self._inbox.get(), seconds))

    def close(self):
        self.session.close()


class Person(Visiting):
    def __init__(self, board, visitor):
        self.board, self.visitor = board, visitor

    @contextmanager
    def page(self, table=None):
        page = self.board.page(self, table)
        yield page
        page.socket.close()

    def join(self, link, **answers):
        taken = LinkUse(token_of(link), **answers)
        return self.board.run(joining.use(self.board.app, self.visitor, taken, "Browser")).table


class Board(Tables):
    """With the plain ports and set dice, or if `shared` with a server's policy and links, and sealed dice."""

    def __init__(self, store, run, shared=False):
        super().__init__(store)
        storage, self.run = Storage(store), run
        if shared:
            ports = ServerPolicy(storage, shared=True), ServerNetwork(Sharing(), 1)
        else:
            ports = Policy(), Network(), self.throw
        self.app = Application(storage, Runner(), Runner(), *ports)
        self.owner = self._person(LOCAL_PROFILE, "owner")

    def _person(self, profile, role):
        return Person(self, Visitor(profile, role, self.store.add_device(profile, "Browser")[0]))

    def member(self):
        return self._person(self.store.add_profile("member"), "member")

    def guest_of(self, host, name="Ben", coach=False, **setup):
        """Return a new guest, and their table."""
        taken = LinkUse(token_of(host.invite(coach=coach, **setup)), name, coach)
        arrival = self.run(joining.use(self.app, None, taken, "Browser"))
        device = self.store.device(arrival.token)
        return Person(self, Visitor(device.profile, "guest", device.id)), arrival.table

    def page(self, person=None, table=None):
        page = Client(InMemory(self, (person or self.owner).visitor))
        if table:
            assert page.ask({"type": "open", "table": table})["type"] == "view"
        return page
