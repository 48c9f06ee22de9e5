import asyncio

import pytest
from app.people import Board

from aceydeucey.store import Store


def board_in_memory(shared, path=None):
    with Store(path) as store, asyncio.Runner() as runner:
        runner.run(runner.get_loop().shutdown_default_executor())  # so that asking for a thread fails
        yield Board(store, runner.run, shared)


@pytest.fixture
def board():
    yield from board_in_memory(shared=False)


@pytest.fixture
def page(board):
    return board.page()


@pytest.fixture
def shared():
    yield from board_in_memory(shared=True)


@pytest.fixture
def friends(shared, request):
    """The owner and a guest, and their pages at one table. A parameter is the length of their match."""
    guest, table = shared.guest_of(shared.owner, match=getattr(request, "param", 0))
    return shared.owner, guest, table, (shared.page(shared.owner, table), shared.page(guest, table))
