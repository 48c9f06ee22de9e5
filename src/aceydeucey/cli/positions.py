"""The POSITION argument, which may be `-` for one position a line on standard input."""

import json
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from aceydeucey.rules import Position, RuleError

PositionArgument = Annotated[
    str,
    typer.Argument(
        metavar="POSITION",
        help="A position such as 15@res:15@res:w:65, or - to read one a line from standard input.",
        show_default=False,
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one line of JSON, for a program.")]


def answer_positions(argument: str, answer: Callable[[Position], str | None]) -> None:
    """Print the answer to a position. In a stream, a bad line gets `{"error": ...}` and the rest go on.

    An `answer` that does its own printing returns None.
    """
    if argument != "-":
        _reply(answer(Position.parse(argument)))
        return
    for line in sys.stdin.buffer:
        try:
            _reply(answer(Position.parse(line.decode("utf-8-sig", errors="replace"))))
        except RuleError as error:
            _reply(json.dumps({"error": str(error)}))


def _reply(text: str | None) -> None:
    if text is not None:
        print(text, flush=True)
