"""Writing a file whole or not at all, and never over one that the command did not write."""

import os
import secrets
import shutil
from collections.abc import Callable
from pathlib import Path

from aceydeucey.rules import RuleError
from aceydeucey.text import say

IsOwn = Callable[[Path], bool]


def check_output(path: Path, is_own: IsOwn | None = None) -> None:
    """Refuse a path that cannot be written. `is_own` recognises the command's earlier output."""
    if path.is_dir():
        raise RuleError(say("cli.file.folder", path=path))
    if path.exists() and not (is_own and path.is_file() and is_own(path)):
        raise RuleError(say("cli.file.exists", path=path))
    folder = Path(os.path.realpath(path)).parent
    if not folder.is_dir():
        raise RuleError(say("cli.file.no_folder", path=path, folder=folder))
    if not os.access(folder, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
        raise RuleError(say("cli.file.denied", path=path))


def write_output(path: Path, text: str, is_own: IsOwn | None = None) -> None:
    check_output(path, is_own)
    target = Path(os.path.realpath(path))  # a link stays a link
    partial = target.with_name(f".{secrets.token_hex(8)}.partial")
    try:
        with partial.open("x", encoding="utf-8") as file:
            if target.exists():
                shutil.copymode(target, partial)
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(target)
    except OSError as error:
        raise RuleError(say("cli.file.unwritable", path=path, reason=error.strerror)) from error
    finally:
        partial.unlink(missing_ok=True)
