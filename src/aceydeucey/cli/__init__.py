"""The command line. Each module in `commands/` defines `app`, a Typer with its command on it."""

import importlib
import io
import os
import pkgutil
import sys
from typing import Annotated

import typer

from aceydeucey import __version__
from aceydeucey.rules import RuleError, printable
from aceydeucey.rules.position_ids import BARE_XGID
from aceydeucey.text import say

from . import commands

HELP = say("help.shared.program")


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"aceydeucey {__version__}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool,
        typer.Option("--version", help=say("help.shared.version"), callback=_print_version, is_eager=True),
    ] = False,
) -> None:
    pass


def _build(names: list[str]) -> typer.Typer:
    app = typer.Typer(
        help=HELP,
        callback=_options,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    for name in names:
        app.add_typer(importlib.import_module(f"{commands.__name__}.{name}").app)
    return app


def run(arguments: list[str]) -> int:
    """Run one command and return its exit status. Bad input is one line on standard error, and status 2."""
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    # Without its label an XGID begins with a dash, and would be taken for an option.
    arguments = [f"XGID={word}" if BARE_XGID.match(word) else word for word in arguments] or ["serve"]
    app = _build([arguments[0]] if arguments[0] in names else names)
    try:
        status = app(arguments, prog_name="aceydeucey", standalone_mode=False)
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes again on the way out, and would complain there.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except typer.Abort:
        return 130
    except typer.TyperException as error:
        return _refuse(error.format_message())
    except RuleError as error:
        return _refuse(str(error))
    except OSError as error:
        return _refuse(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    return status if isinstance(status, int) else 0


def _refuse(reason: str) -> int:
    print(f"aceydeucey: {printable(reason)}", file=sys.stderr)
    return 2


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name may not fit the terminal's encoding
    sys.exit(run(sys.argv[1:]))
