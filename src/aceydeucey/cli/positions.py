"""The POSITION argument, which may be `-` for one position a line on standard input."""

import json
import sys
from collections.abc import Callable, Iterator
from typing import Annotated

import typer

from aceydeucey.rules import Position, RuleError
from aceydeucey.rules.position_ids import MATCH_LABEL, POSITION_LABEL, awaits_match_id, id_notice
from aceydeucey.text import say

PositionArgument = Annotated[
    str,
    typer.Argument(
        metavar="POSITION",
        help=say("help.shared.position"),
        show_default=False,
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help=say("help.shared.json"))]


def read_position(text: str) -> Position:
    position = Position.parse(text)
    if notice := id_notice(text):
        print(notice, file=sys.stderr, flush=True)
    return position


def answer_positions(argument: str, answer: Callable[[Position], str | None]) -> None:
    """Print the answer to a position. In a stream, a bad line gets `{"error": ...}` and the rest go on.

    An `answer` that does its own printing returns None.
    """
    if argument != "-":
        _reply(answer(read_position(argument)))
        return
    for text in _piped():
        try:
            _reply(answer(read_position(text)))
        except RuleError as error:
            _reply(json.dumps({"error": str(error)}))


def _piped() -> Iterator[str]:
    """Yield each line, but GNU Backgammon's `Position ID:` together with the `Match ID:` below it."""
    first_half = ""
    for raw in sys.stdin.buffer:
        line = raw.decode("utf-8-sig", errors="replace")
        if first_half and not line.strip():
            continue
        if first_half and MATCH_LABEL.search(line) and not POSITION_LABEL.search(line):
            line = first_half + line
        elif first_half:
            yield first_half
        first_half = line if awaits_match_id(line) else ""
        if not first_half:
            yield line
    if first_half:
        yield first_half


def _reply(text: str | None) -> None:
    if text is not None:
        print(text, flush=True)
