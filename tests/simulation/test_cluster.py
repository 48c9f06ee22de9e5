import json
import shutil
import socket
import socketserver
import sys
import threading
from contextlib import suppress
from itertools import islice
from pathlib import Path

import numpy as np
import pytest
from simulation.clusters import Cluster

import aceydeucey
from aceydeucey import Position, RuleError, Rules, Side
from aceydeucey.cli import run
from aceydeucey.engine.weights import Net, shipped_net
from aceydeucey.simulation import cluster as cluster_module
from aceydeucey.simulation import parcels
from aceydeucey.simulation.duel import Duel
from aceydeucey.simulation.playout import Start
from aceydeucey.simulation.rollout import Rollout
from aceydeucey.simulation.workers import workers
from aceydeucey.training import run as training

BACKGAMMON = Rules("backgammon")
CONTACT = "13,8,4@6,3@5,2@4,4@off:2@24,4@6,4@5,5@4:w"


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """One worker, with two threads."""
    with Cluster(tmp_path_factory.mktemp("cluster")) as cluster:
        cluster.worker(threads=2)
        yield cluster


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def answer(capsys, *arguments):
    assert run([*arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def refusal(capsys, *arguments):
    assert run(list(arguments)) == 2
    return capsys.readouterr().err


def test_a_duel_is_the_same_though_a_worker_joins_late_and_is_killed(cluster, monkeypatch):
    monkeypatch.setattr(cluster_module, "TASKS_AHEAD", 6)
    shipped_net("backgammon").save(Path("net.safetensors"))
    duel = Duel("net.safetensors:club", "casual", BACKGAMMON, keep_records=True)
    playing = duel.pairs(22, 7, cluster.address)
    pairs = [next(playing)]
    late = cluster.worker()
    while not cluster.busy(late):
        pairs.append(next(playing))
    pairs += islice(playing, 6)  # all that were out, so some are the late worker's
    while not cluster.busy(late):
        pairs.append(next(playing))
    cluster.kill(late)
    pairs += playing
    assert pairs == list(duel.pairs(22, 7))

    monkeypatch.setattr("aceydeucey.simulation.duel.ENOUGH_TASKS", 3)  # so two pairs to a task
    assert list(duel.pairs(3, 7, cluster.address)) == pairs[:3]


def test_a_rollout_is_the_same_on_threads_as_in_one_process(cluster):
    start = Start(Position.parse(f"{CONTACT}:roll:rules=backgammon:cube=1"))
    rollout = Rollout((start,), Side.WHITE, 3, games=64)
    trials = rollout.play(range(64))
    assert list(rollout.run(scheduler=cluster.address))[-1] == rollout.standing(trials)


def test_a_rollout_that_stops_early_leaves_no_work_behind(cluster, capsys):
    position = "6,5,4,12@off:6,2,1,12@off:w:roll:rules=backgammon"
    report = answer(capsys, "rollout", position, "--seed", "1", "--scheduler", cluster.address)
    assert 64 <= report["games"] < 1000
    cluster.wait_until_idle()


def test_a_seed_trains_the_same_net_on_nine_cores_as_on_one_with_a_cluster(cluster, monkeypatch):
    def trained(folder, cores, *options):
        monkeypatch.setattr(training, "cores", lambda: cores)
        assert run(["train", folder, "--preset", "backgammon", "--games", "300", *options]) == 0
        return Net.load(Path(folder, training.RESULT)).weights.tobytes()

    assert trained("nine", 9) == trained("far", 1, "--scheduler", cluster.address)


def test_a_bot_travels_and_is_read_afresh(cluster, capsys):
    def duel_with(body):
        Path("bot.py").write_text(f"def pick(position):\n    {body}\n")
        return (
            "duel",
            "bot.py:pick",
            "club",
            "--games=2",
            "--rules=backgammon",
            "--scheduler",
            cluster.address,
        )

    assert answer(capsys, *duel_with("return position.plays()[0]"))["games"] == 2
    assert "ZeroDivisionError: division by zero (bot.py, line 2)" in refusal(capsys, *duel_with("1 / 0"))


def test_a_bot_that_needs_the_file_beside_it_is_refused(cluster, capsys):
    Path("beside_the_bot.py").write_text("from aceydeucey import heuristic\n")
    Path("two_files.py").write_text("from beside_the_bot import heuristic as choose\n")
    error = refusal(capsys, "duel", "two_files.py", "random", "--games=2", "--scheduler", cluster.address)
    assert 'sent the bot\'s own file and no other, loading "two_files.py" raised ModuleNotFound' in error


def test_a_cluster_is_an_executor(cluster):
    with workers(1, cluster.address) as pool:
        assert pool.submit(int, "11", base=2).result() == 3
        assert list(pool.map(np.add, [1, 2], [10, 20, 30])) == [11, 22]


def test_other_versions_and_a_lost_scheduler_are_named(tmp_path, capsys):
    """The worker runs a copy of the package, which grows more like this one."""
    copy = shutil.copytree(Path(aceydeucey.__file__).parent, tmp_path / "site/aceydeucey")
    (copy / "simulation/parcels.py").rename(tmp_path / "parcels.py")
    (copy / "engine/nets/american.safetensors").write_bytes(b"another net")
    with Cluster(tmp_path) as cluster:
        with workers(1, cluster.address) as pool:
            assert "Waiting for a worker" in capsys.readouterr().err
            waiting = pool.map(abs, [-1])
            worker = cluster.worker(PYTHONPATH=str(copy.parent))
            with pytest.raises(RuleError, match="a worker has another aceydeucey, or none"):
                next(waiting)

        (tmp_path / "parcels.py").rename(copy / "simulation/parcels.py")
        duel = "duel", "random", "random", "--scheduler", cluster.address
        assert f"the worker at {worker.address} has another aceydeucey (nets " in refusal(capsys, *duel)
        with pytest.MonkeyPatch.context() as patch:
            patch.setitem(parcels.edition(), "version", "99.0")
            assert ", and here 99.0): install the same one" in refusal(capsys, *duel)

        cluster.kill(worker)
        with workers(1, cluster.address) as pool:
            waiting = pool.map(abs, [-1])
            cluster.kill(cluster.scheduler)
            with pytest.raises(RuleError, match="the cluster was lost"):
                next(waiting)


@pytest.mark.parametrize("command", ["train run", "duel random random", f"rollout {CONTACT}:roll"])
def test_an_unreachable_scheduler_is_named(command, capsys, monkeypatch):
    monkeypatch.setattr(cluster_module, "SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        error = refusal(capsys, *command.split(), "--scheduler", address)
    assert f'no Dask scheduler answers at "{address}"' in error
    assert not list(Path().iterdir())


@pytest.mark.parametrize("greeting", [b"", b"HTTP/1.1 400 Bad Request\r\n\r\n"], ids=["silent", "http"])
def test_a_server_that_is_no_scheduler_is_not_waited_for(greeting, capsys, monkeypatch):
    class Greeter(socketserver.StreamRequestHandler):
        def handle(self):
            self.wfile.write(greeting)
            with suppress(ConnectionError):
                self.rfile.read()

    monkeypatch.setattr(cluster_module, "SECONDS_TO_CONNECT", 0.5)
    with socketserver.TCPServer(("127.0.0.1", 0), Greeter) as server:
        port = server.server_address[1]
        threading.Thread(target=server.handle_request, daemon=True).start()
        error = refusal(capsys, "duel", "random", "random", f"--scheduler=127.0.0.1:{port}")
    assert "no Dask scheduler answers" in error


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("", "address is missing"),
        ("127.0.0.1", "missing port"),
        ("ftp://127.0.0.1:1", "unknown address scheme"),
    ],
)
def test_a_bad_address_is_refused(address, message, capsys):
    assert message in refusal(capsys, "duel", "random", "random", "--scheduler", address)


@pytest.mark.parametrize("command", ["duel random random", "rollout 15@res:15@res:w:65", "train run"])
def test_the_missing_extra_is_named(command, capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "pip install '.[cluster]'" in refusal(capsys, *command.split(), "--scheduler", "")
