"""Reading `.mat`, the two-column text that backgammon sites and programs export."""

import re
from dataclasses import replace

from aceydeucey.rules import IllegalPlayError, NotationError, Position, RuleError, Rules, Side, quoted
from aceydeucey.rules.typed import tidy

from .record import TERMS, Record
from .scoresheet import Scoresheet, next_start
from .source import RecordError, blaming, numbered_lines
from .tags import read_tag

SIGNATURE = re.compile(r";\s*+\[|[0-9]++\)\s*+(?:[0-9]{2}:|losses|wins)", re.IGNORECASE)

_BACKGAMMON = Rules("backgammon")
_RIGHT_COLUMN = 20  # The left column starts by 8, and the right one past 30.
_LENGTH = re.compile(r"([0-9]+) point match")
_GAME = re.compile(r"game ([0-9]+)")
_SCORES = re.compile(
    r"(?P<white>.*?)(?<! )(?P<colon> ?:) ?(?P<w>[0-9]+) (?P<black>.*?)(?<! )(?P=colon) ?(?P<b>[0-9]+)"
)
_ENTRY = re.compile(
    r"(?<![^\s)])(?:[0-9]+\)|[0-9]{2}:|(?:doubles|takes|drops|beavers|wins|losses)\b)", re.IGNORECASE
)
_WINS = re.compile(r"wins ([0-9]+) points?\b.*")
_NO_MOVE = re.compile(r"cannot move|can't move|\?+")


def read_mat(text: str) -> Record:
    reader = _Reader()
    for number, line in numbered_lines(text):
        with blaming(number):
            reader.read(line, number)
    if not reader.sheets:
        raise RecordError('this is not a game record: it has no "Game 1"')
    white, black = reader.names.get("player 1", "White"), reader.names.get("player 2", "Black")
    return Record.of((sheet.game for sheet in reader.sheets), white, black, tuple(reader.tags))


class _Reader:
    def __init__(self) -> None:
        self.names: dict[str, str] = {}
        self.tags: list[tuple[str, str]] = []
        self.length: int | None = None
        self.crawford = True
        self.sheets: list[Scoresheet] = []
        self.scores_due = False

    def read(self, line: str, number: int) -> None:
        if line.lstrip().startswith((";", "#")):
            if tag := read_tag(line.lstrip()[1:]):
                self._tag(*tag)
            return
        words = tidy(line)
        scores_due, self.scores_due = self.scores_due, False
        if _GAME.fullmatch(words):
            self._new_game()
        elif not self.sheets:
            if length := _LENGTH.fullmatch(words):
                self.length = int(length[1]) or None
            elif SIGNATURE.match(words):
                raise NotationError('the moves begin before "Game 1"')
        elif scores_due and (scores := _SCORES.fullmatch(" ".join(line.split()))):
            self._scores(scores)
        else:
            self._entries(line.expandtabs(), number)

    def _tag(self, name: str, value: str) -> None:
        key = name.lower()
        if key == "variation" and value.lower() != "backgammon":
            raise RuleError(f"a .mat file is read as backgammon, and this one is {quoted(value)}")
        if key == "crawford":
            self.crawford = value.lower() != "off"
        if key in ("player 1", "player 2"):
            self.names[key] = value
        elif key not in TERMS:
            self.tags.append((name, value))

    def _new_game(self) -> None:
        start = next_start(self.sheets, Position.start(_BACKGAMMON, cube=True, match=self.length))
        if start.match and not self.crawford:
            start = replace(start, match=start.match._replace(crawford=False))
        self.sheets.append(Scoresheet(start))
        self.scores_due = True

    def _scores(self, scores: re.Match[str]) -> None:
        """Take the names, and the score too, since an export may begin in the middle of a match."""
        self.names = {"player 1": scores["white"], "player 2": scores["black"]} | self.names
        start, score = self.sheets[-1].game.start, (int(scores["w"]), int(scores["b"]))
        if start.match and start.match.score != score:
            match = start.match._replace(score=score, crawford=False)
            self.sheets[-1] = Scoresheet(replace(start, match=match).checked())

    def _entries(self, line: str, number: int) -> None:
        starts = [entry.start() for entry in _ENTRY.finditer(line)]
        if not starts or line[: starts[0]].strip():
            raise NotationError(f"cannot read {quoted(line.strip())} as a line of a .mat file")
        left_is_taken = False
        for start, end in zip(starts, [*starts[1:], None], strict=True):
            entry = tidy(line[start:end])
            if re.fullmatch(r"[0-9]+\)", entry):
                continue
            side = Side.BLACK if left_is_taken or start >= _RIGHT_COLUMN else Side.WHITE
            self._entry(side, entry, number)
            left_is_taken = True

    def _entry(self, side: Side, entry: str, number: int) -> None:
        sheet, word = self.sheets[-1], entry.split()[0]
        if wins := _WINS.fullmatch(entry):
            self._award(side, int(wins[1]))
        elif word == "beavers":
            raise IllegalPlayError("there are no beavers")
        elif word.startswith("doubles"):
            sheet.enter(side, "double", number)
        elif word != "losses":  # Its column cannot be trusted, and Wins follows it.
            sheet.enter(side, _NO_MOVE.sub("", entry), number)

    def _award(self, winner: Side, points: int) -> None:
        """End the game. One that the board has not decided was resigned."""
        game = self.sheets[-1].game
        if points < 1:
            raise RuleError("a win scores at least 1 point")
        if game.winner is winner.other:
            raise RuleError(f"the win is given to {winner.label}, but {winner.other.label} has won")
        if not game.winner:
            score = next((score for score in (1, 2) if points <= score * game.position.stake), 3)
            game = game.resign(winner.other, score)
        self.sheets[-1].game = game if game.points == points else replace(game, awarded=points)
