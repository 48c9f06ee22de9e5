import os
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from aceydeucey import Position, Side
from aceydeucey.simulation import rollout, workers
from aceydeucey.simulation.entrants import entrant, file_of
from aceydeucey.simulation.playout import Start
from aceydeucey.simulation.workers import cores


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="this system has no affinity")
def test_only_the_cores_that_may_be_used_are_counted():
    allowed = os.sched_getaffinity(0)
    try:
        os.sched_setaffinity(0, {min(allowed)})
        assert cores() == 1
    finally:
        os.sched_setaffinity(0, allowed)
    assert cores() == len(allowed)


@pytest.mark.parametrize(("platform", "size"), [("win32", 61), ("linux", 128)])
def test_a_pool_is_no_larger_than_the_system_allows(monkeypatch, platform, size):
    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(workers, "ProcessPoolExecutor", lambda count, *_: count)
    assert workers.process_pool(128) == size


def test_each_thread_keeps_an_engine_of_its_own():
    with ThreadPoolExecutor(1) as other:
        theirs = other.submit(lambda: entrant("club")(0)).result()
    assert entrant("club")(0) is entrant("club")(1) is not theirs


def test_a_long_rollout_is_added_up_ever_less_often_and_to_its_last_game(monkeypatch):
    monkeypatch.setattr("aceydeucey.simulation.workers.workers", lambda count, _: ThreadPoolExecutor(count))
    won = Start(Position.parse("15@off:15@6:w:won"))
    standings = list(rollout.Rollout((won,), Side.WHITE, 1, games=1604).run())
    counts = [standing.games for standing in standings]
    assert counts == [*range(8, 809, 8), *range(824, 1604, 16), 1604]
    assert standings[-1].done


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("club", None),
        ("gnubg:1", None),
        ("runs/net.safetensors:master", "runs/net.safetensors"),
        ("~/.pyenv/bot.py", "~/.pyenv/bot.py"),
        ("C:\\bots\\bot.py:choose", "C:\\bots\\bot.py"),
    ],
)
def test_the_file_in_a_players_name(name, file):
    assert file_of(name) == file
