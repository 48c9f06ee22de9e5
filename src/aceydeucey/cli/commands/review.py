import json
import re
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from aceydeucey.cli.engine import announce_compiling, progress_bar
from aceydeucey.cli.files import check_output, write_output
from aceydeucey.cli.positions import JsonOption
from aceydeucey.cli.records import KeepGoingOption, problem_lines, read_file
from aceydeucey.cli.wrapping import wrapped
from aceydeucey.coach.advice import COACH_LEVELS, coach_level
from aceydeucey.coach.report import match_json
from aceydeucey.coach.review import lines_to_judge, review_record
from aceydeucey.narration.review import first_problem, notes
from aceydeucey.narration.review_page import is_review_page, review_page
from aceydeucey.narration.review_text import as_text
from aceydeucey.records import Record
from aceydeucey.rules import RuleError, printable
from aceydeucey.text import say

app = typer.Typer()


@app.command(help=say("help.review.command"))
def review(
    names: Annotated[
        list[str],
        typer.Argument(metavar="FILE|GAME...", help=say("help.review.names")),
    ],
    level: Annotated[
        str,
        typer.Option(
            "--level",
            metavar="LEVEL",
            help=say("help.review.level", levels=" or ".join(COACH_LEVELS)),
            parser=str.lower,
        ),
    ] = "expert",
    html: Annotated[
        Path | None,
        typer.Option(metavar="OUT", help=say("help.review.html")),
    ] = None,
    keep_going: KeepGoingOption = False,
    as_json: JsonOption = False,
) -> None:
    level = coach_level(level)
    if html and len(names) > 1:
        raise RuleError(say("cli.review.one_page", count=len(names)))
    records = [_read(name, keep_going, named=len(names) > 1) for name in names]
    if html:
        check_output(html, is_review_page)
    announce_compiling()
    for index, (name, record) in enumerate(zip(names, records, strict=True)):
        with progress_bar() as bar:
            task = bar.add_task("moves", total=_lines_in(record))
            whole = review_record(record, level, on_line=partial(bar.advance, task))
        if html:  # before printing, which ends the command if the reader has gone
            write_output(html, review_page(whole), is_review_page)
        if as_json:
            print(json.dumps(match_json(whole) | {"notes": notes(record), "source": name}), flush=True)
            continue
        if len(names) > 1:
            print("\n" * bool(index) + say("cli.review.source", name=printable(name)))
        print(*wrapped([*as_text(whole), *problem_lines(record)]), sep="\n", flush=True)


def _lines_in(record: Record) -> int:
    return sum(len(lines_to_judge(game, "expert")) for game in record.games)


def _read(name: str, keep_going: bool, *, named: bool) -> Record:
    """A file of that name goes before the saved game of that number."""
    if re.fullmatch("[0-9]+", name) and not Path(name).is_file():
        record = _saved(int(name))
    else:
        try:
            record = read_file(Path(name), keep_going)
        except RuleError as error:
            raise RuleError(f"{name}: {error}") if named else error from None
    if not _lines_in(record):
        raise RuleError(say("cli.review.nothing", file=name, problem=first_problem(record)))
    return record


def _saved(number: int) -> Record:
    from aceydeucey.table import Table, open_store
    from aceydeucey.table.export import finished_games

    with open_store() as store:
        return finished_games(Table.open(store, number))
