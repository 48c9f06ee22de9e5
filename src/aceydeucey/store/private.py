"""Keeping files from the computer's other accounts. On Windows, the user's folders do that."""

import stat
from contextlib import suppress
from pathlib import Path


def create_private(path: Path) -> None:
    """Make an empty file. One that exists is not opened, since closing it would drop its locks."""
    with suppress(FileExistsError):
        path.touch(0o600, exist_ok=False)


def make_private(path: Path) -> None:
    """The owner's own rights stay as they are. A read-only disk, or another's file, cannot be changed."""
    with suppress(OSError):
        if (mode := stat.S_IMODE(path.stat().st_mode)) & 0o077:
            path.chmod(mode & ~0o077)
