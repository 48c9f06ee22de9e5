"""Work as it reaches another machine: bytes that are opened only by the same aceydeucey as packed them."""

import hashlib
import pickle
import threading
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from distributed import get_worker

from aceydeucey.rules import RuleError
from aceydeucey.text import say

_PACKAGE = Path(__file__).parent.parent
_PLAYING = ("rules/*.py", "players/*.py", "records/*.py", "referee.py", "engine/**/*.py")
_WORKING = ("simulation/*.py", "training/*.py")
# Opening a parcel imports what it needs, and two threads that import a package at once can see half of it.
_opening = threading.Lock()


@cache
def edition() -> dict[str, str]:
    """All that a result depends on. Two checkouts can differ in their code or nets under one version."""
    sources = [path for pattern in _PLAYING + _WORKING for path in _files(pattern)]
    return {
        "version": version("aceydeucey"),
        "code": _digest([path.read_text("utf-8").encode() for path in sources]),  # whatever ends its lines
        "nets": _digest([path.read_bytes() for path in _files("engine/nets/*.safetensors")]),
    }


def _files(pattern: str) -> list[Path]:
    return sorted(_PACKAGE.glob(pattern), key=Path.as_posix)


def _digest(contents: list[bytes]) -> str:
    return hashlib.sha256(b"".join(contents)).hexdigest()[:8]


def perform(wanted: dict[str, str], work: bytes, arguments: bytes) -> Any:
    """Run on a worker. Other versions call this too, so its name and parameters have to stay."""
    for part, here in edition().items():
        if here != wanted.get(part):
            raise RuleError(
                say(
                    "engine.cluster.other_version",
                    address=get_worker().address,
                    part=part,
                    here=here,
                    wanted=wanted.get(part),
                )
            )
    with _opening:
        function, given = pickle.loads(work), pickle.loads(arguments)
    return function(*given)
