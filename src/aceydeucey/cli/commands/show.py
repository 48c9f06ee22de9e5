import typer

from aceydeucey.cli.positions import PositionArgument, answer_positions

app = typer.Typer()


@app.command()
def show(position: PositionArgument) -> None:
    """Draw a position.

    \b
    Examples:
      aceydeucey show 11@res,4@20:13@res,bar,19:w:c22
    """
    from aceydeucey.terminal.board import print_position

    answer_positions(position, print_position)
