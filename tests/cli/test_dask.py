import json
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager

import psutil
from distributed import Client

from aceydeucey.cli import run
from aceydeucey.cli.commands.dask import Part, defaults
from aceydeucey.simulation.workers import cores


@contextmanager
def started(*arguments):
    with subprocess.Popen([sys.executable, "-m", "aceydeucey", "dask", *arguments]) as process:
        try:
            yield psutil.Process(process.pid)
        finally:
            process.send_signal(signal.SIGINT)


def test_a_cluster_plays_and_by_default_is_for_this_computer_alone(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("DASK_TEMPORARY_DIRECTORY", str(tmp_path))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    address = f"tcp://127.0.0.1:{port}"
    with (
        started("scheduler", "--port", str(port)) as scheduler,
        Client(address, timeout=180, set_as_default=False) as client,
        started("worker", address, "--nworkers", "1") as worker,
    ):
        client.wait_for_workers(1, timeout=180)
        processes = scheduler, worker, *worker.children()
        sockets = [each for process in processes for each in process.net_connections()]
        assert {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN} == {"127.0.0.1"}
        assert run(["duel", "random", "random", "--games", "2", "--scheduler", address, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["games"] == 2


def test_the_defaults_give_way_to_options_that_exclude_them():
    assert defaults(Part.WORKER, [])[:4] == ["--nworkers", str(cores()), "--nthreads", "1"]
    assert "--nworkers" not in defaults(Part.WORKER, ["--nthreads=4"])
    assert "--host" not in defaults(Part.SCHEDULER, ["--interface", "eth0"])
