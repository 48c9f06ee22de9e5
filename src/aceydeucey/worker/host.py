"""The application with a browser's ports, and its one page."""

import asyncio
from contextlib import suppress
from pathlib import Path

from msgspec import convert
from msgspec.json import decode, encode

from aceydeucey.app.application import Application
from aceydeucey.app.errors import Malformed, decoding, refusal
from aceydeucey.app.handlers.settings import welcome
from aceydeucey.app.ports import Network, Policy, Runner, Storage, Visitor
from aceydeucey.app.protocol.base import Request
from aceydeucey.app.session import Session
from aceydeucey.app.uploads import UPLOADS, upload_kind
from aceydeucey.rules import EUROPEAN
from aceydeucey.store import LOCAL_PROFILE, Damaged, Store, TooNew
from aceydeucey.table.dice import system_dice
from aceydeucey.text import say
from aceydeucey.worker.browser import Blob, Browser
from aceydeucey.worker.foreground import Foreground
from aceydeucey.worker.runner import AnalysisRunner, GameRunner
from aceydeucey.worker.storage import BrowserStorage

PLAYER = Visitor(LOCAL_PROFILE, "owner", device=0)


class Host:
    """Its dice are not sealed: with the secret and the seeds on one device, a seal would prove nothing."""

    def __init__(self, store: Store, browser: Browser) -> None:
        self._foreground = foreground = Foreground()
        storage = BrowserStorage(store, browser, foreground)
        runners = GameRunner(browser, foreground), AnalysisRunner(browser, foreground)
        self.app = Application(storage, *runners, Policy(), Network(), system_dice)
        self._session = Session(self.app, PLAYER, lambda message: browser.send(encode(message).decode()))
        self._inbox: asyncio.Queue[tuple[str, Blob | None]] = asyncio.Queue()
        self._listening = self.app.start(self._listen())

    def receive(self, text: str, content: Blob | None = None) -> None:
        self._foreground.expect_work()
        self._inbox.put_nowait((text, content))

    def close(self) -> None:
        self._listening.cancel()
        self._session.close()
        self.app.store.close()

    async def _listen(self) -> None:
        await self._session.open()
        self.app.start(self._warm_up())
        while True:
            text, content = await self._inbox.get()
            await (self._session.receive(text) if content is None else self._upload(decode(text), content))

    async def _warm_up(self) -> None:
        """While the player reads the first screen. If this fails, the game will say why."""
        with suppress(Exception):
            await self.app.analyst.get_ready(EUROPEAN)

    async def _upload(self, fields: dict[str, str], content: Blob) -> None:
        try:
            kind = upload_kind(fields)
            whole = {**fields, "content": await _read(content, UPLOADS[kind] + 1)}
            with decoding():
                request: Request = convert(whole, kind)
        except Malformed as error:
            self._session.page.send(refusal(error, fields.get("id")))
        else:
            await self._session.handle(request)


async def _read(content: Blob, most: int) -> bytes:
    try:
        return (await content.slice(0, most).arrayBuffer()).to_bytes()
    except Exception as error:  # the browser's, as when the file has been deleted since it was chosen
        raise Malformed(say("worker.unreadable")) from error


def open_host(path: str, browser: Browser) -> Host | str:
    """Return the host, or why its database cannot be used."""
    try:
        return Host(Store(Path(path)), browser)
    except TooNew:
        return "too-new"
    except Damaged:
        return "damaged"


def first_welcome() -> bytes:
    """What a new player is told. The site has it as a file, so that its first screen needs no Python."""
    with Store() as store:
        return encode(welcome(Application(Storage(store), Runner(), Runner(), Policy(), Network()), PLAYER))
