"""Reading `.mat`, the two-column text that backgammon programs export and that people transcribe."""

from dataclasses import replace

from aceydeucey.rules import Match, Position, Rules, Side
from aceydeucey.rules.stakes import add_points
from aceydeucey.text import say

from .game import Game
from .mat_plays import read_plays
from .mat_results import StatedResult, settle
from .mat_text import GameText, MatText, read_text
from .record import TERMS, Record
from .source import Problem, RecordError

_BACKGAMMON = Rules("backgammon")
_NAME_TAGS = ("player 1", "player 2")


def read_mat(text: str) -> Record:
    file = read_text(text)
    if not file.games:
        raise RecordError(say("records.mat.no_game"))
    reader = _Reader(file)
    for game, following in zip(file.games, [*file.games[1:], None], strict=True):
        if not reader.read(game, following):
            break
    names = file.names or [file.terms.get(tag) for tag in _NAME_TAGS]
    white, black = (name or side.label for name, side in zip(names, Side, strict=True))
    tags = [(name, value) for name, value in file.tags if name.lower() not in (*TERMS, *_NAME_TAGS)]
    if "jacoby" not in file.terms and any(game.awarded and game.position.winner for game in reader.games):
        tags.append(("Jacoby", "On"))
    return replace(Record.of(reader.games, white, black, tuple(tags)), problems=tuple(reader.problems))


class _Reader:
    def __init__(self, file: MatText) -> None:
        self.file = file
        self.games: list[Game] = []
        self.problems = list(file.problems)
        doubled = any(cell.kind == "double" for game in file.games for cell in game.cells)
        self.cube = doubled or file.terms.get("cubelimit", "").strip() != "1"
        first = file.games[0].scores
        self.score = first.score if first and not self._ends_match(first.score) else (0, 0)
        # Some programs keep no running score in single games.
        self.scores_kept = bool(file.length) or any(
            game.scores and any(game.scores.score) for game in file.games
        )

    def read(self, text: GameText, following: GameText | None) -> bool:
        """Add a game, and say whether the file can be read further."""
        if self._starts_another_record(text):
            self.problems.append(
                Problem(text.line, say("records.mat.another_match"), say("records.mat.rest_left_out"))
            )
            return False
        self._check_score(text)
        if self._ends_match(self.score):
            if text.cells:
                self.problems.append(
                    Problem(text.line, say("records.match_over"), say("records.mat.rest_left_out"))
                )
            return not text.cells
        if not text.cells and text.number is None and not following and self.games:
            return False  # a last score line, which gives only the final score
        start = Position.start(_BACKGAMMON, cube=self.cube, match=self._match(text))
        sheet, problems = read_plays(start, text.cells)
        self.problems += problems + settle(sheet, text.cells, self._scored(text, following))
        self.games.append(game := sheet.game)
        if game.winner:
            self.score = add_points(self.score, game.winner, game.points)
        return True

    def _starts_another_record(self, text: GameText) -> bool:
        afresh = self.games and text.number == 1 and text.scores and text.scores.score == (0, 0)
        return bool(afresh and (self.file.length or text.names != self.file.names))

    def _ends_match(self, score: tuple[int, int]) -> bool:
        return bool(self.file.length and max(score) >= self.file.length)

    def _check_score(self, text: GameText) -> None:
        """The players played to the score line, so a game is judged by it even where it does not follow."""
        if not text.scores or not self.scores_kept:
            return
        line, score = text.scores
        length = self.file.length
        if all(a == b or (length and min(a, b) >= length) for a, b in zip(score, self.score, strict=True)):
            return
        reason = say(
            "records.mat.wrong_score",
            first=self.score[0],
            second=self.score[1],
            stated_first=score[0],
            stated_second=score[1],
        )
        usable = not self._ends_match(score)
        effect = say("records.mat.goes_on") if usable and length else ""
        self.problems.append(Problem(line, reason, effect))
        if usable:
            self.score = score

    def _match(self, text: GameText) -> Match | None:
        """GNU Backgammon does not say when the Crawford rule is off: only a double in that game shows it."""
        if not self.file.length:
            return None
        match = Match(self.file.length, self.score)
        before = self.games[-1].start.match if self.games else None
        first_at_match_point = not before or min(map(before.needs, Side)) > 1
        if before and before.score == match.score:  # the game before was not finished
            first_at_match_point = before.crawford
        rule = self.file.terms.get("crawford", "").strip().lower()
        if rule in ("off", "no", "false", "0") or not first_at_match_point:
            return match
        if list(map(match.needs, Side)).count(1) != 1:
            return match
        double = next((cell for cell in text.cells if cell.kind == "double"), None)
        if double and rule and before:
            self.problems.append(Problem(double.line, say("records.mat.crawford")))
        return match._replace(crawford=not double)

    def _scored(self, text: GameText, following: GameText | None) -> StatedResult | None:
        """Return what the next score line gives for this game, unless games are missing between them."""
        if not following or not following.scores or self._starts_another_record(following):
            return None
        if text.number and following.number and following.number > text.number + 1:
            return None
        white, black = (after - now for after, now in zip(following.scores.score, self.score, strict=True))
        if min(white, black) != 0 or white == black:
            return None
        return StatedResult(Side.WHITE, white) if white else StatedResult(Side.BLACK, black)
