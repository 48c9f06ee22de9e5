"""The list of moves beside the board, and the earlier moments that it leads to."""

from msgspec.structs import replace

from aceydeucey.app.protocol.playing import ListedLine, Past
from aceydeucey.app.views.scene import beats, scene
from aceydeucey.narration.narrator import Narrator
from aceydeucey.table import Event, Refused, Table, TableGame, TableLine, Update
from aceydeucey.text import say


class MoveList:
    """Every view has the whole list, so each line is worded once and kept."""

    def __init__(self) -> None:
        self._worded: dict[int, tuple[list[ListedLine], dict[int, tuple[Event, int]]]] = {}

    def of(self, table: Table) -> list[ListedLine]:
        shown = []
        for game in table.games:
            if (lines := self._lines(game)) and len(table.games) > 1:
                lines = [replace(lines[0], heading=say("game.number", number=game.number)), *lines[1:]]
            shown += lines
        return shown

    def _lines(self, game: TableGame) -> list[ListedLine]:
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
            worded.append(_line(game, line))
            known[line.index] = line.events[-1], len(worded)
        return worded


def _line(game: TableGame, line: TableLine) -> ListedLine:
    dice, _, text = line.text.partition(": ") if line.is_throw else ("", "", line.text)
    return ListedLine(game.number, line.side, dice, text, heading="")


def past(narrator: Narrator, games: list[TableGame], number: int, whole_turn: bool) -> Past:
    """Return an earlier line to look at, or the turn that it ends, beat by beat."""
    lines = [(game, line) for game in games for line in game.lines]
    if number >= len(lines):
        raise Refused(say("app.no_line"))
    game, last = lines[number]
    first = number
    while whole_turn and first and lines[first - 1][0] is game and lines[first - 1][1].side == last.side:
        first -= 1
    start, end = lines[first][1].index, last.index + len(last.events)
    updates = [Update(game.events[index], game.until(index + 1)) for index in range(start, end) if whole_turn]
    before, after = scene(narrator, game.until(max(start, 1))), scene(narrator, game.until(end), past=True)
    return Past(number, whole_turn, before, beats(narrator, updates, with_tips=False), after)
