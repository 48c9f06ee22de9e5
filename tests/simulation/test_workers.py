import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from aceydeucey.simulation.entrants import entrant, file_of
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


def test_each_thread_keeps_an_engine_of_its_own():
    with ThreadPoolExecutor(1) as other:
        theirs = other.submit(lambda: entrant("club")(0)).result()
    assert entrant("club")(0) is entrant("club")(1) is not theirs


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
