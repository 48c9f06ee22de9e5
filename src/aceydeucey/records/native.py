"""Reading the native record."""

import re
from dataclasses import replace

from aceydeucey.rules import NotationError, Position, RuleError, Rules, Side, StageKind, quoted
from aceydeucey.rules.position_text import read_fields
from aceydeucey.rules.typed import tidy

from .record import FORMAT, TERMS, Record
from .scoresheet import Scoresheet, next_start
from .source import RecordError, blaming, numbered_lines
from .tags import read_tag

THROW = re.compile(r"[wb]\s++[0-9]-?[0-9]\s*+(?::|$)", re.IGNORECASE)

_ACTION = re.compile(r"(?:white|black|w|b)[ :]*(?=[0-9]|(?:double|take|drop|resign)s?\b|pass)")
_DOUBLES_TO = re.compile(r"doubles? to ([0-9]+)")
_GAME = re.compile(r"game ?[0-9]+[:.]?")
_POSITION = re.compile(r"position[ :]+(.*:.*)")
_RESIGNS = re.compile(r"resigns?(?: ([0-9]+))?")
_ANSWERS = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}


def read_native(text: str) -> Record:
    reader = _Reader()
    for number, line in numbered_lines(text):
        with blaming(number):
            reader.read(line.strip(), number)
    if not reader.begun:
        raise RecordError('this is not a game record: it has no tags and no "Game 1"')
    return replace(reader.record, games=tuple(sheet.game for sheet in reader.sheets))


class _Reader:
    def __init__(self) -> None:
        self.record = Record()
        self.given: set[str] = set()
        self.sheets: list[Scoresheet] = []

    @property
    def begun(self) -> bool:
        """Whether the title, which is any text above the first tag or game, is behind us."""
        return bool(self.given or self.record.tags or self.sheets)

    def read(self, line: str, number: int) -> None:
        if tag := read_tag(line):
            self._tag(*tag)
            return
        words = " ".join(line.partition("#")[0].lower().split())
        if _GAME.fullmatch(words):
            self._new_game()
        elif position := _POSITION.fullmatch(words[:2000]):
            self._set_up(position[1])
        elif (action := _ACTION.match(words)) and (self.begun or THROW.match(words) or "/" in words):
            self._act(Side(words[0]), tidy(words[action.end() :]), number)
        elif words and (self.begun or re.match(rf"\[ ?({'|'.join(TERMS)})\b", words)):
            raise NotationError(
                f'cannot read {quoted(line)}: a line is a tag like [White "Ada"], "Game 1", '
                'a throw like "W 52: res/20 res/23", or "W doubles", "takes", "drops" or "resigns 1"'
            )

    def _tag(self, name: str, value: str) -> None:
        key = name.lower()
        if self.sheets:
            self.sheets[-1].tag((name, value))
        elif key not in TERMS:
            self.record = replace(self.record, tags=(*self.record.tags, (name, value)))
        else:
            record = _with_term(self.record, key, value)
            if key in self.given and record != self.record:
                raise NotationError(f"the {key.title()} tag is given twice")
            self.record = record
            self.given.add(key)
            self._first_start()

    def _first_start(self) -> Position:
        return Position.start(self.record.rules, cube=self.record.cube, match=self.record.match)

    def _new_game(self) -> None:
        self.sheets.append(Scoresheet(next_start(self.sheets, self._first_start())))

    def _sheet(self) -> Scoresheet:
        if not self.sheets:
            self._new_game()
        return self.sheets[-1]

    def _set_up(self, text: str) -> None:
        """Start from a set position. It takes from the tags what it leaves out, and the other way round."""
        sheet = self._sheet()
        if sheet.set_up or sheet.game.lines or sheet.game.resignation:
            raise NotationError("a game has one Position line, before its first throw")
        usual = sheet.game.start
        start = replace(usual, **read_fields(text)).checked()
        terms = Record.of([replace(sheet.game, start=start)])
        first = len(self.sheets) == 1
        for key in "rules", "match", "cube":
            if getattr(terms, key) != getattr(self.record, key) and (key in self.given or not first):
                raise RuleError(f"this position and the record disagree on the {key}")
        if not first and usual.match and start.match and usual.match.score != start.match.score:
            raise RuleError("the score is {}-{}, and this position gives another".format(*usual.match.score))
        self.record = replace(self.record, rules=terms.rules, match=terms.match, cube=terms.cube)
        sheet.game, sheet.set_up = replace(sheet.game, start=start), True

    def _act(self, side: Side, text: str, number: int) -> None:
        sheet = self._sheet()
        if resigns := _RESIGNS.fullmatch(text):
            sheet.game = sheet.game.resign(side, int(resigns[1] or 1))
        elif doubles := _DOUBLES_TO.fullmatch(text):
            sheet.enter(side, "doubles", number)
            if int(doubles[1]) != (offered := 2 * sheet.game.position.stake):
                raise RuleError(f"this double is to {offered}, not {quoted(doubles[1], 10)}")
        elif text in ("pass", "passes") and sheet.game.position.stage.kind is StageKind.DOUBLED:
            sheet.enter(side, "drops", number)
        else:
            sheet.enter(side, text, number)


def _with_term(record: Record, key: str, value: str) -> Record:
    if key == "white":
        return replace(record, white=value)
    if key == "black":
        return replace(record, black=value)
    word = tidy(value)
    if key == "rules":
        return replace(record, rules=Rules.parse(word))
    if key == "match":
        if not re.fullmatch("[0-9]+", word):
            raise NotationError(f"the Match tag is a number of points, not {quoted(value)}")
        return replace(record, match=int(word) or None)
    if key == "cube":
        if word not in _ANSWERS:
            raise NotationError(f'the Cube tag is "yes" or "no", not {quoted(value)}')
        return replace(record, cube=_ANSWERS[word])
    if word != FORMAT:
        raise NotationError(f'the format is {quoted(value)}, and this version reads only "{FORMAT}"')
    return record
