import json
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

import typer

from aceydeucey.cli.engine import LevelOption, announce_compiling
from aceydeucey.cli.positions import JsonOption, PositionArgument, answer_positions
from aceydeucey.rules import Position, count_of, write_chain

if TYPE_CHECKING:
    from aceydeucey.engine import Engine, Valuation

app = typer.Typer()


@app.command()
def hint(
    position: PositionArgument,
    level: LevelOption = "expert",
    top: Annotated[int, typer.Option(min=1, metavar="N", help="List at most this many plays.")] = 5,
    as_json: JsonOption = False,
) -> None:
    """Value a position, rank its plays, and advise on the cube.

    \b
    Examples:
      aceydeucey hint 15@res:15@res:w:21
      aceydeucey hint 3@1,12@off:6,5,4,12@off:b:roll:cube=1 --level master
      aceydeucey hint - --json < positions.txt
    """
    from aceydeucey.engine import Engine

    engine = Engine(level)

    def answer(asked: Position) -> str:
        announce_compiling()
        advice = _advice(engine, asked, top)
        if as_json:
            return json.dumps(advice)
        lines = _for_people(asked, advice)
        return " | ".join(filter(None, lines)) if position == "-" else "\n".join(lines)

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
        return [f"{side} has won {count_of(position.points, 'point')}."]

    def worth(value: float) -> str:
        return f"{value:.2%}" if position.match else f"{value:+.3f}"

    lines = [f"{side} wins {advice['win']:.1%} of games, for {advice['equity']:+.3f} points a game."]
    if outcomes := advice.get("outcomes"):
        lines.append(f"Gammons and backgammons: {sum(outcomes[1:3]):.1%} won, {sum(outcomes[4:]):.1%} lost.")
    if "value" in advice:
        meaning = "Chance to win the match" if position.match else "Points with the cube"
        lines.append(f"{meaning}: {worth(advice['value'])}.")
    if cube := advice.get("cube"):
        answer = "take" if cube["take"] <= cube["drop"] else "drop"
        verdict = {
            "no-double": f"{side} is too good to double, and should play on for a gammon"
            if cube["too_good"]
            else f"{side} should not double",
            "double": f"{side} should double, and {position.turn.other.label} should {answer}",
        }.get(cube["action"], f"{position.turn.other.label} should {answer}")
        lines += ["", f"{verdict}. For {side}:"]
        names = {"no_double": "no double", "take": "double, take", "drop": "double, drop"}
        lines += [f"  {name:13}{worth(cube[key]):>8}" for key, name in names.items()]
    if plays := advice["plays"]:
        key = "value" if "value" in advice else "equity"
        heading = "match" if position.match else "points"
        lines += ["", f"{'':3}{'win':>6}{heading:>8}{'loss':>8}  play"]
        for number, play in enumerate(plays, 1):
            loss = worth(plays[0][key] - play[key]).lstrip("+") if number > 1 else ""
            lines.append(f"{number:<3}{play['win']:6.1%}{worth(play[key]):>8}{loss:>8}  {play['play']}")
    return lines
