import json
import math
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
from aceydeucey.rules.wording import percent
from aceydeucey.simulation.estimate import Estimate
from aceydeucey.text import say

if TYPE_CHECKING:
    from aceydeucey.simulation.duel import Duel, Pair

app = typer.Typer()
_LONGEST_MATCH = 99
_PLAYER = say("help.duel.player")


@app.command(help=say("help.duel.command"))
def duel(
    first: Annotated[str, typer.Argument(metavar="A", help=_PLAYER)],
    second: Annotated[str, typer.Argument(metavar="B", help=say("help.duel.second"))],
    games: Annotated[
        int,
        typer.Option(min=1, max=1_000_000, metavar="N", help=say("help.duel.games")),
    ] = 400,
    rules: Annotated[str, typer.Option("--rules", metavar="RULES", help=say("help.duel.rules"))] = "european",
    cube: Annotated[bool, typer.Option("--cube", help=say("help.duel.cube"))] = False,
    match: Annotated[
        int | None,
        typer.Option(min=1, max=_LONGEST_MATCH, metavar="POINTS", help=say("help.duel.match")),
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help=say("help.duel.seed"))] = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help=say("help.duel.save")),
    ] = None,
    scheduler: SchedulerOption = None,
    as_json: JsonOption = False,
) -> None:
    from aceydeucey.simulation.duel import Duel, without_luck

    contest = Duel(first, second, Rules.parse(rules), cube, keep_records=save is not None, match=match)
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
                    write_output(save / f"{'match' if match else 'game'}-{number:05}.txt", game.record)
            pairs.append((one._replace(record=None), other._replace(record=None)))
            bar.advance(task, 2)
            if len(pairs) % max(10, wanted // 100) == 0:
                skill = without_luck(pairs)
                told = (
                    say("cli.duel.matches_running", share=_share(skill))
                    if match
                    else say("cli.duel.running", points=skill)
                )
                bar.update(task, description=told)
    if not pairs:
        raise typer.Abort
    _report(contest, pairs, seed, as_json)


def _as_share(estimate: Estimate) -> Estimate:
    """From a match's 1 or -1 to the share of matches won."""
    return Estimate((1 + estimate.mean) / 2, estimate.spread / 2)


def _share(estimate: Estimate) -> str:
    share, spread = _as_share(estimate)
    return say("cli.duel.share", share=share, spread=spread) if math.isfinite(spread) else percent(share)


def _report(contest: "Duel", pairs: "list[Pair]", seed: int, as_json: bool) -> None:
    from aceydeucey.engine.kernels.selfplay import MOST_THROWS
    from aceydeucey.simulation.duel import as_played, without_luck

    games = [game for pair in pairs for game in pair]
    won, stopped = sum(game.points > 0 for game in games), sum(game.stopped for game in games)
    played, skill = as_played(pairs), without_luck(pairs)
    if as_json:
        shown = map(_as_share, (played, skill)) if contest.match else (played, skill)
        estimates = {
            name: {"mean": estimate.mean, "interval": estimate.spread if len(pairs) > 1 else None}
            for name, estimate in zip(("as_played", "without_luck"), shown, strict=True)
        }
        counts = {"games": len(games), "seed": seed, "won": won, "stopped": stopped}
        print(json.dumps(counts | estimates | {"match": contest.match}))
        return
    first, second = printable(contest.first), printable(contest.second)
    terms = {"games": len(games), "rules": contest.rules, "cube": contest.cube, "seed": seed}
    if contest.match:
        print(say("cli.duel.match_heading", first=first, second=second, length=contest.match, **terms))
        print(say("cli.duel.matches_as_played", share=_share(played)))
        print(say("cli.duel.matches_without_luck", share=_share(skill), pairs=len(pairs)))
    else:
        print(say("cli.duel.heading", first=first, second=second, **terms))
        print(say("cli.duel.as_played", points=played, won=won / len(games)))
        print(say("cli.duel.without_luck", skill=skill, pairs=len(pairs)))
    print(say("cli.duel.stopped", games=stopped, most=MOST_THROWS))
    if abs(skill.mean) > skill.spread:
        print(say("cli.duel.stronger", name=first if skill.mean > 0 else second))
    else:
        print(say("cli.duel.undecided"))
