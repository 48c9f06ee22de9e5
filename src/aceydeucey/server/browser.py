"""Opening the board in the player's browser."""

import os
import subprocess
import sys
import threading
import webbrowser
from contextlib import suppress
from html import escape
from pathlib import Path

from aceydeucey.store import create_private
from aceydeucey.table import data_folder
from aceydeucey.text import say

SNAPS = Path("/snap")
REDIRECT = """<!doctype html>
<meta charset="utf-8">
<meta http-equiv="refresh" content="0; url={url}">
<title>Acey-Deucey</title>
<a href="{url}">Open the board</a>
"""


def show(url: str, wanted: bool) -> threading.Thread:
    """Open the browser from a thread, since some browsers' commands do not return."""

    def attempt() -> None:
        with suppress(OSError):
            if not wanted or (_has_screen() and webbrowser.open(_redirect_to(url).as_uri())):
                return
        print(say("server.no_browser"), flush=True)

    thread = threading.Thread(target=attempt, daemon=True)
    thread.start()
    return thread


def _redirect_to(url: str) -> Path:
    """Return a private page that leads to the link, since every account can read a browser's arguments."""
    page = (_snap_folder() or data_folder()).resolve() / "aceydeucey-link.html"
    page.unlink(missing_ok=True)
    create_private(page)
    page.write_text(REDIRECT.format(url=escape(url)), "utf-8")
    return page


def _snap_folder() -> Path | None:
    """Return the default browser's own folder if it is a snap, as on Ubuntu: that reads no hidden one."""
    with suppress(OSError):
        if SNAPS.is_dir():
            ask = ["xdg-settings", "get", "default-web-browser"]
            name, is_snap, _ = subprocess.run(ask, capture_output=True, text=True).stdout.partition("_")
            if is_snap and (SNAPS / name).is_dir():
                (folder := Path.home() / "snap" / name / "common").mkdir(parents=True, exist_ok=True)
                return folder
    return None


def _has_screen() -> bool:
    """Without a screen, `webbrowser` would start a text browser, which cannot show the board."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
