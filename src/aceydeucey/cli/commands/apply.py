from typing import Annotated

import typer

from aceydeucey.cli.positions import PositionArgument, answer_positions
from aceydeucey.text import say

app = typer.Typer()


# A play may begin with a dash, as "-; 11: res/24(4)" does.
@app.command(context_settings={"ignore_unknown_options": True}, help=say("help.apply.command"))
def apply(
    position: PositionArgument,
    play: Annotated[
        list[str],
        typer.Argument(metavar="PLAY", help=say("help.apply.play")),
    ],
) -> None:
    answer_positions(position, lambda asked: str(asked.apply(" ".join(play))))
