"""Reading the native record."""

import re
from dataclasses import replace

from aceydeucey.rules import NotationError, Position, RuleError, Rules, Side, StageKind, quoted
from aceydeucey.rules.position_text import read_fields
from aceydeucey.rules.stakes import LARGEST_CUBE
from aceydeucey.rules.typed import tidy
from aceydeucey.text import say

from .record import AWARDED, FORMAT, TERMS, Record
from .scoresheet import RESIGNED_FOR, Scoresheet
from .source import Problem, RecordError, blaming, numbered_lines
from .tags import read_tag

THROW = re.compile(r"[wb]\s++[0-9]-?[0-9]\s*+(?::|$)", re.IGNORECASE)

_ACTION = re.compile(r"(?:white|black|w|b)[ :]*(?=[0-9]|(?:double|take|drop|resign)s?\b|pass)")
_DOUBLES_TO = re.compile(r"doubles? to ([0-9]+)")
_GAME = re.compile(r"game ?[0-9]+[:.]?")
_POSITION = re.compile(r"position[ :]+(.*:.*)", re.IGNORECASE)  # an ID keeps its case
_RESIGNS = re.compile(rf"resigns?(?: ([0-9]{{1,9}})| (?:a )?({'|'.join(RESIGNED_FOR)})(?: game)?)?")
_POINTS = re.compile(r"[1-9][0-9]{0,8}")
_TERM = re.compile(rf"\[ ?({'|'.join(TERMS)})\b")
_ANSWERS = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}


def read_native(text: str) -> Record:
    reader = _Reader()
    for number, line in numbered_lines(text):
        reader.read(line.strip(), number)
    if not reader.begun:
        raise RecordError(say("records.native.no_game"))
    games = tuple(sheet.game for sheet in reader.sheets)
    return replace(reader.record, games=games, tags=tuple(reader.tags), problems=tuple(reader.problems))


class _Reader:
    def __init__(self) -> None:
        self.record = Record()
        self.given: set[str] = set()
        self.tags: list[tuple[str, str]] = []
        self.sheets: list[Scoresheet] = []
        self.problems: list[Problem] = []
        self.position_text = ""
        self.match_is_over = False
        self.stake_since_cut: int | None = None

    @property
    def begun(self) -> bool:
        """Whether the title, which is any text above the first tag or game, is behind us."""
        return bool(self.given or self.tags or self.sheets)

    def read(self, line: str, number: int) -> None:
        words = " ".join(line.partition("#")[0].lower().split())
        if tag := read_tag(line):
            with blaming(number):
                self._tag(*tag)
        elif _TERM.match(words):
            raise RecordError(say("records.native.bad_tag", line=quoted(line)), number)
        elif self.match_is_over:
            return
        elif _GAME.fullmatch(words):
            self._new_game(number)
        elif position := _POSITION.fullmatch(" ".join(line.partition("#")[0].split())[:2000]):
            try:
                self._set_up(position[1])
            except RuleError as error:
                self._cut(error, number)
        elif (action := _ACTION.match(words)) and (self.begun or THROW.match(words) or "/" in words):
            try:
                self._act(Side(words[0]), tidy(words[action.end() :]), number)
            except RuleError as error:
                self._cut(error, number)
        elif words and self.begun:
            reason = say("records.native.bad_line", line=quoted(line))
            self.problems.append(Problem(number, reason))

    def _cut(self, error: RuleError, number: int) -> None:
        """Note a problem. Later plays cannot be checked, but a drop or resignation still ends the game."""
        sheet, effect = self._sheet(), ""
        if not sheet.winner and self.stake_since_cut is None:
            sheet.plays_missing, self.stake_since_cut, effect = (
                True,
                sheet.position.stake,
                say("records.plays_left_out"),
            )
        if isinstance(error, RecordError):
            self.problems.append(Problem(error.line or number, error.reason, effect))
        else:
            self.problems.append(Problem(number, str(error), effect))

    def _tag(self, name: str, value: str) -> None:
        key = name.lower()
        if key not in TERMS:
            if self.match_is_over:
                return
            if key == AWARDED.lower() and self.sheets and _POINTS.fullmatch(value):
                self.sheets[-1].awarded = int(value)
            else:
                (self.sheets[-1].tags if self.sheets else self.tags).append((name, value))
            return
        record = _with_term(self.record, key, value)
        in_play = len(self.sheets) > 1 or any(sheet.begun for sheet in self.sheets)
        a_new_name = key in ("white", "black") and key not in self.given and record.white != record.black
        if record != self.record and in_play and not a_new_name:
            raise NotationError(say("records.native.contradiction", tag=key.title()))
        if record != self.record and key in self.given:
            raise NotationError(say("records.native.tag_twice", tag=key.title()))
        self.record = record
        self.given.add(key)
        if not in_play:
            start = self._first_start()
            for sheet in self.sheets:
                sheet.start, sheet.position, sheet.set_up = start, start, False
            if self.position_text:
                self._set_up(self.position_text)

    def _first_start(self) -> Position:
        return Position.start(self.record.rules, cube=self.record.cube, match=self.record.match)

    def _new_game(self, number: int) -> None:
        self.stake_since_cut = None
        if start := self.sheets[-1].game.next_start() if self.sheets else self._first_start():
            self.sheets.append(Scoresheet(start))
        else:
            self.match_is_over = True
            self.problems.append(
                Problem(number, say("records.match_over"), say("records.native.rest_left_out"))
            )

    def _sheet(self) -> Scoresheet:
        if not self.sheets:
            self.sheets.append(Scoresheet(self._first_start()))
        return self.sheets[-1]

    def _set_up(self, text: str) -> None:
        """Start from a set position. It takes from the tags what it leaves out, and the other way round."""
        sheet = self._sheet()
        if sheet.set_up or sheet.begun:
            raise NotationError(say("records.native.two_positions"))
        usual = sheet.start
        start = replace(usual, **read_fields(text)).checked()
        terms = Record.of([Scoresheet(start).game])
        first = len(self.sheets) == 1
        for key in "rules", "match", "cube":
            if getattr(terms, key) != getattr(self.record, key) and (key in self.given or not first):
                raise RuleError(say("records.native.position_disagrees", key=key))
        if not first and usual.match and start.match and usual.match.score != start.match.score:
            white, black = usual.match.score
            raise RuleError(say("records.native.wrong_score", white=white, black=black))
        self.record = replace(self.record, rules=terms.rules, match=terms.match, cube=terms.cube)
        sheet.start, sheet.position, sheet.set_up, self.position_text = start, start, True, text

    def _act(self, side: Side, text: str, number: int) -> None:
        sheet, resigns = self._sheet(), _RESIGNS.fullmatch(text)
        if self.stake_since_cut and not sheet.winner:
            stake = self.stake_since_cut
            if resigns:
                score = _resigned_for(resigns, sheet.start.rules)
                sheet.award(side.other, sheet.start.resignation_points(score) // sheet.start.stake * stake)
            elif sheet.start.cube and text in ("drop", "drops", "pass", "passes"):
                sheet.award(side.other, stake)
            elif sheet.start.cube and text in ("take", "takes"):
                self.stake_since_cut = min(2 * stake, LARGEST_CUBE)
        elif resigns:
            sheet.resign(side, _resigned_for(resigns, sheet.start.rules))
        elif doubles := _DOUBLES_TO.fullmatch(text):
            sheet.enter(side, "doubles", number)
            if int(doubles[1]) != (offered := 2 * sheet.position.stake):
                reason = say("records.native.wrong_double", stated=offered, doubles=quoted(doubles[1], 10))
                self.problems.append(Problem(number, reason))
        elif text in ("pass", "passes") and sheet.position.stage.kind is StageKind.DOUBLED:
            sheet.enter(side, "drops", number)
        else:
            sheet.enter(side, text, number)


def _resigned_for(resigns: re.Match[str], rules: Rules) -> int:
    number, word = resigns.groups()
    if word and rules.scoring == "per-checker":
        raise RuleError(say("records.native.resigns_for", rules=rules))
    return RESIGNED_FOR[word] if word else int(number or 1)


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
            raise NotationError(say("records.native.match_tag", value=quoted(value)))
        return replace(record, match=int(word) or None)
    if key == "cube":
        if word not in _ANSWERS:
            raise NotationError(say("records.native.cube_tag", value=quoted(value)))
        return replace(record, cube=_ANSWERS[word])
    if word != FORMAT:
        raise NotationError(say("records.native.format", value=quoted(value), format=FORMAT))
    return record
