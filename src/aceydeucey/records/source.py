"""Lines of a record, and what is wrong with them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from aceydeucey.rules import RuleError, printable, sentence
from aceydeucey.text import say


class RecordError(RuleError):
    """A record that cannot be read or breaks a rule. `line` is its line number, if one is at fault."""

    def __init__(self, reason: str, line: int | None = None) -> None:
        super().__init__(say("records.at_line", line=line, reason=reason) if line else reason)
        self.reason, self.line = reason, line


class ProblemError(RecordError):
    """A record's first problem. With `keep_going`, the rest could be read."""


class Problem(NamedTuple):
    """A line that breaks a rule or contradicts the rest. `effect` is what reading on made of it."""

    line: int
    reason: str
    effect: str = ""

    @property
    def message(self) -> str:
        return f"{self.reason}; {self.effect}" if self.effect else self.reason

    def __str__(self) -> str:
        return say("records.problem", line=self.line, message=printable(sentence(self.message)))

    def to_json(self) -> dict[str, object]:
        return {"line": self.line, "message": self.message}


def split_lines(text: str) -> list[str]:
    """Return the lines as an editor counts them."""
    return re.split(r"\r\n?|\n", text)


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Yield the lines that are not blank. Where files were joined, any may start with a byte-order mark."""
    lines = enumerate((line.lstrip("\ufeff") for line in split_lines(text)), 1)
    return ((number, line) for number, line in lines if line.strip())


@contextmanager
def blaming(line: int) -> Iterator[None]:
    try:
        yield
    except RecordError:
        raise
    except RuleError as error:
        raise RecordError(str(error), line) from error
