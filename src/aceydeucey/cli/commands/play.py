"""`aceydeucey play`: a game in the terminal."""

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from aceydeucey.cli.engine import LevelOption
from aceydeucey.cli.positions import read_position
from aceydeucey.rules import Cube, Match, Position, RuleError, Rules, Side
from aceydeucey.text import say

if TYPE_CHECKING:
    from aceydeucey.store import Store
    from aceydeucey.table import Seat, Table

app = typer.Typer()

DEFAULT_LEVEL = "club"
_WITH_RESUME = ("number", "resume", "plain", "fast")


@app.command(help=say("help.play.command"))
def play(
    context: typer.Context,
    number: Annotated[int | None, typer.Argument(metavar="[GAME]", help=say("help.play.number"))] = None,
    resume: Annotated[bool, typer.Option("--resume", help=say("help.play.resume"))] = False,
    opponent: Annotated[
        str,
        typer.Option(metavar="WHO", help=say("help.play.opponent")),
    ] = "computer",
    level: LevelOption = DEFAULT_LEVEL,
    name: Annotated[
        list[str] | None,
        typer.Option("--name", metavar="NAME", help=say("help.play.name")),
    ] = None,
    side: Annotated[
        Literal["white", "black"] | None,
        typer.Option(case_sensitive=False, help=say("help.play.side")),
    ] = None,
    rules: Annotated[
        str | None,
        typer.Option("--rules", metavar="RULES", help=say("help.play.rules")),
    ] = None,
    match: Annotated[int | None, typer.Option(min=1, metavar="POINTS", help=say("help.play.match"))] = None,
    cube: Annotated[bool, typer.Option("--cube", help=say("help.play.cube"))] = False,
    seed: Annotated[int | None, typer.Option(metavar="N", help=say("help.play.seed"))] = None,
    manual_dice: Annotated[bool, typer.Option("--manual-dice", help=say("help.play.manual_dice"))] = False,
    start: Annotated[
        str | None, typer.Option("--from", metavar="POSITION", help=say("help.play.start"))
    ] = None,
    plain: Annotated[bool, typer.Option("--plain", help=say("help.play.plain"))] = False,
    fast: Annotated[bool, typer.Option("--fast", help=say("help.play.fast"))] = False,
) -> None:
    from aceydeucey.table import Setup, Table, open_store
    from aceydeucey.terminal.game_loop import GameLoop
    from aceydeucey.terminal.opponents import player_for

    with open_store() as store:
        if resume:
            _refuse_new_terms(context)
            table = _saved(store, number)
            setup = table.setup
        elif number is not None:
            raise RuleError(say("cli.play.use_resume", number=number))
        else:
            position = _position(start, rules, match, cube)
            white, black = _seats(opponent, level, name or [], Side(side[0]) if side else position.turn)
            setup = Setup(white, black, position, start is not None, manual_dice, seed)
        # Before the table is made, so that a bot that will not load leaves no game behind.
        players = {each: player_for(setup.seat(each)) for each in Side if each not in setup.people}
        GameLoop(table if resume else Table.create(store, setup), players, plain=plain, fast=fast).run()


def _refuse_new_terms(context: typer.Context) -> None:
    for option in context.command.params:
        value = context.params[option.name or ""]
        if option.name not in _WITH_RESUME and value not in (option.default, ()):
            raise RuleError(say("cli.play.new_game_only", option=option.opts[0]))


def _saved(store: "Store", number: int | None) -> "Table":
    from aceydeucey.table import Table, saved_tables

    if number is None:
        listed = saved_tables(store, removed=False)
        playable = (each for each in listed if not (each.standing.finished or each.setup.apart))
        number = next((table.id for table in playable), None)
    if number is None:
        raise RuleError(say("cli.play.nothing_to_resume"))
    table = Table.open(store, number)
    if table.setup.apart:
        raise RuleError(say("cli.play.with_friend", number=number))
    return table


def _position(text: str | None, rules: str | None, match: int | None, cube: bool) -> Position:
    """Return the first position. What the options say goes before what the position's text says."""
    rule_set = None if rules is None else Rules.parse(rules)
    if text is None:
        return Position.start(rule_set or Rules(), cube=cube, match=match)
    given = read_position(text)
    return replace(
        given,
        rules=rule_set or given.rules,
        cube=given.cube or (Cube() if cube else None),
        match=(given.match or Match(match))._replace(length=match) if match else given.match,
    ).checked()


def _seats(opponent: str, level: str, names: list[str], side: Side) -> tuple["Seat", "Seat"]:
    from aceydeucey.table import Seat
    from aceydeucey.terminal.opponents import opponent_seat

    if level != DEFAULT_LEVEL and opponent.lower() != "computer":
        raise RuleError(say("cli.play.level_unused"))
    defaults = [side.label, side.other.label] if opponent.lower() == "human" else [say("game.you")]
    if len(names) > len(defaults):
        raise RuleError(say("cli.play.too_many_names"))
    seats = [Seat.person(name) for name in names + defaults[len(names) :]]
    if len(seats) == 2 and seats[0].is_called(seats[1].name):
        raise RuleError(say("cli.play.same_names"))
    mine, theirs = seats if len(seats) == 2 else (seats[0], opponent_seat(opponent, level))
    return (mine, theirs) if side is Side.WHITE else (theirs, mine)
