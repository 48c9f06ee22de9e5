"""The list of moves beside the board, and the earlier moments that it leads to."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from aceydeucey.app.protocol.playing import ListedLine, Past
from aceydeucey.app.views.scene import beats, scene
from aceydeucey.narration.narrator import Narrator, terms
from aceydeucey.rules import Side
from aceydeucey.table import Event, Refused, Standing, Table, TableGame, TableLine, Update
from aceydeucey.text import say

_REMARKED = ("resign", "decline", "end")


class _Row(NamedTuple):
    """A line, or an `event` in it that has a row to itself. One before the first throw has no `line`."""

    line: TableLine | None
    event: Event | None = None


def _rows_of(line: TableLine) -> list[_Row]:
    return [_Row(line), *(_Row(line, event) for event in line.events if event.kind in _REMARKED)]


def _rows(game: TableGame) -> Iterator[_Row]:
    opening = game.events[: game.lines[0].index if game.lines else None]
    yield from (_Row(None, event) for event in opening if event.kind in _REMARKED)
    for line in game.lines:
        yield from _rows_of(line)


class MoveList:
    """Every view has the whole list, so each line is worded once and kept."""

    def __init__(self) -> None:
        self._worded: dict[int, tuple[list[ListedLine], dict[int, tuple[Event, int]]]] = {}

    def of(self, table: Table) -> list[ListedLine]:
        narrator, shown = Narrator(table.setup, (), you=None), []
        for game in table.games:
            if (lines := self._lines(narrator, game)) and len(table.games) > 1:
                lines = [replace(lines[0], heading=say("game.number", number=game.number)), *lines[1:]]
            shown += lines
        return shown

    def _lines(self, narrator: Narrator, game: TableGame) -> list[ListedLine]:
        # By where a line begins: the event at which it ended when it was worded, and the rows up to there.
        worded, known = self._worded.setdefault(game.number, ([], {}))
        changed: list[_Row] = []
        for line in game.lines_backwards():
            last, kept = known.get(line.index, (None, 0))
            if last is line.events[-1]:
                break
            changed[:0] = _rows_of(line)
        else:
            changed, kept = list(_rows(game)), 0
        del worded[kept:]
        for row in changed:
            worded.append(_worded(narrator, game, row))
            if row.line:
                known[row.line.index] = row.line.events[-1], len(worded)
        return worded


def _worded(narrator: Narrator, game: TableGame, row: _Row) -> ListedLine:
    if event := row.event:
        side, text = event.side or Side.WHITE, narrator.event(Update(event, game))
        return ListedLine("result" if event.kind == "end" else "remark", game.number, side, "", text, "")
    line = row.line
    assert line
    dice, _, text = line.text.partition(": ") if line.is_throw else ("", "", line.text)
    return ListedLine("play", game.number, line.side, dice, text, heading="")


def past(
    narrator: Narrator, games: list[TableGame], earlier: list[Standing], number: int, whole_turn: bool
) -> Past:
    """Return an earlier row to look at, or the turn that it ends, beat by beat."""
    rows = [(game, row) for game in games for row in _rows(game)]
    if number >= len(rows):
        raise Refused(say("app.no_line"))
    game, (last, event) = rows[number]
    start, end = (last.index, last.index + len(last.events)) if last else (1, 1)
    for line in game.until(start).lines_backwards() if last and whole_turn else ():
        if not last or line.side != last.side:
            break
        start = line.index
    turn = enumerate(game.events[start:end] if whole_turn else (), start + 1)
    updates = [Update(each, game.until(count)) for count, each in turn]
    before = scene(narrator.mine, game.until(max(start, 1)))
    after = scene(narrator.mine, game.until(end), past=True)
    then = game if event and event.kind == "end" else game.until(1)
    score = Standing.of(narrator.setup, [*games[: game.number - 1], then]).after(earlier).score
    played_by = terms(then.position, manual_dice=narrator.setup.manual_dice, helped=game.helped)
    shown = beats(narrator, updates, with_tips=False)
    return Past(number, whole_turn, before, shown, after, played_by, dict(zip(Side, score, strict=True)))
