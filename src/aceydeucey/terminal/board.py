"""A position drawn in 80 columns and 13 rows, in colour or in plain ASCII."""

import os
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from rich.console import Console
from rich.text import Text

from aceydeucey.rules import BAR, OFF, RESERVE, Position, Side, opposite, sentence
from aceydeucey.text import say

WIDTH = 80
STACK = 4
"""Rows in half of the board. A taller stack shows its count in the last one."""

_TOP, _BOTTOM = range(13, 25), range(12, 0, -1)


class Look(NamedTuple):
    """The characters and Rich styles of one way of drawing."""

    checkers: Mapping[Side, str]
    empty: str
    tips: str
    upright: str
    edges: tuple[str, str]
    corner: str
    arrow: str
    colour: bool
    # Checkers stand on all but the felt, so these are mid-tones on which both colours show.
    wood: str = "color(94)"
    felt: str = "color(29)"
    tray: str = "color(101)"
    points: tuple[str, str] = ("color(131)", "color(137)")


ASCII = Look({Side.WHITE: "O", Side.BLACK: "X"}, ".", "  ", "|", ("-", "-"), "+", ">", colour=False)
COLOUR = Look({Side.WHITE: "●", Side.BLACK: "●"}, " ", "▼▲", "█", ("▄", "▀"), "", "›", colour=True)
BASIC_COLOUR = COLOUR._replace(wood="yellow", felt="green", tray="cyan", points=("red", "cyan"))

_INK = {Side.WHITE: "color(231)", Side.BLACK: "color(16)"}


def open_console(plain: bool = False) -> tuple[Console, Look]:
    """Return a console for standard output, and the look that it can show."""
    console = Console(highlight=False, markup=False, emoji=False)
    if console.color_system and console.encoding.startswith("utf") and not (plain or os.getenv("NO_COLOR")):
        return console, COLOUR if console.color_system in ("256", "truecolor") else BASIC_COLOUR
    return Console(highlight=False, markup=False, emoji=False, color_system=None), ASCII


def print_position(position: Position) -> None:
    """Draw a position from the side whose turn it is."""
    console, look = open_console()
    names = {side: side.label for side in Side}
    console.print(draw(position, look, names, near=position.turn, numbering=position.turn))
    console.print(
        say("terminal.board.caption", awaiting=sentence(position.awaiting), side=position.turn.label)
    )


def draw(
    position: Position,
    look: Look,
    names: Mapping[Side, str],
    *,
    near: Side,
    numbering: Side,
    score: tuple[int, int] | None = None,
    turns: Mapping[Side, float] | None = None,
    marked: Collection[int] = (),
) -> Text:
    """Draw the board with `near`'s home at the bottom right. `marked` points are in `numbering`'s numbers."""

    def numbers(points: range) -> Text:
        shown = [point if numbering == near else opposite(point) for point in points]
        cells = [Text(f"{point:>2} ", "bold reverse" if point in marked else "") for point in shown]
        return Text.assemble(" ", *cells[:6], (" bar ", "dim"), *cells[6:], ("   res   off", "dim"))

    top, bottom = (_half(position, look, near, points) for points in (_TOP, _BOTTOM))
    felt = Text(" " * 18, f"on {look.felt}")
    divider = Text("███" if look.colour else "---", look.wood)
    middle = _row(look, [felt, Text("   ", f"on {look.wood}"), felt], [divider, divider])
    rows = [numbers(_TOP), _edge(look, 0), *top, middle, *reversed(bottom), _edge(look, 1), numbers(_BOTTOM)]
    for row, note in zip(rows[1:], _panel(position, look, names, near, score, turns or {}), strict=False):
        row.append_text(Text.assemble(" ", note))
        row.truncate(WIDTH, overflow="ellipsis" if look.colour else "crop")
        row.rstrip()
    return Text("\n", no_wrap=True, overflow="crop").join(rows)


def _half(position: Position, look: Look, near: Side, points: range) -> list[Text]:
    """Return half of the board, from the edge inwards. A side enters in one and bears off in the other."""
    upper = points is _TOP
    entering = near if upper else near.other
    columns = []
    for point in points:
        mine, theirs = position.checkers(near)[point], position.checkers(near.other)[opposite(point)]
        column = _stack(
            look, near if mine else near.other, mine or theirs, look.points[point % 2], look.empty
        )
        if look.colour and mine + theirs < STACK:
            column[-1] = Text(f" {look.tips[not upper]} ", f"{look.points[point % 2]} on {look.felt}")
        columns.append(column)
    bar = _stack(look, entering, position.checkers(entering)[BAR], look.wood)
    reserve = _stack(look, entering, position.checkers(entering)[RESERVE], look.tray)
    off = _stack(look, entering.other, position.checkers(entering.other)[OFF], look.tray)
    return [
        _row(look, [Text.assemble(*cells[:6]), bar[row], Text.assemble(*cells[6:])], [reserve[row], off[row]])
        for row, cells in enumerate(zip(*columns, strict=True))
    ]


def _stack(look: Look, side: Side, count: int, ground: str, empty: str = " ") -> list[Text]:
    style = f"{_INK[side]} on {ground}"
    marks = [look.checkers[side]] * min(count, STACK) or [empty]
    cells = [Text(f" {mark} ", style) for mark in marks + [" "] * (STACK - len(marks))]
    if count > STACK:
        cells[-1] = Text(f"{count:>2} ", f"bold {style}")
    return cells


def _row(look: Look, table: Sequence[Text], trays: Sequence[Text]) -> Text:
    wall = Text(look.upright, look.wood)
    return Text.assemble(wall, wall.join(table), wall, " ", wall, trays[0], wall, " ", wall, trays[1], wall)


def _edge(look: Look, which: int) -> Text:
    line = look.edges[which]
    corner = look.corner or line
    tray = f" {corner}{line * 3}{corner}"
    return Text.assemble((corner.join(["", line * 18, line * 3, line * 18, ""]) + tray * 2, look.wood))


def _panel(
    position: Position,
    look: Look,
    names: Mapping[Side, str],
    near: Side,
    score: tuple[int, int] | None,
    turns: Mapping[Side, float],
) -> list[Text]:
    score = score or (position.match.score if position.match else None)

    def player(side: Side) -> list[Text]:
        checker = Text(f" {look.checkers[side]} ", f"{_INK[side]} on {look.tray}")
        key = "terminal.board.pips_and_score" if score else "terminal.board.pips"
        name = Text.assemble(checker, " " if look.colour else "", (names[side], "bold"))
        lines = [
            name,
            Text(" " + say(key, pips=position.pips(side), score=score and score[side is Side.BLACK])),
        ]
        if side in turns:
            lines.append(Text(" " + say("terminal.board.turns", turns=turns[side])))
        if position.cube and position.cube.owner == side:
            lines.append(Text(" " + say("terminal.board.owns_cube", stake=position.stake)))
        return lines

    rules, match, cube = position.rules, position.match, position.cube
    crowded = len(rules.switches) + len(turns) > 5
    facts = [
        rules.preset,
        *([say("terminal.board.house_rules", count=len(rules.switches))] if crowded else rules.switches),
    ]
    if match:
        facts.append(say("game.match", length=match.length))
    if match and match.crawford:
        facts.append(say("game.crawford"))
    elif cube and not cube.owner:
        facts.append(say("terminal.board.centred"))
    middle = [Text(f" {fact}", "dim") for fact in facts]
    top, bottom = player(near.other), player(near)
    spare = 2 * STACK + 3 - len(top + middle + bottom)
    gaps = [Text()] * (spare // 2), [Text()] * (spare - spare // 2)
    return [*top, *gaps[0], *middle, *gaps[1], *bottom]
