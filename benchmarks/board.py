"""How fast the board is, in Chromium against the real command.

python benchmarks/board.py [GAMES]

A scripted person plays the heuristic's moves against `club`, at the default settings and in few gestures.
Their thinking is added rather than waited for: one second for every gesture, Throw and Done included.
"""

import os
import re
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import median, quantiles

from msgspec import to_builtins

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from app.people import CLUB
from browser.driver import Player, chromium
from server.servers import command

from aceydeucey.app.views.choices import choices
from aceydeucey.players import heuristic
from aceydeucey.rules import Position
from aceydeucey.server.site import STATIC
from aceydeucey.simulation.duel import Estimate
from aceydeucey.store import Store
from aceydeucey.table import Seat, Setup, Table, answer

STARTS = 5

# From the release of the button to the end of the first frame in which a checker has changed its place.
TIME_STEPS = """
window.drawn = [];
const places = () => [...document.querySelectorAll(".checker.w")].map((at) => at.dataset.place).sort().join();
addEventListener("pointerup", ({ timeStamp }) => {
  const before = places();
  requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => drawn.push(places() === before ? null : performance.now() - timeStamp);
    port2.postMessage(0);
  });
}, true);
"""


def seconds_to_start(browser, home, **environment):
    """From the command to a Play button on the board, with the browser already running."""
    player = Player(browser)
    began = time.perf_counter()
    with command(home, "serve", "--port", "0", "--no-browser", **environment) as server:
        player.page.goto(server.link, wait_until="commit")
        player.page.wait_for_function("() => document.querySelector('.card .primary')", polling=5)
        seconds = time.perf_counter() - began
        loaded = player.page.evaluate(
            "performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)"
        )
    player.context.close()
    return seconds, loaded


def make_a_move(player, table):
    """Make as much of the heuristic's play as one gesture can."""
    half = table.game.half_played
    wanted = Counter(
        (step.source, step.die) for step in answer(heuristic, table.question(stand_in=True)).steps
    )
    own = half.checkers(half.position.turn)
    offered = to_builtins(choices(half))
    ways = [
        (kind, way)
        for kind, listed in offered.items()
        for way in listed
        if Counter((move["from"], move["die"]) for move in way) <= wanted
        and not (kind == "pairs" and own[way[0]["to"]])
    ]
    kind, way = max(ways, key=lambda each: len(each[1]), default=("routes", offered["routes"][0]))
    if kind == "alike":
        player.hold(way[0]["from"])
    elif kind == "pairs":
        player.tap(way[0]["to"])
    else:
        player.drag(way[0]["from"], way[-1]["to"])


def play(player, url, table):
    """Return a game's gestures, its seconds without the thinking, and the time to draw each step."""
    gestures, drawn = Counter(), []
    phase = player.open(url, table)
    began = time.perf_counter()
    while phase != "over":
        table.refresh()
        if table.game.both_home:
            gestures["finish"] += 1
            player.press("Finish")
        elif phase == "move":
            gestures[phase] += 1
            make_a_move(player, table)
            drawn.append(
                player.page.wait_for_function("() => drawn.length && drawn.splice(0)").json_value()[-1]
            )
        elif phase == "name":
            gestures[phase] += 1
            player.press(re.compile(f"^Double {heuristic(table.game.position).named}"))
        else:
            gestures[phase] += 1
            player.tap_primary()
        phase = player.phase
    return gestures, time.perf_counter() - began, drawn


def main(games):
    with chromium() as browser, tempfile.TemporaryDirectory() as scratch:
        # pip compiles a package as it installs it, which a checkout or another installer may not have done.
        os.environ.update(PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=f"{scratch}/bytecode")
        seconds_to_start(browser, Path(scratch))
        folders = [Path(scratch, str(number)) for number in range(STARTS)]
        firsts = [seconds_to_start(browser, home, ACEYDEUCEY_CACHE=str(home / "cache")) for home in folders]
        laters = [seconds_to_start(browser, home) for home in folders]
        for name, starts in ("first start", firsts), ("later start", laters):
            seconds = [each for each, _ in starts]
            print(f"{name}: {median(seconds):.2f} s, at worst {max(seconds):.2f} s of {STARTS}")
        everything = sum(path.stat().st_size for path in STATIC.rglob("*") if path.is_file())
        print(f"page: {firsts[0][1] / 1000:.0f} KB loaded at first, {everything / 1000:.0f} KB in all")

        home, minutes, counts, steps = folders[0], [], [], []
        with (
            command(home, "serve", "--port", "0", "--no-browser") as server,
            Store(home / "games.sqlite3") as store,
        ):
            player = Player(browser)
            player.context.add_init_script(TIME_STEPS)
            player.follow(server.link)
            for seed in range(games):
                table = Table.create(store, Setup(Seat.person("You"), CLUB, Position.start(), seed=seed))
                gestures, seconds, drawn = play(player, server.url, table)
                minutes.append((seconds + gestures.total()) / 60)
                counts.append(gestures.total())
                steps += drawn
                print(
                    f"game {seed}: {minutes[-1]:.1f} min, {gestures.total()} gestures {dict(gestures)}",
                    flush=True,
                )
    assert None not in steps, "a step was not in the first frame after its gesture"
    slow = quantiles(steps, n=20)[-1]
    print(f"a step is drawn in {median(steps):.0f} ms; 95% of {len(steps)} within {slow:.0f} ms")
    for name, values in ("minutes", minutes), ("gestures", counts):
        mean, spread = Estimate.of(values)
        print(f"a game: {mean:.1f}{f' ± {spread:.1f}' if games > 1 else ''} {name}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 6)
