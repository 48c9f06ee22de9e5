"""The list of moves beside the board, and the earlier moments that it leads to."""

from itertools import takewhile
from operator import eq

from aceydeucey.app.views.scene import beats, scene
from aceydeucey.store import Json
from aceydeucey.table import Event, Refused, Setup, Table, TableGame, TableLine, Update


class MoveList:
    """Every view has the whole list, so each line is worded once and kept."""

    def __init__(self) -> None:
        self._worded: dict[int, tuple[list[Json], dict[int, tuple[Event, int]]]] = {}

    def of(self, table: Table) -> list[Json]:
        shown = []
        for game in table.games:
            if (lines := self._lines(game)) and len(table.games) > 1:
                lines = [lines[0] | {"heading": f"Game {game.number}"}, *lines[1:]]
            shown += lines
        return shown

    def _lines(self, game: TableGame) -> list[Json]:
        # By where a line begins: the event at which it ended when it was worded, and its number from 1.
        worded, known = self._worded.setdefault(game.number, ([], {}))
        changed, kept = [], 0
        for line in game.lines_backwards():
            last, number = known.get(line.index, (None, 0))
            if last is line.events[-1]:
                kept = number
                break
            changed.append(line)
        del worded[kept:]
        for line in reversed(changed):
            worded.append(_line(line))
            known[line.index] = line.events[-1], len(worded)
        return worded


class MovesSent:
    """What one connection has had of the list. It is sent only the lines from the first that differs."""

    def __init__(self) -> None:
        self._lines: list[Json] = []

    def shortened(self, message: Json) -> Json:
        had, self._lines = self._lines, message["view"]["lines"]
        kept = sum(takewhile(bool, map(eq, had, self._lines)))
        return message | {"view": message["view"] | {"lines": self._lines[kept:]}, "lines_kept": kept}


def _line(line: TableLine) -> Json:
    dice, _, text = line.text.partition(": ") if line.is_throw else ("", "", line.text)
    return {"side": line.side, "dice": dice, "text": text, "heading": ""}


def past(setup: Setup, games: list[TableGame], number: int, whole_turn: bool) -> Json:
    """Return an earlier line to look at, or the turn that it ends, beat by beat."""
    lines = [(game, line) for game in games for line in game.lines]
    if number >= len(lines):
        raise Refused("the move list has no such line")
    game, last = lines[number]
    first = number
    while whole_turn and first and lines[first - 1][0] is game and lines[first - 1][1].side == last.side:
        first -= 1
    start, end = lines[first][1].index, last.index + len(last.events)
    updates = [Update(game.events[index], game.until(index + 1)) for index in range(start, end) if whole_turn]
    return {
        "type": "past",
        "line": number,
        "whole_turn": whole_turn,
        "before": scene(setup, game.until(max(start, 1))),
        "beats": beats(setup, updates, with_tips=False),
        "after": scene(setup, game.until(end), past=True),
    }
