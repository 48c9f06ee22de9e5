"""A real Dask scheduler and its workers, as processes on loopback."""

import json
import os
import subprocess
import sys
import time

from distributed import Client

# Dask's commands would also serve HTTP on every interface, unless given an address for it.
_QUIET = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Cluster:
    """Each process works in `folder`, where a relative path to one of the test's files leads nowhere."""

    def __init__(self, folder):
        self.folder, self.processes = folder, []

    def __enter__(self):
        file = self.folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", file)
        try:
            self.address = self._wait(lambda: file.exists() and json.loads(file.read_text() or "0"))[
                "address"
            ]
            self.client = Client(self.address, set_as_default=False)
        except BaseException:
            self.kill(self.scheduler)
            raise
        return self

    def __exit__(self, *_):
        self.client.close()
        for process in self.processes:
            self.kill(process)

    def worker(self, threads=1, **environment):
        before = set(self.client.nthreads())
        process = self._start("worker", self.address, "--no-nanny", "--nthreads", threads, **environment)
        (process.address,) = self._wait(lambda: set(self.client.nthreads()) - before)
        return process

    def busy(self, worker):
        return bool(self.client.processing()[worker.address])

    def wait_until_idle(self):
        self._wait(lambda: not self.client.run_on_scheduler(lambda dask_scheduler: len(dask_scheduler.tasks)))

    def kill(self, process):
        process.kill()
        process.wait()

    def _start(self, *arguments, **environment):
        with (self.folder / "log.txt").open("a") as log:
            process = subprocess.Popen(
                [sys.executable, "-m", "dask", *map(str, arguments), *_QUIET],
                cwd=self.folder,
                env=os.environ | {"DASK_TEMPORARY_DIRECTORY": str(self.folder)} | environment,
                stdout=log,
                stderr=log,
            )
        self.processes.append(process)
        return process

    def _wait(self, found):
        for _ in range(1200):
            if result := found():
                return result
            time.sleep(0.1)
        raise TimeoutError((self.folder / "log.txt").read_text())
