"""`aceydeucey games`: the saved games."""

import json
import sys
from typing import TYPE_CHECKING

import typer

from aceydeucey.cli.positions import JsonOption
from aceydeucey.text import say

if TYPE_CHECKING:
    from aceydeucey.table import SavedTable

app = typer.Typer()

LATEST = 100


@app.command(help=say("help.games.command"))
def games(as_json: JsonOption = False) -> None:
    from aceydeucey.table import open_store, results_by_level, saved_tables
    from aceydeucey.table.saved import earlier_standings

    on_screen = sys.stdout.isatty() and not as_json
    with open_store() as store:
        saved = [
            it._replace(standing=it.standing.after(earlier_standings(store, it.id, it.setup)))
            for it in saved_tables(store, limit=LATEST + 1 if on_screen else None, removed=False)
        ]
        tallies = results_by_level(store)
    if as_json:
        print(json.dumps({"games": [_fields(table) for table in saved]}))
    elif saved:
        (_print_latest if on_screen else _print_all)(saved)
        for level, tally in tallies.items():
            key = "cli.games.tally_with_helped" if tally.helped else "cli.games.tally"
            print(say(key, level=level, won=tally.won, lost=tally.lost, helped=tally.helped))
    else:
        print(say("cli.games.none"))


def _fields(table: "SavedTable") -> dict[str, object]:
    setup, standing = table.setup, table.standing
    return {
        "id": table.id,
        "played": table.updated.isoformat(timespec="seconds"),
        "white": setup.white.title,
        "black": setup.black.title,
        "rules": str(setup.start.rules),
        "match": setup.start.match.length if setup.start.match else None,
        "score": standing.score,
        "finished": standing.finished,
    }


def _headings() -> list[str]:
    return say("cli.games.headings").split("\t")


def _cells(table: "SavedTable") -> tuple[str, ...]:
    number, _, updated, setup, standing = table
    match, score = setup.start.match, "{}-{}".format(*standing.score)
    helped = any(result.helped for result in standing.results)
    return (
        str(number),
        f"{updated.astimezone():%Y-%m-%d}",
        f"{setup.white.title}, {setup.black.title}",
        str(setup.start.rules).replace(",", ", "),
        say("cli.games.match_score", score=score, length=match.length) if match else score,
        say("cli.games.state", finished=standing.finished, helped=helped),
    )


def _print_latest(saved: list["SavedTable"]) -> None:
    """Folded to the terminal's width."""
    from rich.table import Column, Table

    from aceydeucey.terminal.board import open_console

    # The date and the score are never folded.
    columns = (
        Column(name, overflow="fold", no_wrap=index in (1, 4)) for index, name in enumerate(_headings())
    )
    listing = Table(*columns, box=None, pad_edge=False, collapse_padding=True, padding=(0, 2))
    for table in saved[:LATEST]:
        listing.add_row(*_cells(table))
    open_console()[0].print(listing)
    if len(saved) > LATEST:
        print(say("cli.games.latest", count=LATEST))


def _print_all(saved: list["SavedTable"]) -> None:
    """One line a game, for grep."""
    rows = [_headings(), *map(_cells, saved)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
