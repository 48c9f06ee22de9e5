import shutil
import textwrap
from typing import Annotated

import typer

from aceydeucey.narration.explanation import described, explain
from aceydeucey.rules import PRESETS, SWITCHES, Rules
from aceydeucey.text import say

app = typer.Typer()


@app.command(help=say("help.rules.command"))
def rules(
    rule_set: Annotated[str, typer.Argument(metavar="RULES", help=say("help.rules.rule_set"))] = "european",
) -> None:
    chosen = Rules.parse(rule_set)
    sections = explain(chosen)
    sections[say("rules.switches")] = [
        f"{name}: {described(name)}"
        for name, switch in SWITCHES.items()
        if chosen.preset in switch.presets and not {name, switch.excludes} & set(chosen.switches)
    ]
    sections[say("rules.presets")] = [
        f"{name}: {described(name)}" for name in PRESETS if name != chosen.preset
    ]
    width = max(40, min(shutil.get_terminal_size().columns - 1, 100))
    typer.secho(say("rules.title", rules=chosen), bold=True)
    if chosen.acey_deucey:
        print(textwrap.fill(say("rules.what_is_a_ruling"), width))
    for heading, paragraphs in sections.items():
        if paragraphs:
            typer.secho(f"\n{heading}", bold=True)
        for text in paragraphs:
            print(
                textwrap.fill(
                    text, width, initial_indent="- ", subsequent_indent="  ", break_on_hyphens=False
                )
            )
