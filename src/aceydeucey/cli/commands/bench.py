from typing import Annotated

import typer

from aceydeucey.cli.engine import announce_compiling
from aceydeucey.rules import Rules

app = typer.Typer()


@app.command()
def bench(
    games: Annotated[
        int, typer.Option(min=1, max=1000, metavar="N", help="Time the throws of N games.")
    ] = 10,
    rules: Annotated[str, typer.Option("--rules", metavar="RULES", help="The rule set.")] = "european",
) -> None:
    """Measure the engine's speed on one core.

    GNU Backgammon is timed beside it, if gnubg-nn is installed.

    \b
    Examples:
      aceydeucey bench
      aceydeucey bench --rules backgammon --games 30
    """
    from aceydeucey.engine import LEVELS
    from aceydeucey.simulation import gnubg
    from aceydeucey.simulation.bench import throws_of_games, time_gnubg, time_search, time_throws
    from aceydeucey.simulation.entrants import entrant

    rule_set = Rules.parse(rules)
    announce_compiling()
    throws = throws_of_games(rule_set, games)
    ours, theirs = time_search(throws), time_gnubg(games)
    rate = ours.valued / ours.seconds
    print(f"{len(throws):,} throws of {rule_set}, in processor time")
    print(f"nodes searched  {ours.valued:>12,}")
    print(f"valued a second {rate:>12,.0f}  in expert's search")
    if theirs:
        peer = theirs.valued / theirs.seconds
        print(f"gnubg-nn        {peer:>12,.0f}  so this engine values {rate / peer:.1f} times as many")
    print(f"\n{'a throw at':10}{'mean':>12}{'worst':>12}")
    for name in *LEVELS, *(gnubg.SEATS if theirs and rule_set == gnubg.BACKGAMMON else ()):
        times = time_throws(entrant(name)(0), throws)
        print(f"{name:10}{1e3 * times.mean:9.2f} ms{1e3 * times.worst:9.1f} ms", flush=True)
