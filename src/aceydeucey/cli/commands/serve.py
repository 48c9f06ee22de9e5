from typing import Annotated

import typer

app = typer.Typer()


@app.command()
def serve(
    port: Annotated[
        int | None,
        typer.Option(
            min=0, max=65535, help="Listen on this port, or with 0 on any free one.", show_default=False
        ),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
) -> None:
    """Open the board in your browser. This is what aceydeucey does with no command.

    \b
    Examples:
      aceydeucey serve
      aceydeucey serve --port 9000 --no-browser
    """
    from aceydeucey.web import launch

    launch.serve(port, open_browser=not no_browser)
