"""Nets on disk: safetensors files that name their format and carry their own hash."""

import hashlib
import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from aceydeucey.engine import tensor_file
from aceydeucey.engine.kernels.correction import CORRECTION
from aceydeucey.engine.kernels.jit import Array, structs
from aceydeucey.engine.switches import NET_WEIGHTS, TENSOR_NAMES
from aceydeucey.rules import RuleError
from aceydeucey.text import say

NET_FORMAT = "aceydeucey net 2"
# Format 1 has no weights for the switches. A tensor that a file leaves out is all zeros, so it reads alike.
_NET_FORMATS = (NET_FORMAT, "aceydeucey net 1")
# The switches and the correction only adjust a net, so in their large layers a byte for each weight will do.
# That keeps the file under 1.5 MB, for phones.
_IN_BYTES = ("/first", "/second")
_CORRECTION_NAMES = {f"correction/{name}": name for name in CORRECTION.names or ()}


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


def _in_bytes(tensor: Array) -> tuple[Array, Array]:
    """Whole numbers, and each row's scale. A net that is loaded and saved again comes out the same."""
    scale = np.maximum(abs(tensor).max(axis=-1, keepdims=True) / 127, 2**-14).astype(np.float16)
    return np.rint(tensor / scale).astype(np.int8), scale


@dataclass(frozen=True)
class Net:
    weights: Array  # one NET_WEIGHTS struct
    preset: str
    games: int  # of self-play, over all the runs that made it
    correction: Array | None = None  # one CORRECTION struct, which holds only for these weights

    @classmethod
    def of(cls, tensors: Mapping[str, Array], facts: Mapping[str, str]) -> "Net":
        def filled(layout: np.dtype[Any], fields: Mapping[str, str]) -> Array:
            struct = structs(layout)
            for name, field in fields.items():
                struct[field][0] = tensors.get(name, 0)
                struct[field][0] *= tensors.get(f"{name}/scale", 1)
            return struct

        weights = filled(NET_WEIGHTS, {name: name for name in TENSOR_NAMES})
        correction = filled(CORRECTION, _CORRECTION_NAMES) if tensors.keys() & _CORRECTION_NAMES else None
        return cls(weights, facts["preset"], int(facts["games"]), correction)

    @classmethod
    def load(cls, path: Path) -> "Net":
        return cls.of(*read_tensors(path, *_NET_FORMATS))

    def tensors(self) -> dict[str, Array]:
        tensors = {name: self.weights[name][0] for name in TENSOR_NAMES if self.weights[name].any()}
        if self.correction is not None:
            tensors |= {name: self.correction[field][0] for name, field in _CORRECTION_NAMES.items()}
        return tensors

    def save(self, path: Path) -> None:
        tensors = {}
        for name, tensor in self.tensors().items():
            tensors[name] = tensor.astype(np.float16)
            if name.endswith(_IN_BYTES):
                tensors[name], tensors[f"{name}/scale"] = _in_bytes(tensor)
        write_tensors(path, NET_FORMAT, tensors, preset=self.preset, games=str(self.games))


@cache
def shipped_net(preset: str) -> Net:
    try:
        return Net.load(Path(__file__).with_name("nets") / f"{preset}.safetensors")
    except DamagedFileError as error:
        raise DamagedFileError(say("engine.file.install_again", error=error)) from error
