"""What makes a position impossible."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from .board import BAR, CHECKERS, HOME, OFF, RESERVE, Side, opposite
from .stage import StageKind
from .stakes import LARGEST_CUBE, LONGEST_MATCH, Match

if TYPE_CHECKING:
    from .position import Position

_CUBE_LIMIT = f"the cube goes no higher than {LARGEST_CUBE:,}"


def faults(position: "Position") -> Iterator[str]:
    for part in _checkers, _stage, _match, _cube:
        yield from part(position)


def _checkers(position: "Position") -> Iterator[str]:
    for side in Side:
        checkers = position.checkers(side)
        if (count := sum(checkers)) != CHECKERS:
            shown = count if count < 100 else "too many"
            yield f"{side.label} has {shown} checkers, and a side has {CHECKERS}"
        if checkers[RESERVE] and not position.rules.acey_deucey:
            yield f"there is no reserve in {position.rules.preset}: checkers start on the board"
    for point in range(1, BAR):
        if position.white[point] and position.black[opposite(point)]:
            yield f"both sides stand on one point: White's {point} is Black's {opposite(point)}"
    if all(side[BAR] and all(side[point] > 1 for point in HOME) for side in (position.white, position.black)):
        yield "both sides are on the bar against closed homes, so neither could ever move"


def _stage(position: "Position") -> Iterator[str]:
    kind, rules = position.stage.kind, position.rules
    for side in Side:
        all_off = position.checkers(side)[OFF] == CHECKERS
        has_won = kind is StageKind.WON and side is position.turn
        if has_won and not all_off:
            yield f"{side.label} has not won: not all {CHECKERS} checkers are borne off"
        if all_off and not has_won:
            yield f"{side.label} has borne off every checker, so the position must say {side}:won"
    if kind in (StageKind.NAME, StageKind.NAMED) and not rules.acey_deucey:
        yield f"no double is named in {rules.preset}"
    if kind is StageKind.COMPLEMENT and not rules.complements:
        yield f"there are no complements in {rules.preset}"
    if kind in (StageKind.DOUBLED, StageKind.DROPPED) and (reason := against_cube(position)):
        yield f"{position.turn.label} cannot have doubled: {reason}"


def _match(position: "Position") -> Iterator[str]:
    if position.match and (reason := against_match(position.match)):
        yield reason


def against_match(match: Match) -> str | None:
    if match.length < 1:
        return "a match is to at least 1 point"
    if match.length > LONGEST_MATCH:
        return f"a match is to at most {LONGEST_MATCH:,} points"
    if min(match.score) < 0:
        return "a score cannot be below 0"
    if match.winner:
        return f"the match is over: {match.winner.label} has reached {match.length}"
    if match.crawford and 1 not in map(match.needs, Side):
        return "the Crawford game comes only when a side is one point from the match"
    return None


def _cube(position: "Position") -> Iterator[str]:
    if not (cube := position.cube):
        return
    if not position.rules.cube_allowed:
        yield f"{position.rules} is played without the cube"
    if cube.value > LARGEST_CUBE:
        yield _CUBE_LIMIT
    if cube.value < 1 or cube.value.bit_count() != 1:
        yield f"the cube shows 1, 2, 4, 8 and so on, never {cube.value}"
    if cube.value == 1 and cube.owner:
        yield "a cube at 1 is centred, so nobody owns it"
    if cube.value > 1 and not cube.owner:
        yield f"a cube at {cube.value} has an owner: write cube={cube.value}w or cube={cube.value}b"
    if cube.value > 1 and position.match and position.match.crawford:
        yield "the cube cannot have been turned in the Crawford game"


def against_cube(position: "Position") -> str | None:
    """Return why the side whose turn it is has no use of the cube, whatever the stage."""
    if not position.cube:
        return "no cube is in use"
    if position.cube.value >= LARGEST_CUBE:
        return _CUBE_LIMIT
    if position.cube.owner is position.turn.other:
        return f"{position.turn.other.label} owns the cube"
    if position.match and position.match.crawford:
        return "there is no doubling in the Crawford game"
    if position.white == position.black == position.rules.starting_checkers:
        return "nobody may double before the game's first throw"
    return None
