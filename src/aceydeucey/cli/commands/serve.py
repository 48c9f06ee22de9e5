from typing import Annotated

import typer

app = typer.Typer()


@app.command()
def serve(
    port: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=65535,
            metavar="N",
            help="Listen on this port, or with 0 on any free one.",
            show_default=False,
        ),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the link that lets a browser in.")
    ] = False,
    share: Annotated[
        bool, typer.Option("--share", help="Let your phone and invited friends in, on this network.")
    ] = False,
    host: Annotated[
        str,
        typer.Option(metavar="ADDRESS", help="Share, and listen on this address only.", show_default=False),
    ] = "",
    public_url: Annotated[
        str,
        typer.Option(
            metavar="URL", help="Share, through the proxy or tunnel at this address.", show_default=False
        ),
    ] = "",
    club: Annotated[bool, typer.Option("--club", help="Give any visitor a profile of their own.")] = False,
    trust_proxy: Annotated[
        str,
        typer.Option(
            metavar="ADDRESS",
            help="Believe the forwarded headers of this address or network.",
            show_default=False,
        ),
    ] = "",
) -> None:
    """Open the board in your browser. This is what aceydeucey does with no command.

    \b
    Examples:
      aceydeucey serve
      aceydeucey serve --port 9000 --no-browser
      aceydeucey serve --share
      aceydeucey serve --club --public-url https://club.example.org --trust-proxy 127.0.0.1
    """
    from aceydeucey.server import launch
    from aceydeucey.server.sharing import Sharing

    launch.serve(port, not no_browser, Sharing.chosen(share, host, club, public_url, trust_proxy))
