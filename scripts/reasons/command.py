"""The commands. The games that measure the weights are none of those that they were fitted to."""

import json
from pathlib import Path
from typing import Annotated

import typer

from aceydeucey.coach.claims.weights import FILE, FORMAT
from reasons.decisions import KEPT, Games, decisions
from reasons.fitting import fitted, tabulated
from reasons.measures import measured

_FITTED_TO = (
    Games("european", "casual", range(400)),
    Games("european", "beginner", range(1000, 1150)),
    Games("european", "beginner", range(1200, 1320), endings=True),
    Games("american", "beginner", range(1000, 1080)),
    Games("backgammon", "beginner", range(1000, 1120)),
    Games("european,standard-bearoff", "beginner", range(1000, 1040)),
)
_FIRST_HELD_OUT = 100_000

app = typer.Typer(add_completion=False)
Keep = Annotated[Path, typer.Option(file_okay=False, help="Where the judged games wait for the next run.")]


@app.command()
def fit(
    effort: Annotated[
        int, typer.Option(min=1, max=50, help="Multiplies the games. 1 takes ten minutes.")
    ] = 1,
    keep: Keep = KEPT,
) -> None:
    """Fit the weights to the shipped nets, and write them into the package."""
    batches = (
        games._replace(seeds=range(games.seeds.start + shift, games.seeds.stop + shift))
        for shift in range(0, 2000 * effort, 2000)
        for games in _FITTED_TO
    )
    weights = fitted(tabulated(error for games in batches for error in decisions(games, keep).errors))
    FILE.write_text(
        json.dumps({"format": FORMAT, **weights._asdict()}, separators=(",", ":")) + "\n", "utf-8"
    )
    print(f"Wrote {FILE}")


@app.command()
def measure(
    rules: Annotated[str, typer.Option(help="The rule set.")] = "european",
    games: Annotated[int, typer.Option(min=20, help="How many, of casual against casual.")] = 100,
    keep: Keep = KEPT,
) -> None:
    """Measure the reasons on games that the fit has not seen."""
    held_out = Games(rules, "casual", range(_FIRST_HELD_OUT, _FIRST_HELD_OUT + games))
    for what, figure in measured(decisions(held_out, keep)).items():
        print(f"{what}: {figure}")
