"""Opening the board in the player's browser."""

import os
import sys
import threading
import webbrowser


def show(url: str, wanted: bool) -> threading.Thread:
    """Open the browser from a thread, since some browsers' commands do not return."""

    def attempt() -> None:
        if wanted and not (_has_screen() and webbrowser.open(url)):
            print(
                "No browser could be opened. Open that address, or play here with: aceydeucey play",
                flush=True,
            )

    thread = threading.Thread(target=attempt, daemon=True)
    thread.start()
    return thread


def _has_screen() -> bool:
    """Without a screen, `webbrowser` would start a text browser, which cannot show the board."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
