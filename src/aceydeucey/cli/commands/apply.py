from typing import Annotated

import typer

from aceydeucey.cli.positions import PositionArgument, answer_positions

app = typer.Typer()


# A play may begin with a dash, as "-; 11: res/24(4)" does.
@app.command(context_settings={"ignore_unknown_options": True})
def apply(
    position: PositionArgument,
    play: Annotated[
        list[str],
        typer.Argument(metavar="PLAY", help="One or more whole stages, or double, take or drop."),
    ],
) -> None:
    """Make a play, and print the position that it leads to.

    \b
    Examples:
      aceydeucey apply 15@res:15@res:w:65 "res/19 res/20"
      aceydeucey apply 15@res:15@res:w:roll "55: res/20(4); 22: res/23(2) 20/18(2)"
    """
    answer_positions(position, lambda asked: str(asked.apply(" ".join(play))))
