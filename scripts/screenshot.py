"""Draw docs/board.jpg: the board in the middle of an acey-deucey.

python scripts/screenshot.py
"""

import re
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from browser.driver import Player, chromium
from web.servers import CLUB, serving

from aceydeucey.players import heuristic
from aceydeucey.rules import Position, Side
from aceydeucey.store import Store
from aceydeucey.table import Seat, Setup, Table, answer, seeded_dice

SEED, THROWS = 3, 12


def game_so_far(store):
    """The heuristic plays both sides, until White is about to throw."""
    table = Table.create(store, Setup(Seat.person("You"), CLUB, Position.start()), dice=seeded_dice(SEED))
    while len(table.game.lines) < THROWS or (table.game.phase, table.game.to_act) != ("throw", Side.WHITE):
        table.act(table.routine() or answer(heuristic, table.question(stand_in=True)))
    return table


def main():
    with Store() as store, serving(store) as site, chromium() as browser:
        site.reset()
        site.dice.append("21")
        player = Player(browser, color_scheme="dark", reduced_motion="reduce")
        player.open(site.url, game_so_far(store))
        player.press("Throw")
        while player.phase == "move":
            player.tap(player.movable[0])
        player.press(re.compile("^Double 4"))
        player.tap(player.movable[-2])
        player.page.mouse.move(*player.spot(player.movable[1]))
        player.page.locator(".plate", has_text="getting ready").wait_for(state="detached")
        player.page.screenshot(path=Path(__file__).parents[1] / "docs" / "board.jpg", quality=92)


if __name__ == "__main__":
    main()
