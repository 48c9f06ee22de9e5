"""The site's Python and its engine, held to those of this computer."""

import random

import pytest
from browser.driver import TIMEOUT_MS, chromium
from browser.static_host import hosting
from wasm import probes
from wasm.worker import call, open_worker

from aceydeucey import Rules, play
from aceydeucey.players import heuristic
from aceydeucey.rules import PRESETS

CLOSE = 0.0001
SWITCHED = ("standard-bearoff,forfeit-complement,doubles-again", "american,per-checker")


@pytest.fixture(scope="module")
def worker(built_site):
    with hosting(built_site) as host, chromium() as browser:
        page = browser.new_context(service_workers="block").new_page()
        page.set_default_timeout(TIMEOUT_MS)
        yield open_worker(page, host.url)


def positions(rules):
    """Every throw of a seeded game, and some of them before the throw, with the cube and in a match."""
    (game,) = play(heuristic, heuristic, rules=rules, seed=16).games
    texts = [str(line.position) for line in game.lines]
    if rules.cube_allowed:
        for text in texts[5::6]:
            white, black, turn, _, *keys = text.split(":")
            before = ":".join([white, black, turn, "roll", *keys])
            texts += [f"{before}:cube=1", f"{before}:cube=2{turn}:match=7:score=2-4", f"{text}:cube=1"]
    return texts


@pytest.mark.parametrize("rules", [*PRESETS, *SWITCHED])
@pytest.mark.parametrize(("level", "count"), [("beginner", 15), ("expert", 100), ("master", 5)])
def test_the_engine_plays_and_values_as_it_does_natively(worker, rules, level, count):
    texts = positions(Rules.parse(rules))
    texts = random.Random(16).sample(texts, min(count, len(texts)))
    natively, there = probes.judge(level, texts, 4), call(worker, probes.judge, level, texts, 4)
    for text, ours, theirs in zip(texts, natively, there, strict=True):
        assert theirs["figures"] == pytest.approx(ours["figures"], abs=CLOSE), text
        assert worths(theirs) == pytest.approx(worths(ours), abs=CLOSE), text
        for end in ours["ranked"].keys() & theirs["ranked"].keys():
            assert theirs["ranked"][end] == pytest.approx(ours["ranked"][end], abs=CLOSE), text
        if theirs["played"] != ours["played"]:
            played = (worth(each["ranked"][each["played"]]) for each in (theirs, ours))
            assert next(played) == pytest.approx(next(played), abs=CLOSE), text


def worth(figures):
    _, equity, value, *_ = figures
    return value or equity


def worths(answer):
    return list(map(worth, answer["ranked"].values()))


def test_every_module_that_is_shipped_can_be_imported(worker):
    assert {"aceydeucey.coach.rollouts", "aceydeucey.engine.player"} < {
        *call(worker, probes.import_everything)
    }


def test_libraries_find_what_they_import_late(worker):
    assert call(worker, probes.use_late_imports) == probes.use_late_imports()


def test_a_kernel_refuses_an_array_of_another_type(worker):
    assert "takes whole numbers of 1 bytes" in call(worker, probes.give_a_kernel_floats)
