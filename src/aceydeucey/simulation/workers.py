"""The processes that share long work."""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager

from aceydeucey.rules import RuleError


def cores() -> int:
    return os.cpu_count() or 1


@contextmanager
def workers(count: int) -> Iterator[Executor]:
    """A pool that leaves Ctrl-C to its owner, and drops the waiting work when the owner stops."""
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(count, context, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        yield pool
    except BrokenExecutor as error:
        raise RuleError("a worker process died before it finished its games") from error
    finally:
        pool.shutdown(cancel_futures=True)
