"""How a club's server bears many tables at once, on loopback.

python benchmarks/load.py [SECONDS] [TABLES ...]

It runs the real command on a new data folder. At each table two visitors, each with a socket of their own,
play at random. An action is due every second, whatever the delay so far, and its time runs from then until
both have seen it. The server is then killed in full flow, and every action that it had acknowledged is
looked for in the database.
"""

import asyncio
import gc
import json
import random
import sys
import tempfile
import time
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from statistics import quantiles

import psutil
from msgspec.json import decode
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from app.client import next_action
from server.people import Browser
from server.servers import command

from aceydeucey.store import Store

HEAD_START = 200
"""The most actions that a table has had before the clock starts, so that the games are at every stage."""
SETTLING_SECONDS = 3


class Page:
    def __init__(self, socket):
        self.socket, self.view = socket, None

    async def send(self, **message):
        await self.socket.send(json.dumps(message))

    async def next_view(self):
        while (message := decode(await self.socket.recv()))["type"] != "view":
            assert message["type"] != "refused", message
        self.view = message["view"]


class Pair:
    """Two friends at a table."""

    def __init__(self, table, pages):
        self.table, self.pages, self.chance = table, pages, random.Random(table)
        self.acknowledged, self.times = [], []

    async def act(self):
        turns = ((page, next_action(page.view, self.chance)) for page in self.pages)
        page, action = next((turn for turn in turns if turn[1]), (None, None))
        if page:
            message = {"type": "act", "id": f"{self.chance.getrandbits(64):016x}"} | action
        else:
            page = next(page for page in self.pages if not page.view["friend"]["again"]["mine"])
            message = {"type": "again"}
        await page.send(table=self.table, seq=page.view["seq"], **message)
        await page.next_view()
        if action:
            self.acknowledged.append(message["id"])
        await next(other for other in self.pages if other is not page).next_view()

    async def head_start(self):
        for _ in range(self.chance.randrange(HEAD_START)):
            await self.act()

    async def play(self, start):
        due = start - SETTLING_SECONDS + self.chance.random()
        with suppress(ConnectionClosed):
            while True:
                await asyncio.sleep(due - time.perf_counter())
                await self.act()
                if due >= start:
                    self.times.append(time.perf_counter() - due)
                due += 1


def seat_two(url, number):
    """Return a new table and its players' browsers. Each pair comes from an address of its own."""
    address = {"X-Forwarded-For": f"10.0.{number // 250}.{number % 250}"}
    with Browser(url, **address) as host, Browser(url, **address) as guest:
        host.post("enter")
        return guest.join(host.invite(), name="Ben"), (host, guest)


async def load(server, tables, seconds):
    url = server.url
    async with AsyncExitStack() as sockets:
        pairs = []
        for table, browsers in [seat_two(url, number) for number in range(tables)]:
            pages = []
            for browser in browsers:
                address = f"ws{url[4:]}socket?key={browser.key}"
                opening = connect(address, additional_headers={"Cookie": browser.cookie}, proxy=None)
                pages.append(page := Page(await sockets.enter_async_context(opening)))
                await page.send(type="open", table=table)
                await page.next_view()
            pairs.append(Pair(table, pages))
        await asyncio.gather(*(pair.head_start() for pair in pairs))
        process = psutil.Process(server.pid)
        family = [process, *process.children()]
        while sum(child.cpu_percent(0.2) for child in family[1:]) > 10:
            await asyncio.sleep(1)  # the engine is still getting ready
        start = time.perf_counter() + SETTLING_SECONDS
        playing = asyncio.gather(*(pair.play(start) for pair in pairs))
        await asyncio.sleep(SETTLING_SECONDS)
        process.cpu_percent()
        memory = 0
        for _ in range(seconds):
            await asyncio.sleep(1)
            memory = max(memory, sum(each.memory_info().rss for each in family))
        busy = process.cpu_percent()
        server.kill()
        await playing
    return pairs, memory, busy


def lost(home, pairs):
    with Store(home / "games.sqlite3") as store:
        logs = {pair: {row.action_id.partition(":")[2] for row in store.log(pair.table)} for pair in pairs}
    return sum(len(set(pair.acknowledged) - log) for pair, log in logs.items())


def main(seconds=60, *sizes):
    gc.disable()  # a pause here would be counted against the server
    print("tables  actions  median ms  p99 ms  most ms  CPU %  memory MB  acknowledged  lost")
    for tables in sizes or (20, 200):
        flags = "--club", "--host", "127.0.0.1", "--trust-proxy", "127.0.0.1", "--port", "0", "--no-browser"
        with tempfile.TemporaryDirectory() as home:
            # Killing the server makes Python warn of the semaphores that it left.
            with command(home, "serve", *flags, PYTHONWARNINGS="ignore") as server:
                pairs, memory, busy = asyncio.run(load(server, tables, seconds))
            missing = lost(Path(home), pairs)
        times = [1000 * each for pair in pairs for each in pair.times]
        cuts = quantiles(times, n=100, method="inclusive")
        print(
            f"{tables:6}  {len(times):7}  {cuts[49]:9.1f}  {cuts[98]:6.1f}  {max(times):7.1f}  {busy:5.0f}  "
            f"{memory / 1e6:9.0f}  {sum(len(pair.acknowledged) for pair in pairs):12}  {missing:4}"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
