import json
from pathlib import Path
from typing import Annotated

import typer

from aceydeucey.cli.positions import JsonOption
from aceydeucey.records import Game, Record, read_record
from aceydeucey.rules import Side, StageKind, count_of, printable

app = typer.Typer()


@app.command()
def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A game record, or a .mat file.")],
    as_json: JsonOption = False,
) -> None:
    """Check every play of a record, and print who won each game.

    \b
    Examples:
      aceydeucey replay match.txt
      aceydeucey replay downloaded.mat --json
    """
    record = read_record(file)
    if as_json:
        games = [{"winner": game.winner, "points": game.points} for game in record.games]
        print(json.dumps({"games": games, "score": record.score}))
        return
    white, black = printable(record.white), printable(record.black)
    length = f"match to {record.match}" if record.match else "single games"
    print(f"{white} against {black}: {record.rules}, {length}{', with the cube' if record.cube else ''}")
    for number, game in enumerate(record.games, 1):
        print(f"Game {number}: {_result(record, game)}")
    print(f"Score: {white} {record.score[0]}, {black} {record.score[1]}")
    if record.match and record.winner:
        print(f"{_name(record, record.winner)} wins the match.")


def _name(record: Record, side: Side) -> str:
    return printable(record.name(side))


def _result(record: Record, game: Game) -> str:
    if not game.winner:
        return f"unfinished, at {game.position}"
    result = f"{_name(record, game.winner)} wins {count_of(game.points, 'point')}"
    if game.resignation:
        return f"{result} ({_name(record, game.winner.other)} resigned)"
    if game.position.stage.kind is StageKind.DROPPED:
        return f"{result} ({_name(record, game.winner.other)} dropped)"
    return result
