"""A table as a record."""

from aceydeucey import records
from aceydeucey.records.seal_tags import Sealed
from aceydeucey.records.tags import Tags
from aceydeucey.rules import Play, RuleError, Side
from aceydeucey.table.game import TableGame
from aceydeucey.table.table import Table
from aceydeucey.text import Message


def to_record(table: Table) -> records.Record:
    """Return the games as they stand. What was undone is left out, and so is half of a stage."""
    white, black = (table.setup.seat(side).title for side in Side)
    return records.Record.of(map(_game, table.games), white, black)


def finished_games(table: Table) -> records.Record:
    """Return what may be reviewed. The review of a game that is still being played would be a hint."""
    record = to_record(table)
    if not (games := [game for game in record.games if game.winner]):
        raise RuleError(Message("table.review_when_over"))
    return records.Record.of(games, record.white, record.black)


def _game(game: TableGame) -> records.Game:
    start = [event for event in game.events if event.kind in ("start", "set-up", "decide")][-1].position
    lines = []
    for line in game.lines:
        first = line.events[0]
        if first.kind in ("double", "take", "drop"):
            lines.append(
                records.Line(game.events[line.index - 1].position, (Play(cube=first.kind),), line.start)
            )
            continue
        played = [(stage.play, stage.after) for stage in line.stages if stage.after]
        if played or first.kind == "throw":
            end = played[-1][1] if played else line.start
            lines.append(records.Line(line.start, tuple(play for play, _ in played), end))
    result, resignation = game.result, None
    if result and result.how == "resigned":
        resignation = records.Resignation(result.winner.other, result.score)
    return records.Game(start, tuple(lines), resignation, _tags(game))


def _tags(game: TableGame) -> Tags:
    helped = (("Helped", "yes"),) if game.helped else ()
    if not game.seal:
        return helped
    deciding = [event.dice for event in game.events if event.kind == "decide" and event.dice]
    return (*helped, *Sealed(game.seal, deciding if game.events[0].kind == "start" else None).tags())
