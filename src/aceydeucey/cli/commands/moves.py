import json

import typer

from aceydeucey.cli.positions import JsonOption, PositionArgument, answer_positions
from aceydeucey.rules import Position
from aceydeucey.text import say

app = typer.Typer()


@app.command(help=say("help.moves.command"))
def moves(position: PositionArgument, as_json: JsonOption = False) -> None:
    separator = " | " if position == "-" else "\n"
    answer_positions(position, _for_programs if as_json else lambda asked: separator.join(_for_people(asked)))


def _for_programs(position: Position) -> str:
    plays = [{"play": str(play), "position": str(position.apply(play))} for play in position.plays()]
    points = {"points": position.points} if position.winner else {}
    return json.dumps({"position": str(position), "plays": plays, **points})


def _for_people(position: Position) -> list[str]:
    if position.winner:
        return [say("cli.won", side=position.winner.label, points=position.points)]
    plays = position.plays()
    if not plays:
        return [say("cli.moves.nothing", awaiting=position.awaiting)]
    width = max(len(str(play)) for play in plays)
    return [f"{play!s:{width}}  {position.apply(play)}" for play in plays]
