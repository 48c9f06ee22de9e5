from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from aceydeucey.cli.cluster import SchedulerOption
from aceydeucey.cli.engine import announce_compiling, progress_bar
from aceydeucey.rules import PRESETS, RuleError, quoted

if TYPE_CHECKING:
    from aceydeucey.training.run import Run

app = typer.Typer()
GAMES, NEW_RATE, FURTHER_RATE, SWITCHES = 200_000, 0.006, 0.002, 0.25


@app.command()
def train(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where the checkpoint and the net go.")],
    preset: Annotated[
        str | None,
        typer.Option("--preset", metavar="PRESET", help="european (default), american or backgammon."),
    ] = None,
    start: Annotated[
        str | None,
        typer.Option(
            "--from", metavar="NET", help="Go on from `shipped` or a file of weights, not from nothing."
        ),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(min=1, max=10**10, metavar="N", help=f"Games of self-play. [default: {GAMES}]"),
    ] = None,
    rate: Annotated[
        float | None,
        typer.Option(
            min=0.0,
            max=0.02,
            metavar="R",
            help=f"The highest learning rate. [default: {NEW_RATE}, or {FURTHER_RATE} with --from]",
        ),
    ] = None,
    seed: Annotated[int | None, typer.Option(min=0, metavar="N", help="Fix the dice. [default: 1]")] = None,
    switches: Annotated[
        float | None,
        typer.Option(
            min=0.0,
            max=1.0,
            metavar="SHARE",
            help=f"The share of games that are played under house rules. [default: {SWITCHES}]",
        ),
    ] = None,
    scheduler: SchedulerOption = None,
) -> None:
    """Train a net by self-play, on all cores.

    A checkpoint is saved every 30 seconds. To resume a run that was stopped, name its folder again.

    \b
    Examples:
      aceydeucey train runs/new --games 30000
      aceydeucey train runs/further --from shipped --games 1000000
      aceydeucey duel runs/further/net.safetensors expert --games 4000
    """
    from aceydeucey.engine.weights import Net, shipped_net
    from aceydeucey.training.run import CHECKPOINT, RESULT, Run

    preset = preset and preset.lower()
    if preset and preset not in PRESETS:
        raise RuleError(f"a net is for a preset, and {quoted(preset)} is not one of {', '.join(PRESETS)}")
    if folder.is_file():
        raise RuleError(
            f"{folder} is a file: name a folder for the run (weights to go on from follow --from)"
        )
    if (folder / CHECKPOINT).exists():
        run = Run.resume(folder)
        planned = {"preset": run.net.preset, "games": run.games, "rate": run.rate, "seed": run.seed}
        planned["switches"] = run.switches
        for (name, plan), asked in zip(planned.items(), (preset, games, rate, seed, switches), strict=True):
            if asked not in (None, plan):
                raise RuleError(
                    f"{folder} holds a run with --{name} {plan}: leave the option out to resume it, "
                    f"or name a new folder and add --from {folder / RESULT}"
                )
        print(f"Resuming at game {run.played:,} of {run.games:,}.", flush=True)
    elif (folder / RESULT).exists():
        raise RuleError(f"{folder / RESULT} would be overwritten: name a new folder")
    else:
        origin: Net | str = preset or "european"
        if start:
            origin = shipped_net(preset or "european") if start == "shipped" else Net.load(Path(start))
            if preset not in (None, origin.preset):
                raise RuleError(f"{start} is a net for {origin.preset}, not for {preset}")
        rate = (FURTHER_RATE if start else NEW_RATE) if rate is None else rate
        switches = SWITCHES if switches is None else switches
        run = Run.begin(folder, origin, games or GAMES, rate, 1 if seed is None else seed, switches)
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
                status = "" if error is None else f"error in the chance to win {error:.4f}"
                bar.update(task, completed=run.played, description=status)
                if status and tenths < (tenths := 10 * run.played // run.games):
                    print(f"{run.played:>10,} games, {status}", flush=True)
    except KeyboardInterrupt:
        print(f"Stopped. To resume from the last checkpoint: aceydeucey train {run.folder}")
        raise typer.Abort from None
    print(f"Played {run.played:,} games, and stopped {run.stopped:,} of them at {MOST_THROWS:,} throws.")
    print(f"The net is in {run.folder / RESULT}")
