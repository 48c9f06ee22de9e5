"""Nets and checkpoints in format 1, which has no weights for the switches."""

import numpy as np
import pytest
import safetensors.numpy

from aceydeucey import Position
from aceydeucey.engine import Engine
from aceydeucey.engine.weights import Net, write_tensors
from aceydeucey.training.run import CHECKPOINT, RESULT, Run

SHAPES = {"first": (479, 8, 64), "second": (4, 528, 32), "third": (4, 33, 32), "last": (4, 33, 8)}
# The hash that the version which wrote format 1 gave to these weights, and its outcomes from them.
SHA256 = "e4044af3eba00a6773448ea4d22dfe1b248eb016d7d1280dfe60aa240ce5f9d4"
MIDDLE = "5@res,2@20,18,2@15,13,2@8,2@6:6@res,2@22,21,2@16,14,9,2@4:w:roll"
OUTCOMES = 0.197125, 0.178313, 0.153349, 0.145326, 0.147183, 0.178704


def layers():
    random = np.random.RandomState(1)  # its numbers are the same in every NumPy
    return {name: random.normal(0, 0.1, shape).astype(np.float16) for name, shape in SHAPES.items()}


def test_a_net_gives_the_same_outputs_under_any_switch_and_after_saving(tmp_path):
    old, new = tmp_path / "old.safetensors", tmp_path / "new.safetensors"
    facts = {"format": "aceydeucey net 1", "preset": "european", "games": "7", "sha256": SHA256}
    safetensors.numpy.save_file(layers(), old, facts)
    Net.load(old).save(new)
    for path in old, new:
        for rules in "european", "european,doubles-again,forfeit-complement,forfeit-throw,home-moves":
            outcomes = Engine(weights=path).value(Position.parse(f"{MIDDLE}:rules={rules}")).outcomes
            assert outcomes == pytest.approx(OUTCOMES, abs=1e-5)


def test_a_checkpoint_resumes_with_its_optimiser(tmp_path):
    tensors = {name: layer.astype(np.float32) for name, layer in layers().items()}
    tensors["steps"] = np.array([100])
    for name, (heads, rows, columns) in (SHAPES | {"first": (1, 479, 512)}).items():
        for part in "mean", "squares":
            tensors[f"{name}.{part}"] = np.full((heads, rows, columns), 0.01, np.float32)
        for part, size in ("left", rows), ("by_rows", rows), ("right", columns), ("by_columns", columns):
            tensors[f"{name}.{part}"] = np.tile(np.eye(size, dtype=np.float32), (heads, 1, 1))
    facts = {"preset": "american", "games": "5000", "planned": "5256", "played": "5000", "stopped": "0"}
    write_tensors(tmp_path / CHECKPOINT, "aceydeucey checkpoint 1", tensors, rate="0.002", seed="1", **facts)

    run = Run.resume(tmp_path)
    kept = run.net.tensors() | run.optimiser.state
    assert kept.keys() == tensors.keys()
    assert all(np.array_equal(kept[name], tensors[name]) for name in tensors)
    list(run.rounds())
    assert Run.resume(tmp_path).optimiser.state["steps"] > 100
    net = Net.load(tmp_path / RESULT)
    assert net.games == 5256
    assert 0 < abs(net.weights["first"][0] - layers()["first"]).max() < 0.05
