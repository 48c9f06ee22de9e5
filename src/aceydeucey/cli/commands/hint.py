import json
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

import typer

from aceydeucey.cli.engine import LevelOption, announce_compiling
from aceydeucey.cli.positions import JsonOption, PositionArgument, answer_positions
from aceydeucey.cli.wrapping import wrapped
from aceydeucey.rules import Position, write_chain
from aceydeucey.rules.wording import percent
from aceydeucey.text import say

if TYPE_CHECKING:
    from aceydeucey.engine import Engine, Valuation

app = typer.Typer()


@app.command(help=say("help.hint.command"))
def hint(
    position: PositionArgument,
    level: LevelOption = "expert",
    top: Annotated[int, typer.Option(min=1, metavar="N", help=say("help.hint.top"))] = 5,
    as_json: JsonOption = False,
) -> None:
    from aceydeucey.engine import Engine

    engine = Engine(level)

    def answer(asked: Position) -> str:
        announce_compiling()
        advice = _advice(engine, asked, top)
        if as_json:
            return json.dumps(advice)
        lines = _for_people(asked, advice)
        return " | ".join(filter(None, lines)) if position == "-" else "\n".join(wrapped(lines))

    answer_positions(position, answer)


def _advice(engine: "Engine", position: Position, top: int) -> dict[str, Any]:
    candidates = engine.rank(position, top)
    advice = {"position": str(position), **_figures(candidates[0] if candidates else engine.value(position))}
    advice["plays"] = [
        {"play": write_chain(position, each.plays), "position": str(each.position), **_figures(each)}
        for each in candidates
    ]
    if cube := engine.cube_action(position):
        advice["cube"] = {name: _rounded(figure) for name, figure in asdict(cube).items()}
    return advice


def _figures(valuation: "Valuation") -> dict[str, Any]:
    figures = {name: getattr(valuation, name) for name in ("win", "equity", "outcomes", "value")}
    return {name: _rounded(figure) for name, figure in figures.items() if figure is not None}


def _rounded(figure: Any) -> Any:
    if isinstance(figure, tuple):
        return [_rounded(each) for each in figure]
    return round(figure, 6) if isinstance(figure, float) else figure


def _for_people(position: Position, advice: dict[str, Any]) -> list[str]:
    side = position.turn.label
    if position.winner:
        return [say("cli.won", side=side, points=position.points)]

    def worth(value: float) -> str:
        return percent(value, 2) if position.match else f"{value:+z.3f}"

    lines = [say("coach.valuation", side=side, win=advice["win"], equity=advice["equity"])]
    if outcomes := advice.get("outcomes"):
        lines.append(say("cli.hint.gammons", won=sum(outcomes[1:3]), lost=sum(outcomes[4:])))
    if "value" in advice:
        lines.append(say("cli.hint.value", match=bool(position.match), value=worth(advice["value"])))
    if cube := advice.get("cube"):
        action = "too-good" if cube["too_good"] and cube["action"] == "no-double" else cube["action"]
        sides = {"side": side, "other": position.turn.other.label}
        lines += ["", say(f"cli.cube.{action}", takes=cube["take"] <= cube["drop"], **sides)]
        lines += [
            f"  {say(f'cli.cube_row.{key}'):13}{worth(cube[key]):>8}" for key in ("no_double", "take", "drop")
        ]
    if plays := advice["plays"]:
        key = "value" if "value" in advice else "equity"
        lines += ["", say("cli.hint.columns", match=bool(position.match))]
        for number, play in enumerate(plays, 1):
            loss = worth(plays[0][key] - play[key]).lstrip("+") if number > 1 else ""
            lines.append(
                f"{number:<3}{percent(play['win']):>6}{worth(play[key]):>8}{loss:>8}  {play['play']}"
            )
    return lines
