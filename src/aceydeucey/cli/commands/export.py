"""`aceydeucey export`: a saved game as a record."""

import sys
from typing import Annotated

import typer

from aceydeucey.rules import RuleError
from aceydeucey.text import say

app = typer.Typer()


@app.command(help=say("help.export.command"))
def export(
    number: Annotated[
        int | None,
        typer.Argument(metavar="[GAME]", help=say("help.export.number")),
    ] = None,
    mat: Annotated[bool, typer.Option("--mat", help=say("help.export.mat"))] = False,
) -> None:
    from aceydeucey.records.mat_writer import write_mat
    from aceydeucey.table import Table, open_store, saved_tables, to_record

    with open_store() as store:
        if number is None:
            number = next((table.id for table in saved_tables(store, removed=False)), None)
        if number is None:
            raise RuleError(say("cli.export.none"))
        record = to_record(Table.open(store, number))
    text = write_mat(record) if mat else str(record)
    sys.stdout.buffer.write(text.encode())  # a record is UTF-8, whatever the locale
