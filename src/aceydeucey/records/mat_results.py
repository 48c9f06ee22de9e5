"""Who won a game of a `.mat` file: by its plays, else by `Resigns` or the next score line, else by `Wins`."""

from collections.abc import Iterator
from typing import NamedTuple

from aceydeucey.rules import Match, Side
from aceydeucey.text import say

from .mat_cells import Cell, resigned_for
from .mat_plays import finish_for, follow_cube
from .scoresheet import Scoresheet
from .source import Problem


class StatedResult(NamedTuple):
    winner: Side
    points: int


def settle(sheet: Scoresheet, cells: list[Cell], scored: StatedResult | None) -> list[Problem]:
    """End the game, and return what in it says otherwise. `scored` is what the next score line adds."""
    said = _results_in(cells)
    match, stake, problems = sheet.start.match, sheet.position.stake, []
    if sheet.plays_missing and not sheet.winner:
        stake, doubler = follow_cube(sheet.start, cells)
        if scored and doubler in (None, scored.winner) and _named_points(said, stake) == scored.points:
            sheet.award(*scored)  # two witnesses, against cube actions that could not be checked
        elif doubler:
            sheet.award(doubler, stake)
    if not sheet.winner:
        claims = [cell for cell in said if cell.kind == "wins"]
        if scored and claims and not _can_give(scored, stake, match):
            scored = None
        winner = scored.winner if scored else _named_winner(said, match)
        if not winner:
            return [Problem(cell.line, say("records.mat.who_resigned")) for cell in said]
        points = scored.points if scored else _named_points(said, stake)
        finish_for(sheet, winner, points, (said or cells or [Cell("wins", 0, 0)])[0].line)
        if not sheet.winner:
            sheet.award(winner, _resigned_points(StatedResult(winner, points or stake), stake, match))
        problems += [
            Problem(cell.line, say("records.mat.resigner_wins", side=winner.label))
            for cell in said
            if cell.kind == "resigns" and cell.side is winner
        ]
    assert sheet.winner
    result = StatedResult(sheet.winner, sheet.game.points)
    if not match and stake == 1 and sheet.position.winner and _under_jacoby(result, said, scored):
        sheet.award(result.winner, 1)
    return [*problems, *_contradictions(said, result, sheet.game.points, stake, match)]


def _results_in(cells: list[Cell]) -> list[Cell]:
    """A resignation after which play goes on was declined."""
    last_play = max((cell.line for cell in cells if cell.kind == "throw" and cell.text), default=0)
    return [
        cell
        for cell in cells
        if cell.kind in ("wins", "loses") or (cell.kind in ("resigns", "resigned") and cell.line >= last_play)
    ]


def _named_winner(said: list[Cell], match: Match | None) -> Side | None:
    for kind in "resigns", "wins", "loses":
        for cell in said:
            if cell.kind == kind == "wins":
                if match and cell.number and "match" in cell.text:
                    could_win = [side for side in Side if match.needs(side) <= cell.number]
                    return could_win[0] if len(could_win) == 1 else cell.side
                return cell.side
            if cell.kind == kind:
                return cell.side.other
    return None


def _named_points(said: list[Cell], stake: int) -> int | None:
    ordered = sorted(said, key=lambda cell: cell.kind != "wins")
    return next(filter(None, (_points_in(cell, stake) for cell in ordered)), None)


def _points_in(cell: Cell, stake: int) -> int | None:
    if cell.number is None:
        score = resigned_for(cell)
        return score and score * stake
    return cell.number


def _can_give(result: StatedResult, stake: int, match: Match | None) -> bool:
    """A resignation gives 1, 2 or 3 times the cube, and a forfeit the rest of the match."""
    winner, points = result
    if points in (stake, 2 * stake, 3 * stake):
        return True
    return match is not None and points in (match.needs(winner), match.length)


def _resigned_points(result: StatedResult, stake: int, match: Match | None) -> int:
    """Return the nearest that a resignation can give, since some sites write only the points needed."""
    if result.points > 3 * stake and _can_give(result, stake, match):
        return result.points
    return stake * min(-(-result.points // stake), 3)


def _under_jacoby(result: StatedResult, said: list[Cell], scored: StatedResult | None) -> bool:
    """In money play a gammon often counts as 1 while the cube is unturned."""
    return result.points > 1 and (scored == (result.winner, 1) if scored else _named_points(said, 1) == 1)


def _contradictions(
    said: list[Cell], result: StatedResult, counted: int, stake: int, match: Match | None
) -> Iterator[Problem]:
    winner, points = result
    needed = match.needs(winner) if match else None
    for cell in said:
        named = _points_in(cell, stake)
        before_the_cube = cell.kind == "resigns" and cell.number and cell.number * stake == points
        capped = named and needed and needed <= min(named, points) and named <= max(points, 3 * stake)
        if named not in (None, points, counted) and not (before_the_cube or capped):
            reason = say("records.mat.wrong_points", side=winner.label, points=counted, named=named)
            yield Problem(cell.line, reason)
            return
        if cell.kind == "wins" and "match" in cell.text and (needed is None or points < needed):
            why = (
                say("records.mat.needed", side=winner.label, needed=needed)
                if needed
                else say("records.mat.no_length")
            )
            yield Problem(cell.line, say("records.mat.match_not_won", why=why))
            return
