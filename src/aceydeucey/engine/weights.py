"""Nets on disk: safetensors files that name their format and carry their own hash."""

import hashlib
import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from aceydeucey.engine import tensor_file
from aceydeucey.engine.kernels.jit import Array, structs
from aceydeucey.engine.switches import NET_WEIGHTS, TENSOR_NAMES
from aceydeucey.rules import RuleError
from aceydeucey.text import say

NET_FORMAT = "aceydeucey net 2"
# Format 1 has no weights for the switches. A tensor that a file leaves out is all zeros, so it reads alike.
_NET_FORMATS = (NET_FORMAT, "aceydeucey net 1")
# These are small corrections, so a byte for each weight will do. That keeps the file under 1.5 MB.
_IN_BYTES = ("forfeit-complement/second", "home-moves/second")


class DamagedFileError(RuleError):
    """A file of weights, a checkpoint or a table cannot be used."""


def _digest(tensors: Mapping[str, Array], facts: Mapping[str, str]) -> str:
    digest = hashlib.sha256(json.dumps(facts, sort_keys=True).encode())
    for name in sorted(tensors):
        digest.update(f"{name}{tensors[name].dtype}{tensors[name].shape}".encode())
        digest.update(tensors[name].data)
    return digest.hexdigest()


def write_tensors(path: Path, kind: str, tensors: Mapping[str, Array], **facts: str) -> None:
    """Replace the file in one step, so that a reader or a crash never sees half of it."""
    tensors = {name: np.ascontiguousarray(tensor) for name, tensor in tensors.items()}
    facts["format"] = kind
    partial = path.with_name(f"{path.name}.{os.getpid()}.partial")
    try:
        partial.write_bytes(tensor_file.encode(tensors, {**facts, "sha256": _digest(tensors, facts)}))
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def read_tensors(path: Path, kind: str, *earlier: str) -> tuple[dict[str, Array], dict[str, str]]:
    """Return a file's tensors and the facts written with them, after checking its format and its hash."""
    try:
        tensors, facts = tensor_file.decode(np.fromfile(path, np.uint8))
    except OSError as error:
        raise DamagedFileError(say("engine.file.unreadable", path=path, error=error)) from error
    except ValueError as error:
        raise DamagedFileError(say("engine.file.damaged", path=path, kind=repr(kind))) from error
    if facts.get("format") not in (kind, *earlier):
        found = repr(facts["format"]) if "format" in facts else "not stated"
        raise DamagedFileError(say("engine.file.other_format", path=path, kind=repr(kind), found=found))
    if facts.pop("sha256", None) != _digest(tensors, facts):
        raise DamagedFileError(say("engine.file.wrong_hash", path=path))
    return tensors, facts


@dataclass(frozen=True)
class Net:
    weights: Array  # one NET_WEIGHTS struct
    preset: str
    games: int  # of self-play, over all the runs that made it

    @classmethod
    def of(cls, tensors: Mapping[str, Array], facts: Mapping[str, str]) -> "Net":
        weights = structs(NET_WEIGHTS)
        for name in TENSOR_NAMES:
            weights[name][0] = tensors.get(name, 0) * tensors.get(f"{name}/scale", 1)
        return cls(weights, facts["preset"], int(facts["games"]))

    @classmethod
    def load(cls, path: Path) -> "Net":
        return cls.of(*read_tensors(path, *_NET_FORMATS))

    def tensors(self) -> dict[str, Array]:
        return {name: self.weights[name][0] for name in TENSOR_NAMES if self.weights[name].any()}

    def save(self, path: Path) -> None:
        tensors = {name: tensor.astype(np.float16) for name, tensor in self.tensors().items()}
        for name in tensors.keys() & _IN_BYTES:
            scale = tensors[f"{name}/scale"] = abs(self.weights[name][0]).max(axis=1, keepdims=True) / 127
            tensors[name] = np.rint(self.weights[name][0] / np.where(scale, scale, 1)).astype(np.int8)
        write_tensors(path, NET_FORMAT, tensors, preset=self.preset, games=str(self.games))


@cache
def shipped_net(preset: str) -> Net:
    try:
        return Net.load(Path(__file__).with_name("nets") / f"{preset}.safetensors")
    except DamagedFileError as error:
        raise DamagedFileError(say("engine.file.install_again", error=error)) from error
