"""How fast the board is, in Chromium against the real command.

python benchmarks/board.py [GAMES] [--gestures]

A scripted person plays the heuristic's moves against `club`, at the default settings and in few gestures.
Their thinking is added rather than waited for: one second for every gesture, Throw and Done included.
`--gestures` only counts those. It paints nothing and times nothing, so a busy machine will do.
"""

import argparse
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

from aceydeucey.app.settings import save_settings
from aceydeucey.app.views.choices import choices
from aceydeucey.players import heuristic
from aceydeucey.rules import Position, Side
from aceydeucey.server.site import STATIC
from aceydeucey.simulation.estimate import Estimate
from aceydeucey.store import LOCAL_PROFILE, Store
from aceydeucey.table import Seat, Setup, Table, answer

STARTS = 5
BYTES_LOADED = "performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)"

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

# Painting is most of the cost, and what is not painted still takes clicks.
PAINT_NOTHING = """
document.adoptedStyleSheets = [new CSSStyleSheet()];
document.adoptedStyleSheets[0].replaceSync("html { opacity: 0 } .case, .checker { display: none }");
"""


def seconds_to_start(browser, home, **environment):
    """From the command to a Play button on the board, with the browser already running."""
    player = Player(browser)
    began = time.perf_counter()
    with command(home, "serve", "--port", "0", "--no-browser", **environment) as server:
        player.page.goto(server.link, wait_until="commit")
        player.page.wait_for_function("() => document.querySelector('.card .primary')", polling=5)
        seconds = time.perf_counter() - began
        loaded = player.page.evaluate(BYTES_LOADED)
        player.page.locator(".advice").wait_for(state="attached")
        for_a_game = player.page.evaluate(BYTES_LOADED)
    player.context.close()
    return seconds, loaded, for_a_game


def seconds_to_first_move(browser, home):
    """From the very first command, with nothing compiled, until the computer has played."""
    player, start = Player(browser, reduced_motion="reduce"), Position.parse("15@res:15@res:b:65")
    began = time.perf_counter()
    with (
        command(home, "serve", "--port", "0", "--no-browser", ACEYDEUCEY_CACHE=str(home / "cache")) as server,
        Store(home / "games.sqlite3") as store,
    ):
        table = Table.create(store, Setup(Seat.person("You"), CLUB, start, seed=1, set_position=True))
        player.follow(server.link)
        player.open(server.url, table)
        seconds = time.perf_counter() - began
        table.refresh()
        assert table.game.lines
    player.context.close()
    return seconds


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


def play(player, url, table, timed):
    """Return a game's gestures, its seconds without the thinking, and the time to draw each step."""
    gestures, drawn = Counter(), []
    phase = player.open(url, table)
    began = time.perf_counter()
    while phase != "over":
        table.refresh()
        if all(map(table.game.is_home, Side)):
            gestures["finish"] += 1
            player.press("Finish")
        elif phase == "move":
            gestures[phase] += 1
            make_a_move(player, table)
            if timed:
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


def report_starts(browser, scratch):
    # pip compiles a package as it installs it, which a checkout or another installer may not have done.
    os.environ.update(PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=f"{scratch}/bytecode")
    seconds_to_start(browser, scratch)
    folders = [scratch / str(number) for number in range(STARTS)]
    firsts = [seconds_to_start(browser, home, ACEYDEUCEY_CACHE=str(home / "cache")) for home in folders]
    laters = [seconds_to_start(browser, home) for home in folders]
    for name, starts in ("first start", firsts), ("later start", laters):
        seconds = [each for each, *_ in starts]
        print(f"{name}: {median(seconds):.2f} s, at worst {max(seconds):.2f} s of {STARTS}")
    print(f"the computer's very first move: {seconds_to_first_move(browser, scratch / 'new'):.1f} s")
    everything = sum(path.stat().st_size for path in STATIC.rglob("*") if path.is_file())
    _, at_first, for_a_game = firsts[0]
    sizes = (f"{size / 1000:.0f} KB" for size in (at_first, for_a_game, everything))
    print("page: {} loaded at first, {} with what a game needs, {} in all".format(*sizes))


def report_mean(name, values):
    mean, spread = Estimate.of(values)
    print(f"a game: {mean:.1f}{f' ± {spread:.1f}' if len(values) > 1 else ''} {name}")


def report_games(browser, home, games, timed):
    """The games are a newcomer's first."""
    minutes, counts, steps = [], [], []
    with (
        command(home, "serve", "--port", "0", "--no-browser") as server,
        Store(home / "games.sqlite3") as store,
    ):
        if not timed:
            save_settings(store, LOCAL_PROFILE, {"speed": "instant", "sound": False})
        player = Player(browser) if timed else Player(browser, reduced_motion="reduce")
        if not timed:
            player.page.set_viewport_size({"width": 800, "height": 450})
        player.context.add_init_script(TIME_STEPS if timed else PAINT_NOTHING)
        player.follow(server.link)
        for seed in range(games):
            table = Table.create(store, Setup(Seat.person("You"), CLUB, Position.start(), seed=seed))
            gestures, seconds, drawn = play(player, server.url, table, timed)
            minutes.append((seconds + gestures.total()) / 60)
            counts.append(gestures.total())
            steps += drawn
            print(f"game {seed}: {gestures.total()} gestures {dict(gestures)}", flush=True)
    if timed:
        assert None not in steps, "a step was not in the first frame after its gesture"
        slow = quantiles(steps, n=20)[-1]
        print(f"a step is drawn in {median(steps):.0f} ms; 95% of {len(steps)} within {slow:.0f} ms")
        report_mean("minutes", minutes)
    report_mean("gestures", counts)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=6)
    parser.add_argument("--gestures", action="store_true")
    options = parser.parse_args()
    with chromium() as browser, tempfile.TemporaryDirectory() as scratch:
        if not options.gestures:
            report_starts(browser, Path(scratch))
        report_games(browser, Path(scratch, "games"), options.games, timed=not options.gestures)


if __name__ == "__main__":
    main()
