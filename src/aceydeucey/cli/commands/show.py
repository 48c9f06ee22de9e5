from typing import Annotated

import typer

from aceydeucey.cli.positions import PositionArgument, answer_positions

app = typer.Typer()


@app.command()
def show(
    position: PositionArgument,
    svg: Annotated[bool, typer.Option("--svg", help="Print an SVG picture, for a forum or a book.")] = False,
) -> None:
    """Draw a position.

    \b
    Examples:
      aceydeucey show 11@res,4@20:13@res,bar,19:w:c22
      aceydeucey show 11@res,4@20:13@res,bar,19:w:c22 --svg > position.svg
    """
    if svg:
        from aceydeucey.diagrams import diagram

        return answer_positions(position, diagram)
    from aceydeucey.terminal.board import print_position

    return answer_positions(position, print_position)
