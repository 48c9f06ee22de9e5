import json
import os
import subprocess
import sys
from contextlib import suppress
from itertools import product

import numpy as np
import pytest
import safetensors.numpy

from aceydeucey import Position, RuleError, Rules
from aceydeucey.engine import Engine, bearoff
from aceydeucey.engine.kernels.correction import CORRECTION
from aceydeucey.engine.kernels.jit import structs
from aceydeucey.engine.switches import NET_WEIGHTS
from aceydeucey.engine.weights import NET_FORMAT, Net, read_tensors, shipped_net, write_tensors
from aceydeucey.rules import PRESETS


def flip_a_byte(path):
    content = bytearray(path.read_bytes())
    content[len(content) // 2] ^= 1
    path.write_bytes(content)


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "net.safetensors"
    shipped_net("european").save(path)
    return path


@pytest.mark.parametrize("preset", PRESETS)
def test_each_preset_ships_its_own_net(preset):
    assert shipped_net(preset).preset == preset


def test_a_net_with_every_weight_in_use_is_small_enough_for_a_phone(tmp_path):
    weights = structs(NET_WEIGHTS)
    weights.view(np.float32)[:] = np.random.default_rng(1).uniform(-0.5, 0.5, weights.nbytes // 4)
    weights["home-moves/second"][0, 1] = 0
    correction = structs(CORRECTION)
    correction.view(np.float32)[:] = np.random.default_rng(2).uniform(-0.5, 0.5, correction.nbytes // 4)
    Net(weights, "european", 1, correction).save(path := tmp_path / "net.safetensors")
    assert path.stat().st_size <= 1_500_000
    assert abs(Net.load(path).correction.view(np.float32) - correction.view(np.float32)).max() < 0.002
    assert abs(Net.load(path).weights.view(np.float32) - weights.view(np.float32)).max() < 0.002


def test_saved_weights_play_the_same_but_only_their_own_preset(saved):
    position, engine = Position.start().throw(2, 1), Engine(weights=saved)
    assert engine.rank(position) == Engine().rank(position)
    with pytest.raises(RuleError, match="weights are for european, and the game is american"):
        engine.value(Position.start("american"))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (flip_a_byte, "do not match its hash"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "cannot be read"),
        (lambda path: path.write_text(""), "cannot be read"),
        (lambda path: path.unlink(), "cannot be read"),
        (
            lambda path: write_tensors(path, "aceydeucey net 3", {"a": np.ones(1)}),
            f"not in the format '{NET_FORMAT}'",
        ),
    ],
)
def test_damaged_weights_are_refused(saved, damage, message):
    damage(saved)
    with pytest.raises(RuleError, match=message):
        Net.load(saved)


def test_a_damaged_table_is_rebuilt(tmp_path, monkeypatch):
    monkeypatch.setattr(bearoff, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(bearoff, "_table", bearoff._table.__wrapped__)
    load, rules = bearoff.bearoff_table, Rules("backgammon")
    table = load(rules)
    (path,) = tmp_path.iterdir()
    flip_a_byte(path)
    damaged = path.read_bytes()
    assert np.array_equal(load(rules), table)
    assert path.read_bytes() != damaged


def test_it_plays_where_no_cache_can_be_written(tmp_path):
    # The cache is lost only once the kernels have found it. The test of the wheel compiles them without one.
    script = (
        "import os, sys; from aceydeucey.engine import cache, player; from aceydeucey.cli import main;"
        "os.environ['ACEYDEUCEY_CACHE'] = sys.argv.pop(); cache.cache_folder.cache_clear(); main()"
    )
    (tmp_path / "file").touch()
    done = subprocess.run(
        [sys.executable, "-c", script, "hint", "1,14@off:3,14@off:w:roll", "--json", tmp_path / "file/cache"],
        capture_output=True,
        text=True,
        check=True,
    )
    assert json.loads(done.stdout)["win"] == pytest.approx(0.6, abs=1e-4)
    assert "cannot be written" in done.stderr


def zero_a_block(content):
    return content[:100] + bytes(512) + content[612:]


@pytest.mark.parametrize(("files", "damage"), [("*.nb[ic]", lambda _: b"damaged"), ("*.nbc", zero_a_block)])
def test_damaged_machine_code_is_compiled_again(tmp_path, files, damage):
    (tmp_path / "tiny.py").write_text(
        "from aceydeucey.engine.kernels.jit import kernel\nprint(kernel(lambda n: n + 1)(1))"
    )

    def output():
        environment = {**os.environ, "ACEYDEUCEY_CACHE": str(tmp_path / "cache")}
        return subprocess.check_output([sys.executable, tmp_path / "tiny.py"], env=environment, text=True)

    assert output() == "2\n"
    damaged = {path: damage(path.read_bytes()) for path in tmp_path.rglob(files)}
    assert damaged
    for path, content in damaged.items():
        path.write_bytes(content)
    assert output() == "2\n"
    assert all(path.read_bytes() != content for path, content in damaged.items())


def test_the_format_is_that_of_the_safetensors_library(tmp_path):
    tensors = {
        "bytes": np.arange(3, dtype=np.uint8),
        "halves": np.ones((2, 3), np.float16),
        "wide": np.ones(2),
    }
    write_tensors(ours := tmp_path / "ours", "test", tensors, said="é")
    with safetensors.safe_open(ours, "numpy") as file:
        safetensors.numpy.save_file(safetensors.numpy.load_file(ours), tmp_path / "theirs", file.metadata())
    read, facts = read_tensors(tmp_path / "theirs", "test")
    assert facts == {"format": "test", "said": "é"}
    np.testing.assert_equal(read, tensors)


def test_a_header_with_any_byte_changed_is_refused_or_reads_the_same(tmp_path):
    write_tensors(path := tmp_path / "file", "test", {"a": np.ones((2, 3), np.float16)})
    content = path.read_bytes()
    for index, byte in product(range(len(content)), b"-9\xff"):
        path.write_bytes(content[:index] + bytes([byte]) + content[index + 1 :])
        with suppress(RuleError):
            assert read_tensors(path, "test")[0]["a"].tolist() == [[1, 1, 1]] * 2
