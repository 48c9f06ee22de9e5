import json

import typer

from aceydeucey.cli.positions import JsonOption
from aceydeucey.cli.records import KeepGoingOption, RecordArgument, problem_lines, read_file
from aceydeucey.records import Game, Record
from aceydeucey.rules import Side, StageKind, count_of, printable

app = typer.Typer()


@app.command()
def replay(
    file: RecordArgument,
    keep_going: KeepGoingOption = False,
    as_json: JsonOption = False,
) -> None:
    """Check every play of a record, and print who won each game.

    \b
    Examples:
      aceydeucey replay match.txt
      aceydeucey replay downloaded.mat --json
      aceydeucey replay transcribed.mat --keep-going
    """
    record = read_file(file, keep_going)
    if as_json:
        games = [{"winner": game.winner, "points": game.points} for game in record.games]
        names = {"white": record.white, "black": record.black}
        terms = {"rules": str(record.rules), "match": record.match}
        problems = [problem.to_json() for problem in record.problems]
        print(json.dumps({"games": games, "score": record.score, **names, **terms, "problems": problems}))
        return
    white, black = printable(record.white), printable(record.black)
    length = f"match to {record.match}" if record.match else "single games"
    print(f"{white} against {black}: {record.rules}, {length}{', with the cube' if record.cube else ''}")
    for number, game in enumerate(record.games, 1):
        print(f"Game {number}: {_result(record, game)}")
    print(f"Score: {white} {record.score[0]}, {black} {record.score[1]}")
    if record.match and record.winner:
        print(f"{_name(record, record.winner)} wins the match.")
    for line in problem_lines(record):
        print(line)


def _name(record: Record, side: Side) -> str:
    return printable(record.name(side))


def _result(record: Record, game: Game) -> str:
    if not game.winner and game.plays_missing:
        return "no result is known (plays are left out)"
    if not game.winner:
        return f"unfinished, at {game.position}"
    result = f"{_name(record, game.winner)} wins {count_of(game.points, 'point')}"
    if game.plays_missing:
        return f"{result} (plays are left out)"
    if game.resignation:
        return f"{result} ({_name(record, game.winner.other)} resigned)"
    if game.position.stage.kind is StageKind.DROPPED:
        return f"{result} ({_name(record, game.winner.other)} dropped)"
    return result
