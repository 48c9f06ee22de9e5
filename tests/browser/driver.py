"""Chromium, and what a person does on the page. The benchmark and the screenshots use them too."""

import shutil
from collections import Counter
from contextlib import closing, contextmanager, suppress

from playwright.sync_api import Error, sync_playwright

OFF, BAR, RESERVE = 0, 25, 26
SIZES = {"phone": (360, 740), "sideways": (740, 360), "tablet": (820, 1180), "desktop": (1440, 900)}
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")
"""The first is the same browser without its windows, and takes half the time."""
WIFI = "board.test"
"""A name for loopback that the browser does not trust, as it does not trust an address on a home network."""
FLAGS = [
    f"--host-resolver-rules=MAP {WIFI} 127.0.0.1",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
HAS_LOOKED = "for (const shield of document.querySelectorAll('.shield')) shield.inert = true;"
"""A person who has read the page is past the moment in which it takes a tap for half of a double one."""
TIMEOUT_MS = 120_000
"""Long enough for the engine's first compile on a busy machine."""


def launch(kind):
    path = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if not path:
        raise RuntimeError("chromium is not on the PATH: install it, or run `make test`")
    return closing(kind.launch(executable_path=path, args=FLAGS))


@contextmanager
def chromium():
    with sync_playwright() as playwright, launch(playwright.chromium) as browser:
        yield browser


class Player:
    """One tab. Each action returns once the page has had its answer, and asks for something again."""

    def __init__(self, browser, size="desktop", **options):
        width, height = SIZES[size]
        self.touch = size != "desktop"
        self.context = browser.new_context(
            viewport={"width": width, "height": height}, has_touch=self.touch, **options
        )
        self.context.set_default_timeout(TIMEOUT_MS)
        self.errors = []
        self.new_tab()

    def new_tab(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on(
            "console", lambda line: "Content Security" in line.text and self.errors.append(line.text)
        )

    def kill(self):
        """End the tab's process with no warning, and go on in a new tab."""
        with self.page.expect_event("crash"), suppress(Error):
            self.page.goto("chrome://kill")
        self.new_tab()

    def let_in(self, site):
        site.let_in(self.context)

    def follow(self, link):
        """Come in by the link that the command prints."""
        self.page.goto(link)
        self.page.locator(".play").wait_for()

    def open(self, url, table=None):
        if self.page.url != "about:blank":
            self.page.goto("about:blank")
        self.page.goto(f"{url}#/game/{table.id}" if table else url)
        return self.phase if table else None

    @property
    def phase(self):
        """What the page asks for, once it asks for anything."""
        asked = "() => { const phase = document.querySelector('.play')?.dataset.phase; "
        asked += f"{HAS_LOOKED} return phase !== 'busy' && phase !== 'wait' && phase; }}"
        return self.page.wait_for_function(asked, polling=5).json_value()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def touch_element(self, element):
        element.tap() if self.touch else element.click()

    def press(self, name):
        self.touch_element(self.button(name))
        return self.phase

    def key(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            phase = self.phase
        return phase

    def centre(self, selector):
        find = f"s => {{ {HAS_LOOKED} const box = document.querySelector(s).getBoundingClientRect(); "
        return self.page.evaluate(
            find + "return [box.x + box.width / 2, box.y + box.height / 2]; }", selector
        )

    def place_centre(self, place):
        return self.centre(f".place[data-place='{place}']")

    def tap_at(self, x, y):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(x, y)

    def tap(self, *places):
        for place in places:
            self.tap_at(*self.place_centre(place))
            phase = self.phase
        return phase

    def tap_primary(self):
        """Tap Throw or Done where it stands."""
        self.tap_at(*self.centre(".lane .primary"))
        return self.phase

    def drag(self, source, target):
        mouse = self.page.mouse
        mouse.move(*self.place_centre(source))
        mouse.down()
        mouse.move(*self.place_centre(target), steps=3)
        mouse.up()
        return self.phase

    def hold(self, place):
        """Press on a double until the page shows how many will move, and let go."""
        self.page.mouse.move(*self.place_centre(place))
        self.page.mouse.down()
        self.page.locator(".landing.over", has_text="×").wait_for()
        self.page.mouse.up()
        return self.phase

    def _all(self, selector, read):
        return self.page.eval_on_selector_all(selector, f"all => all.map(each => {read})")

    def checkers(self, side):
        """Where a side's checkers are drawn."""
        return Counter(self._all(f".play .checker.{side}", "Number(each.dataset.place)"))

    @property
    def movable(self):
        """The places that are offered, farthest from home first."""
        return self._all(".place[data-movable=true]", "Number(each.dataset.place)")

    @property
    def note(self):
        return self.page.locator(".turn:not(.across) .note").text_content()

    @property
    def strip(self):
        """The turn strip, as in `[1][2] > name > 55 > ~again`: used dice in brackets, and ~ if lost."""
        die = "d => d.matches('.used') ? `[${d.dataset.face}]` : "
        die += "(d.matches('.lost') ? '~' : '') + d.dataset.face"
        word = "(each.matches('.lost') ? '~' : '') + each.dataset.kind"
        link = f"[...each.querySelectorAll('.die')].map({die}).join('') || {word}"
        return " > ".join(self._all(".turn:not(.across) .link", link))

    @property
    def card(self):
        return self.page.locator(".card").inner_text()

    @property
    def announced(self):
        return self._all("[role=log] p", "each.textContent")
