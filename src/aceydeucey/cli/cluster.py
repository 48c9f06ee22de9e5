"""What the commands that can run on other machines share."""

from importlib.util import find_spec
from typing import Annotated

import typer

from aceydeucey.rules import RuleError
from aceydeucey.text import say


def require_dask(what: str) -> None:
    if not find_spec("distributed"):
        raise RuleError(say("cli.needs_dask", what=what))


def _needs_dask(address: str | None) -> str | None:
    if address is not None:
        require_dask("--scheduler")
    return address


SchedulerOption = Annotated[
    str | None,
    typer.Option(
        "--scheduler",
        metavar="ADDRESS",
        help=say("help.shared.scheduler"),
        callback=_needs_dask,
    ),
]
