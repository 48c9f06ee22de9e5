"""Where the build reads and writes, and how it tells that a step's result is still good."""

import hashlib
from collections.abc import Callable, Iterable
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
PACKAGE = ROOT / "src/aceydeucey"
PAGE = PACKAGE / "page"
PYODIDE = ROOT / "node_modules/pyodide"
WORK = ROOT / "build/site"
SITE = ROOT / "site"

Files = dict[str, bytes]
"""Contents, by their paths."""


def files_in(folder: Path, pattern: str = "**/*") -> Files:
    found = sorted(
        path for path in folder.glob(pattern) if path.is_file() and "__pycache__" not in path.parts
    )
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def fingerprint(contents: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(content).digest() for content in contents)).hexdigest()


def made(name: str, inputs: Iterable[bytes], make: Callable[[Path], object]) -> Path:
    """The path of a step's result. `make` writes it, unless it was last made from the same inputs."""
    result, stamp, wanted = WORK / name, WORK / f"{name}.inputs", fingerprint(inputs)
    if not (result.exists() and stamp.exists() and stamp.read_text() == wanted):
        WORK.mkdir(parents=True, exist_ok=True)
        stamp.unlink(missing_ok=True)
        make(result)
        stamp.write_text(wanted)
    return result
