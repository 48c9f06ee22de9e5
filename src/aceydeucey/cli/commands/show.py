from typing import Annotated

import typer

from aceydeucey.cli.positions import PositionArgument, answer_positions
from aceydeucey.rules import Position
from aceydeucey.rules.id_contents import against_ids
from aceydeucey.rules.position_ids import left_out_of_ids
from aceydeucey.text import say

app = typer.Typer()


@app.command(help=say("help.show.command"))
def show(
    position: PositionArgument,
    svg: Annotated[bool, typer.Option("--svg", help=say("help.show.svg"))] = False,
) -> None:
    if svg:
        from aceydeucey.diagrams import diagram

        return answer_positions(position, diagram)
    return answer_positions(position, _print)


def _print(position: Position) -> None:
    from aceydeucey.terminal.board import print_position

    print_position(position)
    if not against_ids(position):
        lines = position.xgid(), f"GNU Backgammon ID: {position.gnubg_id()}", left_out_of_ids(position)
        print(*filter(None, lines), sep="\n", flush=True)
