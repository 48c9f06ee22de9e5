import json
import random
from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, Any

import typer

from aceydeucey.cli.cluster import SchedulerOption
from aceydeucey.cli.engine import announce_compiling, progress_bar
from aceydeucey.cli.positions import JsonOption, PositionArgument, answer_positions
from aceydeucey.rules import Position, RuleError
from aceydeucey.text import say

app = typer.Typer()


@app.command()
def rollout(
    position: PositionArgument,
    play: Annotated[
        list[str] | None,
        typer.Option("--play", metavar="PLAY", help="A whole chain to compare. Give it once for each."),
    ] = None,
    top: Annotated[
        int, typer.Option(min=1, metavar="N", help="Without --play, this many of the hint's.")
    ] = 3,
    within: Annotated[
        float, typer.Option(metavar="X", help="Stop once every interval is this narrow.")
    ] = 0.02,
    games: Annotated[
        int | None, typer.Option(min=2, max=1_000_000, metavar="N", help="Play just this many games of each.")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Fix the dice.")] = None,
    scheduler: SchedulerOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play a position out many times, to check the engine's opinion of it.

    The plays or cube actions share their dice, and the luck of every throw is taken out. It stops
    once their order is clear. Ctrl-C stops it sooner, with the result so far.

    \b
    Examples:
      aceydeucey rollout 15@res:15@res:w:65
      aceydeucey rollout 15@res:15@res:w:65 --play res/14 --play "res/19 res/20" --seed 7
      aceydeucey rollout 3@1,12@off:6,5,4,12@off:b:roll:cube=1 --games 1000
    """
    from aceydeucey.coach.rollouts import Comparison

    if not 0.001 <= within <= 1:
        raise RuleError(say("cli.rollout.within", within=within))

    def answer(asked: Position) -> str:
        announce_compiling()
        dice = random.randrange(1_000_000) if seed is None else seed
        comparison, latest = (
            Comparison.of(asked, dice, plays=play or (), top=top, within=within, games=games),
            None,
        )
        with suppress(KeyboardInterrupt), progress_bar() as bar:
            task = bar.add_task("games", total=None)
            for latest in comparison.rollout.run(scheduler=scheduler):
                bar.update(task, completed=latest.games, total=round(latest.games / latest.progress))
        if not latest:
            raise typer.Abort
        report = comparison.report(latest)
        if as_json:
            return json.dumps(report)
        return (" | " if position == "-" else "\n").join(_for_people(asked, report))

    answer_positions(position, answer)


def _for_people(position: Position, report: dict[str, Any]) -> Iterator[str]:
    form = ".2%" if position.match else "+.3f"
    yield say("cli.rollout.heading", side=position.to_act.label, seed=report["seed"])
    yield say("cli.rollout.columns", match=bool(position.match))
    for option in report["options"]:
        value = f"{option['value']:{form}} ± {option['interval']:{form.lstrip('+')}}"
        loss = f"{option['loss']:.3f} ± {option['loss_interval']:.3f}" if option["loss"] else ""
        win = "" if option["win"] is None else f"{option['win']:.1%}"
        yield f"{win:>6}  {value:17}{loss:16}{option['play']}"
    yield report["conclusion"]
