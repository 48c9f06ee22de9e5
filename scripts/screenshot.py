"""Draw docs/board.jpg, the board in the middle of an acey-deucey, and the icons for a home screen.

python scripts/screenshot.py
"""

import re
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from app.people import CLUB
from browser.driver import Player, chromium
from server.servers import serving

from aceydeucey.players import heuristic
from aceydeucey.rules import Position, Side
from aceydeucey.server.site import STATIC
from aceydeucey.store import Store
from aceydeucey.table import Seat, Setup, Table, answer, seeded_dice

SEED, THROWS = 3, 12
ICON_SIZES = (180, 192, 512)


def game_so_far(store):
    """The heuristic plays both sides, until White is about to throw."""
    table = Table.create(store, Setup(Seat.person("You"), CLUB, Position.start()), dice=seeded_dice(SEED))
    while len(table.game.lines) < THROWS or (table.game.phase, table.game.to_act) != ("throw", Side.WHITE):
        table.act(table.routine() or answer(heuristic, table.question(stand_in=True)))
    return table


def draw_icons(browser):
    """The logo on a full square, within the middle that a phone's own mask leaves."""
    page = browser.new_page()
    logo = (STATIC / "logo.svg").read_text()
    page.set_content(f'<body style="margin: 14vw; background: #27594f; overflow: hidden">{logo}')
    for size in ICON_SIZES:
        page.set_viewport_size({"width": size, "height": size})
        page.screenshot(path=STATIC / f"icon-{size}.png")


def main():
    with Store() as store, serving(store) as site, chromium() as browser:
        draw_icons(browser)
        site.reset()
        site.dice.append("21")
        player = Player(browser, color_scheme="dark", reduced_motion="reduce")
        player.let_in(site)
        player.open(site.url, game_so_far(store))
        player.press("Throw")
        while player.phase == "move":
            player.tap(player.movable[0])
        player.press(re.compile("^Double 4"))
        player.tap(player.movable[-2])
        player.page.mouse.move(*player.place_centre(player.movable[1]))
        player.page.locator(".player", has_text="getting ready").wait_for(state="detached")
        player.page.screenshot(path=Path(__file__).parents[1] / "docs" / "board.jpg", quality=92)


if __name__ == "__main__":
    main()
