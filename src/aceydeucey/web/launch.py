"""Starting the server: one for each data folder, on a port that stays the same, with the browser opened."""

import errno
import os
import socket
import sys
import threading
import time
import webbrowser
from contextlib import suppress
from typing import TYPE_CHECKING

from filelock import FileLock, Timeout

from aceydeucey.store import LOCAL_PROFILE, Store
from aceydeucey.table import Dice, Refused, data_folder, open_store

if TYPE_CHECKING:
    import uvicorn

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8712
PORT_SETTING = "server.port"
LARGEST_FRAME = 1 << 16
"""In bytes. A larger frame is not even read: its connection is closed."""
STARTING_SECONDS = 5


def serve(port: int | None, open_browser: bool) -> None:
    with open_store() as store:
        # The system frees the lock however the server ends, so a held lock means a live server.
        lock = FileLock(data_folder() / "server.lock", blocking=False)
        try:
            lock.acquire()
        except Timeout:
            _join_running(port, open_browser)
            return
        address_file = data_folder() / "server.port"
        try:
            address_file.unlink(missing_ok=True)
            with _listen(store, port) as listener:
                port = listener.getsockname()[1]
                address_file.write_text(str(port))
                print(f"The board is at {address(port)}  (Ctrl-C stops it)", flush=True)
                _show(port, open_browser)
                with suppress(KeyboardInterrupt):
                    server_for(store).run([listener])
        finally:
            address_file.unlink(missing_ok=True)
            lock.release()


def address(port: int) -> str:
    return f"http://{LOOPBACK}:{port}/"


def server_for(store: Store, dice: Dice | None = None) -> "uvicorn.Server":
    # Imported only now, so that the browser starts while they load. Its request waits on the socket.
    import uvicorn

    from aceydeucey.web.app import create_app

    config = uvicorn.Config(
        create_app(store, dice),
        log_level="warning",
        ws="websockets-sansio",
        ws_max_size=LARGEST_FRAME,
        proxy_headers=False,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)


def _listen(store: Store, chosen: int | None) -> socket.socket:
    usual = store.settings(LOCAL_PROFILE).get(PORT_SETTING, DEFAULT_PORT)
    try:
        return socket.create_server((LOOPBACK, usual if chosen is None else chosen))
    except OSError as error:
        if chosen is not None:
            why = "is in use by another program" if error.errno == errno.EADDRINUSE else "cannot be used"
            raise Refused(f"port {chosen} {why}: choose another, or leave out --port") from error
    listener = socket.create_server((LOOPBACK, 0))
    store.save_settings(LOCAL_PROFILE, {PORT_SETTING: listener.getsockname()[1]})
    return listener


def _join_running(chosen: int | None, open_browser: bool) -> None:
    port = _running_port()
    if chosen and chosen != port:
        raise Refused(f"the board is already running at {address(port)}: stop it to use port {chosen}")
    print(f"The board is already running at {address(port)}", flush=True)
    _show(port, open_browser).join()


def _running_port() -> int:
    deadline = time.monotonic() + STARTING_SECONDS
    while time.monotonic() < deadline:
        with suppress(FileNotFoundError, ValueError):
            return int((data_folder() / "server.port").read_text())
        time.sleep(0.05)
    raise Refused("another aceydeucey is starting its server, and has not said on which port")


def _show(port: int, wanted: bool) -> threading.Thread:
    """Open the browser from a thread, since some browsers' commands do not return."""

    def show() -> None:
        if wanted and not (_has_screen() and webbrowser.open(address(port))):
            print(
                "No browser could be opened. Open that address, or play here with: aceydeucey play",
                flush=True,
            )

    thread = threading.Thread(target=show, daemon=True)
    thread.start()
    return thread


def _has_screen() -> bool:
    """Without a screen, `webbrowser` would start a text browser, which cannot show the board."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
