"""`aceydeucey dask`: Dask's commands, which `uv tool` and `pipx` do not install, with safer defaults."""

from enum import StrEnum
from typing import Annotated

import typer

from aceydeucey.cli.cluster import require_dask
from aceydeucey.rules import RuleError, quoted
from aceydeucey.text import say

app = typer.Typer()
LOOPBACK = "127.0.0.1"


class Part(StrEnum):
    SCHEDULER = "scheduler"
    WORKER = "worker"


@app.command(context_settings={"allow_interspersed_args": False}, help=say("help.dask.command"))
def dask(
    part: Annotated[Part, typer.Argument(metavar="scheduler|worker", help=say("help.dask.part"))],
    options: Annotated[
        list[str] | None, typer.Argument(metavar="[OPTIONS]...", help=say("help.dask.options"))
    ] = None,
) -> None:
    require_dask("a cluster")
    from distributed.cli import dask_scheduler, dask_worker

    given = options or []
    command = dask_scheduler.main if part is Part.SCHEDULER else dask_worker.main
    command([*defaults(part, given), *given], prog_name=f"aceydeucey dask {part}")


def defaults(part: Part, given: list[str]) -> list[str]:
    """Dask runs whatever it is sent, and by itself would listen on every interface. A later option wins."""
    from aceydeucey.simulation.workers import cores

    named = {word.partition("=")[0] for word in given}
    placed = named & {"--host", "--interface", "--listen-address"}
    host = [] if placed else ["--host", LOOPBACK if part is Part.SCHEDULER else _facing_scheduler(given)]
    if part is Part.SCHEDULER:
        return [*host, "--dashboard-address", f"{LOOPBACK}:8787"]
    one_process = named & {"--nthreads", "--no-nanny", "--listen-address", "--contact-address"}
    sizes = [] if one_process else ["--nworkers", str(cores()), "--nthreads", "1"]
    return [*sizes, *host, "--dashboard-address", f"{LOOPBACK}:0"]


def _facing_scheduler(given: list[str]) -> str:
    """Return this computer's address on the way to the scheduler that the first argument names."""
    from distributed.comm import get_address_host
    from distributed.comm.addressing import unparse_host_port
    from distributed.utils import get_ip

    if not given or given[0].startswith("-"):
        return LOOPBACK
    try:
        return str(unparse_host_port(get_ip(get_address_host(given[0]))))
    except ValueError as error:
        raise RuleError(say("cli.dask.bad_address", address=quoted(given[0], 200))) from error
