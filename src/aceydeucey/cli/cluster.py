"""The option of the commands that can run on other machines."""

from importlib.util import find_spec
from typing import Annotated

import typer

from aceydeucey.rules import RuleError


def _needs_dask(address: str | None) -> str | None:
    if address is not None and not find_spec("distributed"):
        raise RuleError(
            "--scheduler needs Dask: install aceydeucey with that extra, as in pip install '.[cluster]'"
        )
    return address


SchedulerOption = Annotated[
    str | None,
    typer.Option(
        "--scheduler",
        metavar="ADDRESS",
        help="Play on this Dask scheduler's workers, as in tcp://HOST:8786.",
        callback=_needs_dask,
    ),
]
