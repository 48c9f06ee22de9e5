"""What the static site costs, in Chromium: bytes, the time to start, the engine's speed, and memory.

make site && python benchmarks/site.py [size] [start] [engine] [memory]

A browser has no clock for CPU time. So times are taken in turns with their peers, and the least counts.
"""

import argparse
import gzip
import json
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import fmean

import psutil

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT / "tests"))

from app.people import TIPS  # noqa: E402
from browser.driver import Player, chromium  # noqa: E402
from browser.static_host import hosting  # noqa: E402
from browser.test_whole_games import by_pointer  # noqa: E402
from wasm import probes  # noqa: E402
from wasm.worker import call, open_worker  # noqa: E402

from aceydeucey.rules import EUROPEAN  # noqa: E402
from aceydeucey.simulation.bench import throws_of_games  # noqa: E402

SITE = ROOT / "site"
ROUNDS = 5
QUIET = {"speed": "instant", "sound": False, "auto_throw": True, "tips_seen": list(TIPS)}
# When the page first hears the awaited word from a worker, since it was opened.
LISTEN = """
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => {
      const awaited = data === "started" || data.message?.startsWith('{"type":"view"');
      if (awaited) window.answered ??= performance.now();
    });
  }
};"""
BARE = {
    "index.html": '<!doctype html><script>new Worker("worker.js", { type: "module" })</script>',
    "worker.js": 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage("started");',
}


def begin_a_game(player, url):
    """Returns the phase once the computer has moved."""
    worker = open_worker(player.page, url)
    player.button("Play").click()
    phase = player.phase
    worker.evaluate("request => host.receive(request)", json.dumps({"type": "settings", "changes": QUIET}))
    while len(player.checkers("b")) < 2:
        phase = by_pointer(player, phase)
    return phase


def gzipped(paths):
    return sum(
        min(len(it), len(gzip.compress(it, 6))) for it in ((SITE / path).read_bytes() for path in paths)
    )


def size(browser, host):
    # Without the service worker, which downloads the rest behind the game.
    player, host.asked, host.withheld = Player(browser, service_workers="block"), [], "worker.js"
    player.open(host.url)
    player.button("Play").wait_for()
    player.page.wait_for_load_state("networkidle")
    first = {path for path in host.asked if host.withheld not in path}
    print(f"the first screen: {gzipped(first) / 1e3:.0f} KB gzipped, in {len(first)} files")
    host.withheld = None
    player.page.goto("about:blank")
    begin_a_game(player, host.url)
    print(f"up to the computer's first move: {gzipped(set(host.asked)) / 1e6:.2f} MB gzipped")
    print(
        f"the whole site: {gzipped(path for path in SITE.rglob('*') if path.is_file()) / 1e6:.2f} MB gzipped"
    )
    player.context.close()


def start(browser, host):
    def seconds(url):
        player.open(url)
        return player.page.wait_for_function("() => window.answered", polling=100).json_value() / 1000

    player = Player(browser, reduced_motion="reduce")
    player.context.add_init_script(LISTEN)
    begin_a_game(player, host.url)
    player.page.wait_for_function("() => navigator.serviceWorker.controller")
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "node_modules/pyodide", folder, dirs_exist_ok=True)
        for name, text in BARE.items():
            Path(folder, name).write_text(text)
        with hosting(Path(folder)) as bare:
            ours, theirs = map(min, *[(seconds(host.url), seconds(bare.url)) for _ in range(ROUNDS)])
    print(
        f"a later start, until Python shows the game: {ours:.2f} s, {ours / theirs:.2f} times bare Pyodide's"
    )
    player.context.close()


def engine(browser, host):
    player = Player(browser, service_workers="block")
    worker, throws = open_worker(player.page, host.url), list(map(str, throws_of_games(EUROPEAN, 4)))
    for level, texts in ("expert", throws), ("master", throws[::5]):
        rounds = [
            (call(worker, probes.time_throws, level, texts), probes.time_throws(level, texts))
            for _ in range(ROUNDS)
        ]
        there, natively = (1000 * fmean(map(min, *each)) for each in zip(*rounds, strict=True))
        print(
            f"a throw at {level}: {there:.2f} ms, {there / natively:.2f} times the native {natively:.2f} ms"
        )
    player.context.close()


def memory(browser, host):
    player = Player(browser, "phone", reduced_motion="reduce")
    page, phase = player.page, begin_a_game(player, host.url)

    def private_megabytes():
        processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        tabs = (psutil.Process(it["id"]) for it in processes if it["type"] == "renderer")
        return max(process.memory_full_info().uss for process in tabs) / 1e6

    def report(level):
        page.locator(".decision").wait_for(state="attached", timeout=600_000)
        page.get_by_role("progressbar").wait_for(state="detached", timeout=600_000)
        heap, tab = page.workers[-1].evaluate("pyodide._module.HEAPU8.length") / 1e6, private_megabytes()
        player.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
        page.wait_for_timeout(2000)
        print(
            f"after a game and its review at {level}: the tab has {tab:.0f} MB, and "
            f"{private_megabytes():.0f} once its garbage is collected. Python has {heap:.0f} MB"
        )

    while phase != "over":
        phase = by_pointer(player, phase)
    page.get_by_role("link", name="Review").click()
    report("expert")
    player.button("Deep review").press("Enter")
    page.get_by_role("progressbar").wait_for()
    report("master")
    player.context.close()


def main():
    parts = {part.__name__: part for part in (size, start, engine, memory)}
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("parts", nargs="*", help=f"some of: {', '.join(parts)}")
    chosen = parser.parse_args().parts or parts
    if unknown := set(chosen) - set(parts):
        parser.error(f"there is no part {unknown.pop()}")
    with hosting(SITE) as host, chromium() as browser:
        for name in chosen:
            parts[name](browser, host)


if __name__ == "__main__":
    main()
