"""The safetensors format: a header's length, the header in JSON, and then the tensors' bytes.

Its own library is not built for browsers.
"""

from collections.abc import Mapping

import msgspec
import numpy as np

from aceydeucey.engine.kernels.jit import Array

_FACTS = "__metadata__"
_TYPES = {
    f"{kind.upper()}{8 * size}": np.dtype(f"<{kind}{size}")
    for kind, sizes in (("f", (2, 4, 8)), ("i", (1, 2, 4, 8)), ("u", (1, 2, 4, 8)))
    for size in sizes
} | {"BOOL": np.dtype(bool)}
_NAMES = {dtype: name for name, dtype in _TYPES.items()}


class _Entry(msgspec.Struct):
    dtype: str
    shape: tuple[int, ...]
    data_offsets: tuple[int, int]


def encode(tensors: Mapping[str, Array], facts: dict[str, str]) -> bytes:
    """The tensors must be contiguous. The widest types go first, so that every tensor is aligned."""
    names, start = sorted(tensors, key=lambda name: (-tensors[name].itemsize, name)), 0
    entries: dict[str, object] = {_FACTS: facts}
    for name in names:
        tensor = tensors[name]
        entries[name] = _Entry(_NAMES[tensor.dtype], tensor.shape, (start, start + tensor.nbytes))
        start += tensor.nbytes
    header = msgspec.json.encode(entries)
    header += b" " * (-len(header) % 8)
    return b"".join([len(header).to_bytes(8, "little"), header, *(tensors[name].data for name in names)])


def decode(content: Array) -> tuple[dict[str, Array], dict[str, str]]:
    """A file's tensors, as views of its bytes, and its facts. Any other content raises ValueError."""
    start = 8 + int.from_bytes(content[:8].tobytes(), "little")
    try:
        header = msgspec.json.decode(content[8:start].data, type=dict[str, object])
        facts = msgspec.convert(header.pop(_FACTS, {}), dict[str, str])
        tensors = {
            name: content[start:][slice(*entry.data_offsets)].view(_TYPES[entry.dtype]).reshape(entry.shape)
            for name, entry in msgspec.convert(header, dict[str, _Entry]).items()
        }
    except (msgspec.DecodeError, KeyError, RecursionError) as error:
        raise ValueError("not a file of tensors") from error
    return tensors, facts
