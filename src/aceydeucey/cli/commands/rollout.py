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
from aceydeucey.rules.wording import percent
from aceydeucey.text import say

app = typer.Typer()


@app.command(help=say("help.rollout.command"))
def rollout(
    position: PositionArgument,
    play: Annotated[
        list[str] | None,
        typer.Option("--play", metavar="PLAY", help=say("help.rollout.play")),
    ] = None,
    top: Annotated[int, typer.Option(min=1, metavar="N", help=say("help.rollout.top"))] = 3,
    within: Annotated[float, typer.Option(metavar="X", help=say("help.rollout.within"))] = 0.02,
    games: Annotated[
        int | None, typer.Option(min=2, max=1_000_000, metavar="N", help=say("help.rollout.games"))
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help=say("help.rollout.seed"))] = None,
    scheduler: SchedulerOption = None,
    as_json: JsonOption = False,
) -> None:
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
    yield say("cli.rollout.heading", side=position.to_act.label, seed=report["seed"])
    yield say("cli.rollout.columns", match=bool(position.match))
    for option in report["options"]:
        if position.match:
            value = f"{percent(option['value'], 2)} ± {percent(option['interval'], 2)}"
        else:
            value = f"{option['value']:+z.3f} ± {option['interval']:.3f}"
        loss = f"{option['loss']:.3f} ± {option['loss_interval']:.3f}" if option["loss"] else ""
        win = "" if option["win"] is None else percent(option["win"])
        yield f"{win:>6}  {value:17}{loss:16}{option['play']}"
    yield report["conclusion"]
