"""`aceydeucey games`: the saved games."""

import json
from typing import TYPE_CHECKING

import typer

from aceydeucey.cli.positions import JsonOption

if TYPE_CHECKING:
    from aceydeucey.table import Saved

app = typer.Typer()


@app.command()
def games(as_json: JsonOption = False) -> None:
    """List the saved games, the latest first.

    \b
    Examples:
      aceydeucey games
      aceydeucey play --resume 3
      aceydeucey export 3
    """
    from aceydeucey.table import open_store, saved_tables

    with open_store() as store:
        saved = saved_tables(store)
    if as_json:
        print(json.dumps({"games": [_fields(table) for table in saved]}))
    elif saved:
        _print(saved)
    else:
        print("There are no saved games yet. Start one with: aceydeucey play")


def _fields(table: "Saved") -> dict[str, object]:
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


def _print(saved: list["Saved"]) -> None:
    from rich.table import Column, Table

    from aceydeucey.table import results_by_level
    from aceydeucey.terminal.board import open_console

    headings = "Game", "Played", "White, Black", "Rules", "Score", "State"
    columns = (Column(name, overflow="fold", no_wrap=name in ("Played", "Score")) for name in headings)
    listing = Table(*columns, box=None, pad_edge=False, collapse_padding=True, padding=(0, 2))
    for number, _, updated, setup, standing in saved:
        match = setup.start.match
        helped = any(result.helped for result in standing.results)
        listing.add_row(
            str(number),
            f"{updated.astimezone():%Y-%m-%d}",
            f"{setup.white.title}, {setup.black.title}",
            str(setup.start.rules).replace(",", ", "),
            f"{standing.score[0]}-{standing.score[1]}{f' to {match.length}' if match else ''}",
            f"{'finished' if standing.finished else 'in play'}{', helped' if helped else ''}",
        )
    console, _ = open_console()
    if not console.is_terminal:
        console.width = 1000  # one line a game, for grep
    console.print(listing)
    for level, tally in results_by_level(saved).items():
        helped_games = f", {tally.helped} helped" if tally.helped else ""
        console.print(f"Against {level}: {tally.won} won, {tally.lost} lost{helped_games}.")
