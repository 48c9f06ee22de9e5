from typing import Annotated

import typer

from aceydeucey.cli.engine import announce_compiling
from aceydeucey.rules import Rules
from aceydeucey.text import say

app = typer.Typer()


@app.command(help=say("help.bench.command"))
def bench(
    games: Annotated[int, typer.Option(min=1, max=1000, metavar="N", help=say("help.bench.games"))] = 10,
    rules: Annotated[
        str, typer.Option("--rules", metavar="RULES", help=say("help.bench.rules"))
    ] = "european",
) -> None:
    from aceydeucey.engine import LEVELS
    from aceydeucey.simulation import gnubg
    from aceydeucey.simulation.bench import throws_of_games, time_gnubg, time_search, time_throws
    from aceydeucey.simulation.entrants import entrant

    rule_set = Rules.parse(rules)
    announce_compiling()
    throws = throws_of_games(rule_set, games)
    ours, theirs = time_search(throws), time_gnubg(games)
    rate = ours.valued / ours.seconds
    print(say("cli.bench.throws", throws=len(throws), rule_set=rule_set))
    print(say("cli.bench.nodes", valued=ours.valued))
    print(say("cli.bench.rate", rate=rate))
    if theirs:
        peer = theirs.valued / theirs.seconds
        print(say("cli.bench.peer", peer=peer, times=rate / peer))
    print(f"\n{'a throw at':10}{'mean':>12}{'worst':>12}")
    for name in *LEVELS, *(gnubg.SEATS if theirs and rule_set == gnubg.BACKGAMMON else ()):
        times = time_throws(entrant(name)(0), throws)
        print(f"{name:10}{1e3 * times.mean:9.2f} ms{1e3 * times.worst:9.1f} ms", flush=True)
