from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from aceydeucey.cli.cluster import SchedulerOption
from aceydeucey.cli.engine import announce_compiling, progress_bar
from aceydeucey.rules import PRESETS, RuleError, quoted
from aceydeucey.text import say

if TYPE_CHECKING:
    from aceydeucey.engine.weights import Net
    from aceydeucey.training.run import Run

app = typer.Typer()
GAMES, NEW_RATE, FURTHER_RATE, SWITCHES = 200_000, 0.006, 0.002, 0.25


class Part(StrEnum):
    NET = "net"
    CORRECTION = "correction"


def _last_part(net: "Net | str") -> Part:
    return Part.NET if isinstance(net, str) or net.correction is None else Part.CORRECTION


@app.command(help=say("help.train.command"))
def train(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help=say("help.train.folder"))],
    preset: Annotated[
        str | None,
        typer.Option("--preset", metavar="PRESET", help=say("help.train.preset")),
    ] = None,
    start: Annotated[
        str | None,
        typer.Option("--from", metavar="NET", help=say("help.train.start")),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(min=1, max=10**10, metavar="N", help=say("help.train.games", games=GAMES)),
    ] = None,
    rate: Annotated[
        float | None,
        typer.Option(
            min=0.0,
            max=0.02,
            metavar="R",
            help=say("help.train.rate", new_rate=NEW_RATE, further_rate=FURTHER_RATE),
        ),
    ] = None,
    seed: Annotated[int | None, typer.Option(min=0, metavar="N", help=say("help.train.seed"))] = None,
    switches: Annotated[
        float | None,
        typer.Option(
            min=0.0,
            max=1.0,
            metavar="SHARE",
            help=say("help.train.switches", switches=SWITCHES),
        ),
    ] = None,
    part: Annotated[Part | None, typer.Option(case_sensitive=False, help=say("help.train.part"))] = None,
    scheduler: SchedulerOption = None,
) -> None:
    from aceydeucey.engine.weights import Net, shipped_net
    from aceydeucey.training.run import CHECKPOINT, RESULT, Run

    preset = preset and preset.lower()
    if preset and preset not in PRESETS:
        raise RuleError(say("cli.train.no_preset", preset=quoted(preset), presets=", ".join(PRESETS)))
    if folder.is_file():
        raise RuleError(say("cli.train.is_a_file", folder=folder))
    if (folder / CHECKPOINT).exists():
        run = Run.resume(folder)
        planned = {"preset": run.net.preset, "games": run.games, "rate": run.rate, "seed": run.seed}
        planned |= {"switches": run.switches, "part": _last_part(run.net)}
        given = preset, games, rate, seed, switches, part
        for (name, plan), asked in zip(planned.items(), given, strict=True):
            if asked not in (None, plan):
                raise RuleError(
                    say(
                        "cli.train.other_plan", folder=folder, option=name, value=plan, result=folder / RESULT
                    )
                )
        print(say("cli.train.resuming", played=run.played, games=run.games), flush=True)
    elif (folder / RESULT).exists():
        raise RuleError(say("cli.train.overwrite", result=folder / RESULT))
    else:
        origin: Net | str = preset or "european"
        if start:
            origin = shipped_net(preset or "european") if start == "shipped" else Net.load(Path(start))
            if preset not in (None, origin.preset):
                raise RuleError(
                    say("cli.train.other_preset", start=start, net_preset=origin.preset, preset=preset)
                )
        corrects = (part or _last_part(origin)) is Part.CORRECTION
        if corrects and not start:
            raise RuleError(say("cli.train.nothing_to_correct"))
        rate = (FURTHER_RATE if start else NEW_RATE) if rate is None else rate
        switches = SWITCHES if switches is None else switches
        run = Run.begin(folder, origin, games or GAMES, rate, 1 if seed is None else seed, switches, corrects)
    announce_compiling()
    _follow(run, scheduler)


def _follow(run: "Run", scheduler: str | None) -> None:
    from aceydeucey.engine.kernels.selfplay import MOST_THROWS
    from aceydeucey.training.run import RESULT

    tenths = 10 * run.played // run.games
    try:
        with progress_bar() as bar:
            task = bar.add_task("", total=run.games, completed=run.played)
            for error in run.rounds(scheduler):
                status = "" if error is None else say("cli.train.error", error=error)
                bar.update(task, completed=run.played, description=status)
                if status and tenths < (tenths := 10 * run.played // run.games):
                    print(say("cli.train.progress", played=run.played, status=status), flush=True)
    except KeyboardInterrupt:
        print(say("cli.train.stopped", folder=run.folder))
        raise typer.Abort from None
    print(say("cli.train.played", played=run.played, stopped=run.stopped, most=MOST_THROWS))
    print(say("cli.train.result", path=run.folder / RESULT))
