"""The throws and cube actions of one game of a `.mat` file, as far as they can be trusted."""

from dataclasses import replace

from aceydeucey.rules import BAR, Cube, IllegalPlayError, Position, RuleError, Side, StageKind
from aceydeucey.rules.stage import DOUBLED, ROLL
from aceydeucey.rules.stakes import LARGEST_CUBE
from aceydeucey.text import say

from .mat_boards import after_faulty_play, set_board
from .mat_cells import ACTIONS, Cell
from .scoresheet import Scoresheet
from .source import Problem


def read_plays(start: Position, cells: list[Cell]) -> tuple[Scoresheet, list[Problem]]:
    """Play a game through. After a faulty play the rest is kept only if all of it follows from that play."""
    reader = _Reader(start)
    cells = [cell for cell in cells if cell.kind == "board" or (cell.kind in ACTIONS and not _is_empty(cell))]
    moved = [at for at, cell in enumerate(cells) if cell.kind != "throw" or cell.text]
    for at, cell in enumerate(cells):
        if not reader.read(cell, at_the_end=not moved or at > moved[-1]):
            break
    return reader.sheet, reader.problems


def _is_empty(cell: Cell) -> bool:
    """Sites write `00:` for a player who did not throw."""
    return cell.dice in ("00", "??") and not cell.text


class _Reader:
    def __init__(self, start: Position) -> None:
        self.sheet = Scoresheet(start)
        self.problems: list[Problem] = []
        self.beavered = False
        self.doubt: tuple[int, int] | None = None  # how many lines and problems precede a faulty play

    def read(self, cell: Cell, at_the_end: bool) -> bool:
        """Take a cell, and say whether the game can be read further."""
        sheet = self.sheet
        if at_the_end and (sheet.winner or sheet.position.stage.in_chain):
            return False
        try:
            if cell.kind == "throw":
                self._throw(cell, at_the_end)
            elif cell.kind == "board":
                self._board(cell)
            else:
                return self._cube(cell)
        except RuleError as error:
            return self._fault(cell, str(error))
        return True

    def _throw(self, cell: Cell, at_the_end: bool) -> None:
        sheet, side = self.sheet, cell.side
        self.beavered = False
        if sheet.position.stage == DOUBLED and side is sheet.position.turn:
            sheet.enter(side.other, "take", cell.line)
        position = sheet.position_for(side)
        if position.stage == ROLL and position.turn is not side and position.checkers(side.other)[BAR]:
            self._doubt(
                cell, say("records.mat.no_throw", side=side.other.label), replace(position, turn=side)
            )
            position = sheet.position
        if position.stage == ROLL and position.turn is side:
            if not cell.dice.isdigit():
                raise IllegalPlayError(say("records.mat.no_dice"))
            if cell.text.startswith("illegal"):
                raise IllegalPlayError(say("records.mat.illegal"))
            if not (cell.text or at_the_end) and any(position.throw(*map(int, cell.dice)).mover.steps()):
                raise IllegalPlayError(say("records.mat.no_play", side=side.label, dice=cell.dice))
        sheet.enter(side, f"{cell.dice}: {cell.text}", cell.line)

    def _cube(self, cell: Cell) -> bool:
        sheet, position = self.sheet, self.sheet.position
        if cell.kind == "beaver" and (position.stage == DOUBLED or self.beavered):
            owner = position.to_act if position.stage == DOUBLED else position.turn.other
            offered = position.stake * (2 if self.beavered else 4)
            sheet.skip_to(replace(position, stage=ROLL, cube=Cube(offered, owner)).checked())
            self.beavered = True
            effect = say("records.mat.not_judged", offered=offered)
            self.problems.append(Problem(cell.line, say("records.mat.beavers"), effect))
        elif cell.kind == "beaver":
            raise IllegalPlayError(say("records.mat.no_double"))
        elif self.beavered and cell.kind != "double":
            if cell.kind == "drop":
                sheet.cut(len(sheet.lines))
            return cell.kind == "take"
        elif cell.kind == "double":
            sheet.enter(cell.side, "double", cell.line)
            offered = 2 * position.stake
        else:  # Only one side can answer, so the column does not matter.
            sheet.enter(position.to_act, cell.kind, cell.line)
            offered = sheet.position.stake
        if cell.number not in (None, offered):
            self.problems.append(
                Problem(cell.line, say("records.mat.wrong_cube", offered=offered, number=cell.number))
            )
        return True

    def _board(self, cell: Cell) -> None:
        sheet = self.sheet
        position = set_board(sheet.position, cell.text)
        if not sheet.begun:
            sheet.start = sheet.position = position
        elif (position.white, position.black) != (sheet.position.white, sheet.position.black):
            self._doubt(cell, say("records.mat.wrong_position"), position)

    def _doubt(self, cell: Cell, reason: str, position: Position) -> None:
        self.doubt = self.doubt or (len(self.sheet.lines), len(self.problems))
        self.problems.append(Problem(cell.line, reason, say("records.mat.play_left_out")))
        self.sheet.skip_to(position)

    def _fault(self, cell: Cell, reason: str) -> bool:
        sheet = self.sheet
        if sheet.winner and not self.doubt:
            self.problems.append(Problem(cell.line, reason, say("records.mat.after_end")))
            return False
        position = sheet.position_for(cell.side)
        in_turn = cell.kind == "throw" and position.stage == ROLL and position.turn is cell.side
        declared = cell.text.startswith("illegal")
        if in_turn and (declared or not self.doubt):
            after = after_faulty_play(position, cell.side, cell.text) or _only_result(position, cell)
            if after:
                self._doubt(cell, reason, after)
                return True
        if self.doubt:
            kept, first = self.doubt
            self.problems[first:] = [self.problems[first]._replace(effect=say("records.plays_left_out"))]
        else:
            kept = len(sheet.lines)
            self.problems.append(Problem(cell.line, reason, say("records.plays_left_out")))
        sheet.cut(kept)
        return False


def _only_result(position: Position, cell: Cell) -> Position | None:
    """Return where a throw leads, if it is unwritten and there is one way to play it."""
    if cell.text or not set(cell.dice) <= set("123456"):
        return None
    thrown = position.throw(*map(int, cell.dice))
    first, *others = thrown.plays()
    after = thrown.apply(first)
    return None if others or after.winner else after


def finish_for(sheet: Scoresheet, winner: Side, points: int | None, line: int) -> None:
    """Add the last action where the result makes it plain: the last checkers off, or a drop."""
    position = sheet.position
    if position.turn is not winner or (sheet.lines and sheet.lines[-1].end != position):
        return
    if position.stage == DOUBLED and points in (None, position.stake):
        sheet.enter(winner.other, "drop", line)
    elif position.stage.kind is StageKind.THROWN:
        for play in position.plays():
            if (end := position.apply(play)).winner and points in (None, end.points):
                sheet.lines[-1], sheet.position = sheet.lines[-1]._replace(plays=(play,), end=end), end
                return


def follow_cube(start: Position, cells: list[Cell]) -> tuple[int, Side | None]:
    """Return the stake at the end and who won by a drop, from the cube's words alone."""
    stake, doubler = start.stake, None
    for cell in cells:
        if doubler and cell.kind == "drop":
            return stake, doubler
        if doubler and cell.kind in ("take", "beaver", "throw") and not _is_empty(cell):
            stake, doubler = min(2 * stake, LARGEST_CUBE), None
        if cell.kind in ("double", "beaver"):
            doubler = cell.side
    return stake, None
