import json

import typer

from aceydeucey.cli.positions import JsonOption
from aceydeucey.cli.records import KeepGoingOption, RecordArgument, problem_lines, read_file
from aceydeucey.records import Game, Record
from aceydeucey.rules import Side, StageKind, printable
from aceydeucey.text import say

app = typer.Typer()


@app.command(help=say("help.replay.command"))
def replay(
    file: RecordArgument,
    keep_going: KeepGoingOption = False,
    as_json: JsonOption = False,
) -> None:
    record = read_file(file, keep_going)
    if as_json:
        games = [{"winner": game.winner, "points": game.points} for game in record.games]
        names = {"white": record.white, "black": record.black}
        terms = {"rules": str(record.rules), "match": record.match}
        problems = [problem.to_json() for problem in record.problems]
        print(json.dumps({"games": games, "score": record.score, **names, **terms, "problems": problems}))
        return
    white, black = printable(record.white), printable(record.black)
    length = say("game.match", length=record.match) if record.match else say("cli.replay.single_games")
    print(
        say(
            "cli.replay.heading",
            white=white,
            black=black,
            rules=record.rules,
            length=length,
            cube=record.cube,
        )
    )
    for number, game in enumerate(record.games, 1):
        print(say("cli.replay.game", number=number, result=_result(record, game)))
    print(
        say(
            "cli.replay.score",
            white=white,
            white_points=record.score[0],
            black=black,
            black_points=record.score[1],
        )
    )
    if record.match and record.winner:
        print(say("cli.replay.match_won", name=_name(record, record.winner)))
    for line in problem_lines(record):
        print(line)


def _name(record: Record, side: Side) -> str:
    return printable(record.name(side))


def _result(record: Record, game: Game) -> str:
    if not game.winner and game.plays_missing:
        return say("cli.replay.no_result")
    if not game.winner:
        return say("cli.replay.unfinished", position=game.position)
    result = say("cli.replay.won", name=_name(record, game.winner), points=game.points)
    if game.plays_missing:
        return say("cli.replay.plays_missing", result=result)
    if game.resignation:
        return say("cli.replay.resigned", result=result, name=_name(record, game.winner.other))
    if game.position.stage.kind is StageKind.DROPPED:
        return say("cli.replay.dropped", result=result, name=_name(record, game.winner.other))
    return result
