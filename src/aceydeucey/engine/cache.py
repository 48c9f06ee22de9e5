"""Where the engine keeps what it can rebuild: compiled kernels and bear-off tables."""

import hashlib
import os
import sys
import tempfile
from functools import cache
from pathlib import Path

import platformdirs

from aceydeucey.text import say


@cache
def cache_folder() -> Path | None:
    """The folder for this copy of the kernels, or None where nothing can be written.

    Numba notices neither a change in another file nor the bounds-check setting, so both are in the name.
    """
    if sys.platform == "emscripten":  # a browser's files are in memory, and last no longer than it
        return None
    digest = hashlib.sha256(repr((__file__, sys.version, os.environ.get("NUMBA_BOUNDSCHECK"))).encode())
    for source in sorted(Path(__file__).with_name("kernels").glob("*.py")):
        digest.update(source.read_bytes())
    root = os.environ.get("ACEYDEUCEY_CACHE") or platformdirs.user_cache_path("aceydeucey", appauthor=False)
    folder = Path(root, digest.hexdigest()[:16])
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return folder


def first_use_notice(kernel: str = "search.search") -> str | None:
    """What to tell a person before the engine's first answer, if this kernel has yet to be compiled."""
    folder = cache_folder()
    if folder is None:
        return say("engine.compiles_each_time")
    if not any(folder.glob(f"*/{kernel}-*.nbc")):
        return say("engine.compiling")
    return None
