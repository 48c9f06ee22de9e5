"""A Dask cluster as an executor. Dask chooses the workers, and repeats the work of one that dies."""

import asyncio
import logging
import operator
import pickle
import pkgutil
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from functools import partial
from itertools import islice
from typing import Any

from dask.task_spec import Task
from distributed import Client, KilledWorker, Security
from distributed.cfexecutor import ClientExecutor
from distributed.comm import connect

from aceydeucey.rules import RuleError, quoted
from aceydeucey.simulation.parcels import edition, perform
from aceydeucey.text import say

SECONDS_TO_CONNECT = 5.0
TASKS_AHEAD = 512  # a duel can have 500,000, which would swamp the scheduler
_LARGE = 50_000  # bytes


@contextmanager
def cluster(address: str) -> Iterator[Executor]:
    """The scheduler's workers. Leaving drops the waiting work, and leaves them running for others."""
    if not address.strip():  # which Dask would take as a wish for a cluster of its own
        raise RuleError(say("engine.cluster.no_address"))
    # It logs pages of tracebacks when the scheduler is lost, which is reported here in a line.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    try:
        asyncio.run(asyncio.wait_for(_knock(address), SECONDS_TO_CONNECT))
        client = Client(address, timeout=SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, MemoryError) as error:  # Dask reads any other server's greeting as a huge length
        raise RuleError(say("engine.cluster.no_scheduler", address=quoted(address, 200))) from error
    except (ValueError, TypeError, RuntimeError) as error:
        raise RuleError(
            say("engine.cluster.bad_address", address=quoted(address, 200), error=error)
        ) from error
    try:
        with _explained():
            if not client.nthreads():
                print(say("engine.cluster.waiting", address=address), file=sys.stderr)
        yield _Cluster(client, pure=False)
    finally:
        client.close()


async def _knock(address: str) -> None:
    """A client would wait for ever on a port that answers but is no scheduler's, such as the dashboard's."""
    link = await connect(address, **Security().get_connection_args("client"))
    await link.close()


class _Cluster(ClientExecutor):  # type: ignore[misc]
    """Dask's executor, sending only parcels: the scheduler needs no aceydeucey, and workers are checked."""

    def submit(self, work: Callable[..., Any], /, *arguments: Any, **named: Any) -> Any:
        return super().submit(*_call(pickle.dumps(partial(work, **named)), arguments))

    def map(self, work: Callable[..., Any], *iterables: Iterable[Any]) -> Iterator[Any]:
        client, packed = self._client, pickle.dumps(work)
        with _explained():
            # As the result of a task, it goes to each worker once, however late that one joins.
            shared = client.submit(bytes, packed, pure=False) if len(packed) > _LARGE else packed
            tasks = (
                client.submit(*_call(shared, arguments), pure=False, fifo_timeout=0)
                for arguments in zip(*iterables, strict=False)
            )
            out = deque(islice(tasks, TASKS_AHEAD))

        def results() -> Iterator[Any]:
            with _explained():
                while out:
                    yield out.popleft().result()
                    out.extend(islice(tasks, 1))

        return results()


def _call(work: object, arguments: tuple[Any, ...]) -> tuple[Any, ...]:
    # By name, so that a worker which lacks `perform` fails the task, and not its link to the scheduler.
    found = Task(None, pkgutil.resolve_name, f"{perform.__module__}:{perform.__name__}")
    return operator.call, found, edition(), work, pickle.dumps(arguments)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise RuleError(say("engine.cluster.other_package", error=error)) from error
    except KilledWorker as error:
        raise RuleError(say("engine.cluster.workers_died")) from error
    except (CancelledError, OSError) as error:
        raise RuleError(say("engine.cluster.lost")) from error
