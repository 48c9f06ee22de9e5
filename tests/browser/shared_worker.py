"""The static site for the tests that run against both hosts, without a start of Python for each.

The site's own worker runs once, in a browser of its own. In a test's tab `Worker` is a socket, which is
relayed to it. Each tab finds the test's store in IndexedDB, and what the worker stores is copied back.
These tabs have no service worker. The tests of offline play, updates, tabs and storage, in test_site.py,
start their own worker, as a player's tab does.
"""

import asyncio
import base64
import json
import os
import shutil
import signal
import sqlite3
import subprocess
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from app.people import Tables
from browser.driver import FLAGS, PROGRAMS
from browser.static_host import PATH, hosting
from server.servers import empty
from starlette.responses import FileResponse, HTMLResponse, JSONResponse
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocketDisconnect

HERE = Path(__file__).parent


class StaticSite(Tables):
    def __init__(self, store):
        super().__init__(store)
        self.url, self.blocks_stored = "", []
        self._tabs, self._opened, self._changes = {}, 0, 0
        self._to_worker = asyncio.Queue()

    def let_in(self, context):
        context.add_init_script(path=HERE / "relayed_worker.js")

    def forget(self):
        self._opened += 1
        empty(self.store)

    def routes(self, version):
        start = "<script>new Worker('shared_worker.js', {type: 'module'})</script>"
        return [
            Route(f"{PATH}{version}/shared.html", lambda request: HTMLResponse(start)),
            Route(f"{PATH}{version}/shared_worker.js", lambda _: FileResponse(HERE / "shared_worker.js")),
            Route("/dice/{game:int}/{index:int}", lambda it: JSONResponse(self.throw(**it.path_params))),
            WebSocketRoute("/tab", self._tab),
            WebSocketRoute("/worker", self._worker),
        ]

    async def _tab(self, socket):
        await socket.accept()
        self._opened = tab = self._opened + 1
        self._tabs[tab] = socket
        with self.store._reading() as db:
            database, self._changes = base64.b64encode(db.serialize()).decode(), db.total_changes
        self._to_worker.put_nowait(json.dumps({"tab": tab, "database": database}))
        async for request in socket.iter_text():
            if tab == self._opened:
                self._to_worker.put_nowait(request)
        del self._tabs[tab]

    async def _worker(self, socket):
        async def pass_on():
            while True:
                await socket.send_text(await self._to_worker.get())

        await socket.accept()
        passing = asyncio.create_task(pass_on())
        async for news in socket.iter_json():
            if news["tab"] == self._opened and "database" in news:
                self.blocks_stored.append(news["blocks"])
                self._copy_back(base64.b64decode(news["database"]))
            elif tab := self._tabs.get(news.pop("tab")):
                with suppress(WebSocketDisconnect, RuntimeError):  # the tab has just been closed
                    await tab.send_json(news)
        passing.cancel()

    def _copy_back(self, database):
        with self.store._reading() as db, closing(sqlite3.connect(":memory:")) as stored:
            if db.total_changes == self._changes:  # or else the test is setting up its next tab
                stored.deserialize(database)
                stored.backup(db)


@contextmanager
def static_site(folder, store, profile):
    site = StaticSite(store)
    version = next(folder.glob("*/files.json")).parent.name
    program = next(filter(None, map(shutil.which, PROGRAMS)))
    flags = [*FLAGS, "--headless", "--no-sandbox", "--remote-debugging-port=0", f"--user-data-dir={profile}"]
    with hosting(folder, site.routes(version)) as host:
        site.url, page = host.url, f"{host.url}{version}/shared.html"
        with subprocess.Popen([program, *flags, page], stderr=subprocess.DEVNULL, process_group=0) as browser:
            try:
                yield site
            finally:
                os.killpg(browser.pid, signal.SIGTERM)  # Debian's command is a script around the browser
