import asyncio
from concurrent.futures import Future

import pytest

from aceydeucey.app.engine_work import warm_up, warm_up_first_move
from aceydeucey.rules import EUROPEAN
from aceydeucey.server import runner


class Pool:
    """Notes the work that it is given. Unless it is `quick`, that stays unfinished."""

    def __init__(self, quick):
        self.quick, self.given = quick, []

    def submit(self, work, rules):
        self.given.append(work)
        self.last = Future()
        if self.quick:
            self.last.set_result(None)
        return self.last


@pytest.mark.parametrize("compiled", [False, True])
def test_a_first_move_waits_for_no_more_compiling_than_it_needs(monkeypatch, compiled):
    others, own = pools = Pool(quick=False), Pool(quick=True)
    left = iter(pools)
    monkeypatch.setattr(runner, "process_pool", lambda *_: next(left))
    monkeypatch.setattr(runner, "first_use_notice", lambda: None if compiled else "Compiling.")
    games = runner.GameRunner(runner.ProcessRunner(2))
    games.start_early()
    games.start_early()
    asyncio.run(games.prepare(EUROPEAN))
    assert (others.given, own.given) == (
        ([], [warm_up] * 2) if compiled else ([warm_up], [warm_up_first_move] * 2)
    )
    if not compiled:
        others.last.set_result(None)
        asyncio.run(games.prepare(EUROPEAN))
        assert own.given[-1] is warm_up
