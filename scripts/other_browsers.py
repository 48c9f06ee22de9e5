"""Play a whole game on the built site in Firefox and in WebKit, at a phone's size, and take screenshots.

It needs Debian's firefox-esr, webkit2gtk-driver and xvfb. Playwright cannot drive those, so this speaks
WebDriver: its BiDi form to Firefox, and the classic one to WebKit.
"""

import argparse
import base64
import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Protocol

import httpx
from websockets.sync.client import ClientConnection, connect

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT / "tests"))
from browser.static_host import hosting  # noqa: E402

WIDTH, HEIGHT, PATIENCE = 390, 780, 300
PHASE = "document.querySelector('.play')?.dataset.phase"
NEXT_TAP = {"move": ".place[data-movable=true]", "name": ".picker button"}


class Browser(Protocol):
    def go(self, url: str) -> None: ...
    def value(self, expression: str) -> Any: ...
    def perform(self, actions: list[dict[str, Any]]) -> None: ...
    def screenshot(self) -> str: ...


class Firefox:
    def __init__(self, connection: ClientConnection) -> None:
        self._connection = connection
        self._call("session.new", capabilities={})
        self._tab = self._call("browsingContext.create", type="tab")["context"]
        self._call(
            "browsingContext.setViewport", context=self._tab, viewport={"width": WIDTH, "height": HEIGHT}
        )

    def _call(self, method: str, **params: object) -> Any:
        self._connection.send(json.dumps({"id": 1, "method": method, "params": params}))
        if "result" not in (reply := json.loads(self._connection.recv(PATIENCE))):
            raise RuntimeError(reply)
        return reply["result"]

    def go(self, url: str) -> None:
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def value(self, expression: str) -> Any:
        text, target = f"JSON.stringify(({expression}) ?? null)", {"context": self._tab}
        found = self._call("script.evaluate", expression=text, target=target, awaitPromise=False)
        return json.loads(found["result"]["value"])

    def perform(self, actions: list[dict[str, Any]]) -> None:
        self._call("input.performActions", context=self._tab, actions=actions)

    def screenshot(self) -> str:
        return str(self._call("browsingContext.captureScreenshot", context=self._tab)["data"])


class WebKit:
    def __init__(self, client: httpx.Client) -> None:
        self._client, self._session = client, "session"
        self._session += "/" + self._call("", capabilities={})["sessionId"]
        self._call("/window/rect", width=WIDTH, height=HEIGHT + 40)

    def _call(self, path: str, method: str = "POST", **body: object) -> Any:
        response = self._client.request(method, self._session + path, json=body or None)
        if response.is_error:
            raise RuntimeError(response.text)
        return response.json()["value"]

    def go(self, url: str) -> None:
        self._call("/url", url=url)

    def value(self, expression: str) -> Any:
        return self._call("/execute/sync", script=f"return {expression}", args=[])

    def perform(self, actions: list[dict[str, Any]]) -> None:
        self._call("/actions", actions=actions)

    def screenshot(self) -> str:
        return str(self._call("/screenshot", "GET"))


def until(ask: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(ConnectionError):
            if answer := ask():
                return answer
        time.sleep(0.05)
    raise TimeoutError


@contextmanager
def started(command: str) -> Iterator[int]:
    """Run a program with a home of its own, and yield its port once it listens there."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        line, quiet = command.format(port=port, home=home).split(), subprocess.DEVNULL
        variables = os.environ | {"HOME": home}
        with subprocess.Popen(line, env=variables, stdout=quiet, stderr=quiet, process_group=0) as program:
            try:
                until(lambda: socket.create_connection(("127.0.0.1", port))).close()
                yield port
            finally:
                os.killpg(program.pid, signal.SIGTERM)


@contextmanager
def firefox() -> Iterator[Browser]:
    with (
        started("firefox-esr --headless --profile {home} --remote-debugging-port {port}") as port,
        connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None) as connection,
    ):
        yield Firefox(connection)


@contextmanager
def webkit() -> Iterator[Browser]:
    with (
        started("xvfb-run --auto-servernum WebKitWebDriver --port={port}") as port,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False) as client,
    ):
        yield WebKit(client)


def tap(browser: Browser, selector: str) -> None:
    box = until(
        lambda: browser.value(f"document.querySelector({selector!r})?.getBoundingClientRect().toJSON()")
    )
    middle = {"x": round(box["x"] + box["width"] / 2), "y": round(box["y"] + box["height"] / 2)}
    press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    browser.perform(
        [{"type": "pointer", "id": "mouse", "actions": [{"type": "pointerMove", **middle}, *press]}]
    )


def play(browser: Browser, url: str, pictures: Path, withdraw_site: Callable[[], None]) -> str:
    """Play the first turns, the rest after a reload without the site's host, and review the game."""

    def picture(name: str, selector: str) -> None:
        until(lambda: browser.value(f"Boolean(document.querySelector({selector!r}))"))
        time.sleep(1)
        Path(f"{pictures}-{name}.png").write_bytes(base64.b64decode(browser.screenshot()))

    def step() -> str:
        while (phase := until(lambda: browser.value(PHASE))) in ("busy", "wait"):
            if browser.value("document.querySelector('.stopped h1')?.textContent"):
                raise RuntimeError(browser.value("document.body.innerText"))
            browser.value(
                "dispatchEvent(new KeyboardEvent('keydown', {key: 'Escape'}))"
            )  # skip the animation
            time.sleep(0.05)
        if phase != "over":
            tap(browser, NEXT_TAP.get(phase, ".lane .primary"))
        return str(phase)

    browser.go(url)
    picture("first", ".card .primary")
    tap(browser, ".card .primary")
    for _ in range(12):
        step()
    picture("game", "[data-phase]:not([data-phase=busy], [data-phase=wait])")
    until(lambda: browser.value("Boolean(navigator.serviceWorker.controller)"))
    seq, address = (
        int(browser.value("document.querySelector('.play').dataset.seq")),
        browser.value("location.href"),
    )
    withdraw_site()
    browser.go("about:blank")
    browser.go(url)
    until(lambda: browser.value(f"!document.querySelector('.loading') && {PHASE}"))
    if (
        browser.value("location.href") != address
        or int(browser.value("document.querySelector('.play').dataset.seq")) < seq
    ):
        raise RuntimeError("the game was not kept")
    browser.value(f"void (() => {{ {(ROOT / 'tests/browser/play_out.js').read_text()} }})()")
    picture("result", "[data-phase=over] .card")
    result = browser.value("document.querySelector('.card h2').textContent")
    browser.go(address.replace("#/game/", "#/review/"))
    picture("review", ".decision")
    return str(result)


def main() -> None:
    browsers = {"firefox": firefox, "webkit": webkit}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=browsers)
    only, folder = parser.parse_args().only, ROOT / "build/screenshots"
    folder.mkdir(parents=True, exist_ok=True)
    for name in [only] if only else browsers:
        with hosting(ROOT / "site") as host, browsers[name]() as browser:
            try:
                result = play(browser, host.url, folder / name, lambda: setattr(host, "withheld", ""))
            except (RuntimeError, TimeoutError):
                (folder / f"{name}-failed.png").write_bytes(base64.b64decode(browser.screenshot()))
                raise
        print(f"{name}: {result}. Its screenshots are in {folder}")


if __name__ == "__main__":
    main()
