from typing import Annotated

import typer

from aceydeucey.cli.positions import PositionArgument, answer_positions
from aceydeucey.rules import Position
from aceydeucey.rules.id_contents import against_ids
from aceydeucey.rules.position_ids import left_out_of_ids

app = typer.Typer()


@app.command()
def show(
    position: PositionArgument,
    svg: Annotated[bool, typer.Option("--svg", help="Print an SVG picture, for a forum or a book.")] = False,
) -> None:
    """Draw a position. One of backgammon comes with its XGID and its GNU Backgammon ID.

    \b
    Examples:
      aceydeucey show 11@res,4@20:13@res,bar,19:w:c22
      aceydeucey show 11@res,4@20:13@res,bar,19:w:c22 --svg > position.svg
      aceydeucey show XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:0:0:10
    """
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
