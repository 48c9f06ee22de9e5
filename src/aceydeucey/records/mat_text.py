"""What a `.mat` file says, before any of it is checked: its tags, score lines and the cells of each game."""

import re
from dataclasses import dataclass, field
from statistics import median
from typing import NamedTuple

from aceydeucey.rules import RuleError, Side, quoted
from aceydeucey.rules.stakes import Match
from aceydeucey.rules.typed import LONGEST_TEXT, tidy
from aceydeucey.rules.validity import against_match
from aceydeucey.text import say

from .mat_cells import ACTIONS, NUMBERED, Cell, read_cells
from .source import Problem, RecordError, blaming, numbered_lines
from .tags import read_tag

SIGNATURE = re.compile(
    r";\s*+\[|[0-9]++[).]\s*+(?:[0-9]-?[0-9](?: ?:| ++[0-9]++/)|losses|wins|resigns)", re.IGNORECASE
)

_LENGTH = re.compile(
    r"(?<![0-9])([0-9]++)[ -]?(?:points?|pts?|p)\.?[ -]?match|match (?:to|of|length:?) ([0-9]+)(?: points?)?"
)
_GAME = re.compile(r"game ?#? ?([0-9]+)[:.]?(?: of [0-9]+)?(?:\W*(?:post.?)?crawford.*| ?\(.*\))?")
# A name may hold a colon itself, so first try the two colons spaced alike.
_SCORES = [
    re.compile(
        rf"(?P<white>.*?)(?<! )(?P<colon> ?:) ?(?P<w>[0-9]{{1,12}})\*?"
        r"(?: |(?<=[0-9])(?=[^\W0-9]))"  # GNU Backgammon leaves no gap after a long name
        rf"(?P<black>.*?)(?<! ){colon}"
        r" ?(?P<b>[0-9]{1,12})\*?(?: ?\([^()]*\))?"
    )
    for colon in ("(?P=colon)", " ?:")
]
_SET_BOARD = re.compile(r"set pos ?= ?(\S+)", re.IGNORECASE)
_LONGEST_SCORE_LINE = 200
_USUAL_COLUMNS = 5, 50


class ScoreLine(NamedTuple):
    line: int
    score: tuple[int, int]


@dataclass
class GameText:
    line: int
    number: int | None = None
    names: tuple[str, str] | None = None
    scores: ScoreLine | None = None
    cells: list[Cell] = field(default_factory=list)


@dataclass
class MatText:
    """`terms` are the tags by their names in lower case. A `length` of 0 says that these are single games."""

    tags: list[tuple[str, str]] = field(default_factory=list)
    terms: dict[str, str] = field(default_factory=dict)
    length: int | None = None
    names: tuple[str, str] | None = None
    games: list[GameText] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def read_text(text: str) -> MatText:
    reader = _Reader()
    for number, line in numbered_lines(text):
        with blaming(number):
            reader.read(line, number)
    found = reader.found
    if found.length is None:
        found.length = reader.length_mentioned
    _set_sides(found)
    return found


class _Reader:
    def __init__(self) -> None:
        self.found = MatText()
        self.length_mentioned: int | None = None

    def read(self, line: str, number: int) -> None:
        games, bare = self.found.games, line.strip()
        if bare.startswith((";", "#", "[")) and self._comment(bare, number):
            return
        if len(line) > LONGEST_TEXT:
            if games:
                self.found.problems.append(Problem(number, say("records.mat.long_line", most=LONGEST_TEXT)))
            return
        words = tidy(line)
        if game := _GAME.fullmatch(words):
            self._game(int(game[1]), number)
        elif length := _LENGTH.fullmatch(words.strip(".:() ")):
            self._length(_length_in(length), number)
        elif not NUMBERED.match(line) and (scores := _score_line(line)):
            self._scores(scores, number)
        elif games or SIGNATURE.match(words):
            self._row(line, number)
        elif length := _LENGTH.search(words):
            self.length_mentioned = _length_in(length)
        elif re.fullmatch(r"\S+[ -]points? match", words):
            raise RuleError(say("records.mat.bad_length", text=quoted(bare)))

    def _comment(self, line: str, number: int) -> bool:
        text, games = line.lstrip(";# \t"), self.found.games
        if tag := read_tag(text):
            self._tag(*tag)
        elif line.startswith("["):
            return False
        elif games and (board := _SET_BOARD.fullmatch(text)):
            games[-1].cells.append(Cell("board", number, 0, text=board[1]))
        elif not games and (length := _LENGTH.fullmatch(text.lower())):
            self.length_mentioned = _length_in(length)
        return True

    def _tag(self, name: str, value: str) -> None:
        key = name.lower()
        if key == "variation" and value.lower().strip() not in ("backgammon", "standard", ""):
            raise RuleError(say("records.mat.not_backgammon", value=quoted(value)))
        if key.replace(" ", "") in ("match", "matchlength", "length") and re.fullmatch("[0-9]{1,6}", value):
            self.length_mentioned = int(value)
        self.found.terms.setdefault(key, value)
        self.found.tags.append((name, value))

    def _length(self, length: int, number: int) -> None:
        found = self.found
        if found.length is None:
            found.length = length
        elif length != found.length and found.games:
            found.problems.append(Problem(number, say("records.mat.two_lengths", length=found.length)))
        elif length != found.length:
            raise RecordError(say("records.mat.two_lengths", length=found.length), number)

    def _game(self, game: int, number: int) -> None:
        games = self.found.games
        if games and not games[-1].cells and games[-1].number in (None, game):
            games[-1].number = game
        else:
            games.append(GameText(number, game))

    def _scores(self, scores: re.Match[str], number: int) -> None:
        """A score line starts a game even without `Game N`."""
        games, score = self.found.games, (int(scores["w"]), int(scores["b"]))
        last = games[-1] if games else None
        # One that stands above `Game N` gives way to one below it: it may be a title with the final score.
        has_another = last and last.scores and last.scores.line > last.line and last.scores.score != score
        if not last or has_another or any(cell.kind != "board" for cell in last.cells):
            games.append(GameText(number))
        games[-1].names = scores["white"], scores["black"]
        games[-1].scores = ScoreLine(number, score)

    def _row(self, line: str, number: int) -> None:
        games = self.found.games
        if not games:
            games.append(GameText(number))
        game = games[-1]
        last = game.cells[-1].kind if game.cells else None
        cells, unread = read_cells(line, number, after_double=last in ("double", "beaver"))
        names = [tidy(name) for name in game.names or ()]
        if len(cells) == len(unread) == 1 and unread[0] in names and cells[0].kind not in ACTIONS:
            game.cells.append(cells[0]._replace(column=-1, side=list(Side)[names.index(unread[0])]))
            return
        if unread and not NUMBERED.match(line) and not any(cell.kind == "throw" for cell in cells):
            columns = re.split(r"\s{2,}|\t", line.strip())
            if not last and not re.search("[0-9]", line):
                if len(columns) == 2 and not game.names:
                    game.names = columns[0], columns[1]
                return
            if last in ("wins", "drop") and not re.search("[0-9]/[0-9]{1,2}( |$)", line):
                return  # a remark below a game
            cells = []
        game.cells += cells
        if unread:
            self.found.problems.append(Problem(number, say("records.mat.unreadable", text=quoted(unread[0]))))


def _length_in(found: re.Match[str]) -> int:
    length = int((found[1] or found[2])[:20])
    if length and (reason := against_match(Match(length))):
        raise RuleError(reason)
    return length


def _score_line(line: str) -> re.Match[str] | None:
    words = " ".join(line.split())
    if len(words) > _LONGEST_SCORE_LINE or words.count(":") > 6:
        return None
    return next(filter(None, (form.fullmatch(words) for form in _SCORES)), None)


def _set_sides(found: MatText) -> None:
    """Give each cell its side, from where this file has its columns and whose name is over each."""
    games = found.games
    pairs = [
        (left.column, right.column)
        for game in games
        for left, right in zip(game.cells, game.cells[1:], strict=False)
        if left.line == right.line and left.kind in ACTIONS and right.kind in ACTIONS
    ]
    left, right = map(median, zip(*pairs, strict=True)) if pairs else _USUAL_COLUMNS
    found.names = names = next((game.names for game in games if game.names), None)
    for game in games:
        cells = game.cells
        for at, cell in enumerate(cells):
            if cell.column >= 0:
                second = at > 0 and cells[at - 1].line == cell.line
                on_the_right = second or cell.column >= left + (right - left) / 3 or _opens_alone(cells, at)
                cells[at] = cell._replace(side=Side.BLACK if on_the_right else Side.WHITE)
        if names and game.names == names[::-1] != names:
            game.names, game.cells = names, [cell._replace(side=cell.side.other) for cell in cells]
            game.scores = game.scores and ScoreLine(game.scores.line, game.scores.score[::-1])


def _opens_alone(cells: list[Cell], at: int) -> bool:
    """A first row with one throw, above a full row, is the right column's even if its spaces were lost."""
    if at or len(cells) < 3 or any(cell.kind not in ACTIONS for cell in cells[:2]):
        return False
    return cells[0].line != cells[1].line == cells[2].line
