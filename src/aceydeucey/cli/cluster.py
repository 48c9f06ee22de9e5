"""The option of the commands that can run on other machines."""

from typing import Annotated

import typer

SchedulerOption = Annotated[
    str | None,
    typer.Option(
        "--scheduler", metavar="ADDRESS", help="Play on this Dask scheduler's workers, as in tcp://HOST:8786."
    ),
]
