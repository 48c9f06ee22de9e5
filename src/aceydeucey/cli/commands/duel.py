import json
import random
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from aceydeucey.cli.cluster import SchedulerOption
from aceydeucey.cli.engine import announce_compiling, progress_bar
from aceydeucey.cli.files import write_output
from aceydeucey.cli.positions import JsonOption
from aceydeucey.rules import RuleError, Rules, printable
from aceydeucey.text import say

if TYPE_CHECKING:
    from aceydeucey.simulation.duel import Duel, Pair

app = typer.Typer()
_PLAYER = (
    "A level, heuristic, random, a file of weights (net.safetensors[:LEVEL]), a bot (FILE.py:FUNCTION), "
    "or GNU Backgammon at 0 to 2 plies (gnubg:0, gnubg:1, gnubg:2)."
)


@app.command()
def duel(
    first: Annotated[str, typer.Argument(metavar="A", help=_PLAYER)],
    second: Annotated[str, typer.Argument(metavar="B", help="Its opponent, named in the same way.")],
    games: Annotated[
        int, typer.Option(min=1, max=1_000_000, metavar="N", help="How many, rounded up to pairs.")
    ] = 400,
    rules: Annotated[str, typer.Option("--rules", metavar="RULES", help="The rule set.")] = "european",
    cube: Annotated[bool, typer.Option("--cube", help="Play with the doubling cube.")] = False,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Fix the dice.")] = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Write each game's record into a new or empty folder."),
    ] = None,
    scheduler: SchedulerOption = None,
    as_json: JsonOption = False,
) -> None:
    """Measure one player against another, in points a game.

    Each set of dice is played from both seats, and the luck of every throw is taken out.
    Ctrl-C stops early, with the result so far.

    \b
    Examples:
      aceydeucey duel expert club
      aceydeucey duel my_bot.py:choose club --games 1000 --seed 7 --save games
      aceydeucey duel runs/european/net.safetensors expert
    """
    from aceydeucey.simulation.duel import Duel, without_luck

    contest = Duel(first, second, Rules.parse(rules), cube, keep_records=save is not None)
    seed = random.randrange(1_000_000) if seed is None else seed
    if save and save.exists() and any(save.iterdir()):
        raise RuleError(say("cli.duel.not_empty", folder=save))
    announce_compiling()
    pairs: list[Pair] = []
    wanted = (games + 1) // 2
    with suppress(KeyboardInterrupt), progress_bar() as bar:
        task = bar.add_task("", total=2 * wanted)
        for one, other in contest.pairs(wanted, seed, scheduler):
            for number, game in enumerate((one, other), 2 * len(pairs) + 1):
                if save and game.record:
                    save.mkdir(parents=True, exist_ok=True)
                    write_output(save / f"game-{number:05}.txt", game.record)
            pairs.append((one._replace(record=None), other._replace(record=None)))
            bar.advance(task, 2)
            if len(pairs) % max(10, wanted // 100) == 0:
                bar.update(task, description=say("cli.duel.running", points=without_luck(pairs)))
    if not pairs:
        raise typer.Abort
    _report(contest, pairs, seed, as_json)


def _report(contest: "Duel", pairs: "list[Pair]", seed: int, as_json: bool) -> None:
    from aceydeucey.engine.kernels.selfplay import MOST_THROWS
    from aceydeucey.simulation.duel import as_played, without_luck

    games = [game for pair in pairs for game in pair]
    won, stopped = sum(game.points > 0 for game in games), sum(game.stopped for game in games)
    played, skill = as_played(pairs), without_luck(pairs)
    if as_json:
        estimates = {
            name: {"mean": estimate.mean, "interval": estimate.spread if len(pairs) > 1 else None}
            for name, estimate in (("as_played", played), ("without_luck", skill))
        }
        print(json.dumps({"games": len(games), "seed": seed, "won": won, "stopped": stopped, **estimates}))
        return
    first, second = printable(contest.first), printable(contest.second)
    terms = {"games": len(games), "rules": contest.rules, "cube": contest.cube, "seed": seed}
    print(say("cli.duel.heading", first=first, second=second, **terms))
    print(say("cli.duel.as_played", points=played, won=won / len(games)))
    print(say("cli.duel.without_luck", skill=skill, pairs=len(pairs)))
    print(say("cli.duel.stopped", games=stopped, most=MOST_THROWS))
    if abs(skill.mean) > skill.spread:
        print(say("cli.duel.stronger", name=first if skill.mean > 0 else second))
    else:
        print(say("cli.duel.undecided"))
