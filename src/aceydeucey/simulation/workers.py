"""The processes that share long work, on this machine or on a cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import AbstractContextManager, contextmanager

from aceydeucey.rules import RuleError
from aceydeucey.text import say

MOST_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more


def cores() -> int:
    """How many cores this process may use, which `taskset` or a batch queue can make fewer than there are."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def follow_owner() -> None:
    """Begin a worker: it leaves Ctrl-C to its owner, and ends when the owner does, however that ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def wait() -> None:
        if owner := multiprocessing.parent_process():
            owner.join()
            os._exit(0)

    threading.Thread(target=wait, daemon=True).start()


def process_pool(count: int, begin: Callable[[], None] = follow_owner) -> ProcessPoolExecutor:
    count = min(count, MOST_ON_WINDOWS) if sys.platform == "win32" else count
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), begin)


def workers(count: int, scheduler: str | None = None) -> AbstractContextManager[Executor]:
    """`count` processes here, or a Dask scheduler's workers. Waiting work is dropped when the owner stops."""
    if scheduler is None:
        return _processes(count)
    from aceydeucey.simulation.cluster import cluster

    return cluster(scheduler)


@contextmanager
def _processes(count: int) -> Iterator[Executor]:
    pool = process_pool(count)
    try:
        yield pool
    except BrokenExecutor as error:
        raise RuleError(say("engine.duel.worker_died")) from error
    finally:
        pool.shutdown(cancel_futures=True)
