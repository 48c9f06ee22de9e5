"""What the commands that read a record share."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from aceydeucey.records import ProblemError, Record, read_record
from aceydeucey.rules import RuleError
from aceydeucey.text import say

RecordArgument = Annotated[Path, typer.Argument(metavar="FILE", help=say("help.shared.record"))]
KeepGoingOption = Annotated[bool, typer.Option("--keep-going", help=say("help.shared.keep_going"))]


def read_file(file: Path, keep_going: bool) -> Record:
    try:
        return read_record(file, keep_going=keep_going)
    except ProblemError as error:
        raise RuleError(say("cli.file.keep_going", error=error)) from error


def problem_lines(record: Record) -> Iterator[str]:
    if record.problems:
        yield from ("", say("cli.file.problems", problems=len(record.problems)))
    yield from (f"  {problem}" for problem in record.problems)
