"""Long lines, broken between words where a terminal would break them anywhere."""

import re
import shutil
import sys
import textwrap
from collections.abc import Iterable

# A line goes on under its last column, or under its start if it has only one.
_BEFORE_LAST_COLUMN = re.compile(r"(?:.*  )?")


def wrapped(lines: Iterable[str]) -> list[str]:
    """Fit lines to the terminal. A pipe or a file gets them whole."""
    if not sys.stdout.isatty():
        return list(lines)
    width = shutil.get_terminal_size().columns
    return [part for line in lines for part in _wrap(line, width)]


def _wrap(line: str, width: int) -> list[str]:
    if len(line) <= width:
        return [line]
    column = len(_BEFORE_LAST_COLUMN.findall(line)[0])
    indent = " " * min(column, width // 2)
    return textwrap.wrap(
        line, width, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
    )
