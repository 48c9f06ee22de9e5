"""Writing `.mat`, the two-column text that eXtreme Gammon and GNU Backgammon import."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from aceydeucey.rules import Position, RuleError, Rules, Side, StageKind, printable
from aceydeucey.rules.stakes import add_points
from aceydeucey.text import say

from .game import Game, Line
from .record import Record

_MARGIN = 5  # the move's number
_COLUMN = 33  # the longest entry, and the two spaces by which GNU Backgammon finds the next
_LONGEST_NAME = 31  # GNU Backgammon's, in bytes
_SET_UP = "; Set Pos=-b----E-C---eE---c-e----B-/0"
"""The usual start. Without it, GNU Backgammon does not score a game that was resigned before any throw."""


def against_mat(start: Position) -> str | None:
    """Return why a `.mat` file cannot hold a game that starts here."""
    if start.rules != Rules("backgammon"):
        return say("records.mat.other_rules", rules=start.rules)
    afresh = start.white == start.black == start.rules.starting_checkers
    if not afresh or start.stake > 1 or start.stage.is_double:
        return say("records.mat.set_position")
    return None


def write_mat(record: Record) -> str:
    """White is the left column. Seeds and other tags are left out."""
    for game in record.games:
        if reason := against_mat(game.start):
            raise RuleError(reason)
    return "".join(f"{line}\n" for line in _lines(record))


def _lines(record: Record) -> Iterator[str]:
    white, black = (_name(record, side) for side in Side)
    tags = {"Player 1": white, "Player 2": black, "Variation": "Backgammon"}
    tags |= {"Crawford": "On"} if record.match else {"Jacoby": "Off", "Beaver": "Off"}
    if record.games and _after_crawford(record.games[0].start):
        tags["Crawford"] = "Off"  # or the first game would be taken for it
    tags["CubeLimit"] = "1024" if record.cube else "1"
    yield from (f'; [{name} "{value}"]' for name, value in tags.items())
    yield from ("", f"{record.match or 0} point match")
    score = (0, 0)
    for number, game in enumerate(record.games, 1):
        score = game.start.match.score if game.start.match else score
        yield from ("", f" Game {number}", f" {f'{white} : {score[0]}':{_COLUMN + 2}}  {black} : {score[1]}")
        yield from _game(game)
        if game.winner:
            score = add_points(score, game.winner, game.points)


def _after_crawford(start: Position) -> bool:
    return bool(start.cube and start.match and not start.match.crawford and 1 in map(start.match.needs, Side))


def _name(record: Record, side: Side) -> str:
    """The format has no escapes, so what would end a name or begin a comment is left out."""
    name = " ".join(re.sub(r'[:;#"\[\]\\]', " ", printable(record.name(side))).split())
    return name.encode()[:_LONGEST_NAME].decode(errors="ignore").strip() or side.label


def _game(game: Game) -> Iterator[str]:
    lines = game.lines
    if game.resignation and game.position.stage.kind is StageKind.DOUBLED:
        lines = lines[:-1]  # the format has no resignation in answer to a double
    entries = [""] * any(line.side is Side.BLACK for line in lines[:1]) + list(map(_entry, lines))
    rows = list(zip_longest(entries[::2], entries[1::2], fillvalue=""))
    wins = (
        f" Wins {game.points} point{'s' * (game.points != 1)}{'' if game.next_start() else ' and the match'}"
    )
    beside = game.winner is Side.BLACK and len(entries) % 2
    if beside:
        rows[-1] = rows[-1][0], wins
    if game.winner and not lines:
        yield _SET_UP
    # The left column is padded even where it ends the line: GNU Backgammon misreads a short line.
    yield from (f"{number:3}) {left:{_COLUMN}}{right}" for number, (left, right) in enumerate(rows, 1))
    if game.winner and not beside:
        yield " " * (_MARGIN + _COLUMN * (game.winner is Side.BLACK)) + wins


def _entry(line: Line) -> str:
    if not line.plays:
        return f"{line.position.stage.digits}: ???"
    [play] = line.plays
    if play.cube:
        return f" Doubles => {2 * line.position.stake}" if play.cube == "double" else f" {play.cube.title()}s"
    if line.end.winner and len(play.steps) == 1:
        # Our rules let the last checker go straight off where theirs make it hit first. It scores the same.
        play = max(line.position.plays(), key=lambda each: any(step.hit for step in each.steps))
    moves = (f" {step.source}/{step.target}{'*' * step.hit}" for step in play.steps)
    return f"{line.position.stage.digits}:{''.join(moves)}"
