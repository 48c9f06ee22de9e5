from typing import Annotated

import typer

from aceydeucey.text import say

app = typer.Typer()


@app.command(help=say("help.serve.command"))
def serve(
    port: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=65535,
            metavar="N",
            help=say("help.serve.port"),
            show_default=False,
        ),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help=say("help.serve.no_browser"))] = False,
    share: Annotated[bool, typer.Option("--share", help=say("help.serve.share"))] = False,
    host: Annotated[
        str,
        typer.Option(metavar="ADDRESS", help=say("help.serve.host"), show_default=False),
    ] = "",
    public_url: Annotated[
        str,
        typer.Option(metavar="URL", help=say("help.serve.public_url"), show_default=False),
    ] = "",
    club: Annotated[bool, typer.Option("--club", help=say("help.serve.club"))] = False,
    trust_proxy: Annotated[
        str,
        typer.Option(
            metavar="ADDRESS",
            help=say("help.serve.trust_proxy"),
            show_default=False,
        ),
    ] = "",
) -> None:
    from aceydeucey.server import launch
    from aceydeucey.server.sharing import Sharing

    launch.serve(port, not no_browser, Sharing.chosen(share, host, club, public_url, trust_proxy))
