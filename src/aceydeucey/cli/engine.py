"""What the commands that use the engine share."""

import sys
from functools import cache
from typing import TYPE_CHECKING, Annotated

import typer

from aceydeucey.engine import LEVELS
from aceydeucey.text import say

if TYPE_CHECKING:
    from rich.progress import Progress

LevelOption = Annotated[
    str,
    typer.Option(
        "--level", metavar="LEVEL", help=say("help.shared.level", levels=", ".join(LEVELS)), parser=str.lower
    ),
]


@cache
def announce_compiling() -> None:
    from aceydeucey.engine.cache import first_use_notice

    if notice := first_use_notice():
        print(notice, file=sys.stderr, flush=True)


def progress_bar() -> "Progress":
    """A bar on standard error, drawn only in a terminal. A task's description stands after it."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    console = Console(stderr=True)
    columns = BarColumn(24), MofNCompleteColumn(), TimeRemainingColumn(), TextColumn("{task.description}")
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
