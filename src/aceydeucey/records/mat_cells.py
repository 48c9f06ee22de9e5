"""One row of a `.mat` file, cut into its cells: throws, cube actions and results."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from aceydeucey.rules import Side
from aceydeucey.rules.typed import tidy

from .scoresheet import RESIGNED_FOR

Kind = Literal["throw", "double", "take", "drop", "beaver", "resigns", "resigned", "wins", "loses", "board"]
ACTIONS = ("throw", "double", "take", "drop", "beaver")


class Cell(NamedTuple):
    """`number` is the cube's value, the points, or what is resigned before the cube.

    `text` is a throw's moves, a set board, or what follows a result's number.
    """

    kind: Kind
    line: int
    column: int
    side: Side = Side.WHITE
    dice: str = ""
    text: str = ""
    number: int | None = None


_TO = r" ?(?:[=-]*>|=|to)? ?(?P<number>[0-9]{1,12})?"
_POINTS = r"(?: (?P<number>[0-9]{1,12}) ?(?:points?|pts?)?)?\b(?P<text>[^0-9]*(?:[0-9]+ ?[-:] ?[0-9]+\W*)?)"
_WORDS: dict[Kind, tuple[str, str]] = {
    "double": ("(?:re-?)?doubles?", _TO),
    "take": ("takes?|accepts?", _TO),
    "drop": ("drops?|pass(?:es)?|rejects?|refuses?|declines?", ""),
    "beaver": ("beavers?|racc?oons?|otters?", _TO),
    "resigns": ("resigns?|concedes?|forfeits?", _POINTS),
    "resigned": ("resigned", _POINTS),  # sites put this in either column
    "wins": ("wins?", _POINTS),
    "loses": ("loss(?:es)?|loses", _POINTS),
}
_FORMS = {kind: re.compile(rf"(?:{words}){rest}[ .!?]*") for kind, (words, rest) in _WORDS.items()}
_LONGEST_WORDS = 80
_DICE = r"[0-9?]-?[0-9?] ?:|[1-6]{2}(?= +(?:bar|[0-9]+)/)"
_ROW_NUMBER = r"[0-9]+\)"
_ANY_WORD = "|".join(words for words, _ in _WORDS.values())
_START = re.compile(rf"(?<![^\s)*])(?:(?P<row>{_ROW_NUMBER})|{_DICE}|(?:{_ANY_WORD})\b)", re.IGNORECASE)
_THROW = re.compile(rf"(?P<dice>{_DICE}) ?(?P<moves>.*)")
_BOARD_AFTER = re.compile(
    r"illegal (?:play|move)\s*+\([^;]*+(?:;[^;]*+){30,38};[^;)]*+;?\s*+\)", re.IGNORECASE
)
_NO_MOVE = re.compile(
    r"\b(?:(?:can ?not|can.?t|unable to) (?:move|enter|play)|no (?:moves?|play|entry)|fans?|dances?"
    r"|(?:closed|shut) ?out)\b",
    re.IGNORECASE,
)
_NOT_MOVES = re.compile(r"[?!]+|\b0/0\b|\([a-z][^)]*\)|^[-. ]+$")
NUMBERED = re.compile(r"\s*+[0-9]++(?:\)|\.(?!\S))")


def read_cells(line: str, number: int, after_double: bool) -> tuple[list[Cell], list[str]]:
    """Return a row's cells, and the parts of it that are none. Their sides are still to be set."""
    line = _NO_MOVE.sub(lambda words: " " * len(words[0]), line.expandtabs())
    masked = _BOARD_AFTER.sub(lambda board: "x" * len(board[0]), line)
    masked = re.split("[;#]", masked)[0]
    starts = list(_starts(masked, after_double))
    cells, unread = [], []
    for start, end in zip([0, *starts], [*starts, len(masked)], strict=True):
        text = tidy(line[start:end])
        if row := NUMBERED.match(text):
            text = text[row.end() :].strip()
        if cell := _cell(text, number, start):
            cells.append(cell)
        elif any(map(str.isalnum, text)):
            unread.append(text)
    return cells, unread


def _starts(line: str, after_double: bool) -> Iterator[int]:
    """`Pass` answers a double. Otherwise it belongs to a throw's moves, for a die that cannot be played."""
    for found in _START.finditer(line):
        word = found[0].lower()
        if word != "pass" or after_double:
            yield found.start()
        if not found["row"]:
            after_double = "double" in word


def _cell(text: str, line: int, column: int) -> Cell | None:
    if throw := _THROW.fullmatch(text):
        moves = throw["moves"]
        if not moves.startswith("illegal"):
            moves = re.sub(r"/o\b", "/off", re.sub(r"\bb/", "bar/", _NOT_MOVES.sub(" ", moves))).strip()
        return Cell("throw", line, column, dice=re.sub("[-: ]", "", throw["dice"]), text=moves)
    if len(text) > _LONGEST_WORDS:
        return None
    for kind, form in _FORMS.items():
        if found := form.fullmatch(text):
            parts = found.groupdict()
            number = int(parts["number"]) if parts.get("number") else None
            return Cell(kind, line, column, text=parts.get("text") or "", number=number)
    return None


def resigned_for(cell: Cell) -> int | None:
    """Return what a resignation's words give before the cube."""
    return next(
        (RESIGNED_FOR[word] for word in re.findall("[a-z]+", cell.text) if word in RESIGNED_FOR), None
    )
