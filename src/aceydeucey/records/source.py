"""Lines of a record, and refusals that say which line is at fault."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from aceydeucey.rules import RuleError


class RecordError(RuleError):
    """A record that cannot be read or breaks a rule. `line` is its line number, if one is at fault."""

    def __init__(self, reason: str, line: int | None = None) -> None:
        super().__init__(f"line {line}: {reason}" if line else reason)
        self.line = line


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Yield the lines that are not blank, numbered as an editor numbers them."""
    lines = enumerate(re.split(r"\r\n?|\n", text), 1)
    return ((number, line) for number, line in lines if line.strip())


@contextmanager
def blaming(line: int) -> Iterator[None]:
    try:
        yield
    except RecordError:
        raise
    except RuleError as error:
        raise RecordError(str(error), line) from error
