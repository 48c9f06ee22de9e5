"""What makes a position impossible."""

from collections.abc import Iterator

from .board import BAR, CHECKERS, HOME, OFF, RESERVE, Side, opposite
from .stage import StageKind
from .stakes import LARGEST_CUBE, LONGEST_MATCH, Match
from .state import GameState
from .wording import phrase


def faults(position: GameState) -> Iterator[str]:
    for part in _checkers, _stage, _match, _cube:
        yield from part(position)


def _checkers(position: GameState) -> Iterator[str]:
    for side in Side:
        checkers = position.checkers(side)
        if (count := sum(checkers)) != CHECKERS:
            yield phrase(
                "impossible.checkers" if count < 100 else "impossible.too_many", side=side.label, count=count
            )
        if checkers[RESERVE] and not position.rules.acey_deucey:
            yield phrase("impossible.reserve", preset=position.rules.preset)
    for point in range(1, BAR):
        if position.white[point] and position.black[opposite(point)]:
            yield phrase("impossible.shared_point", point=point, opposite=opposite(point))
    if all(side[BAR] and all(side[point] > 1 for point in HOME) for side in (position.white, position.black)):
        yield phrase("impossible.deadlock")


def _stage(position: GameState) -> Iterator[str]:
    kind, rules = position.stage.kind, position.rules
    for side in Side:
        all_off = position.checkers(side)[OFF] == CHECKERS
        has_won = kind is StageKind.WON and side is position.turn
        if has_won and not all_off:
            yield phrase("impossible.not_won", side=side.label, checkers=CHECKERS)
        if all_off and not has_won:
            yield phrase("impossible.all_off", side=side.label, turn=side)
    if kind in (StageKind.NAME, StageKind.NAMED) and not rules.acey_deucey:
        yield phrase("impossible.naming", preset=rules.preset)
    if kind is StageKind.COMPLEMENT and not rules.complements:
        yield phrase("impossible.complement", preset=rules.preset)
    if kind in (StageKind.DOUBLED, StageKind.DROPPED) and (reason := position.against_cube()):
        yield phrase("impossible.doubled", side=position.turn.label, reason=reason)


def _match(position: GameState) -> Iterator[str]:
    if position.match and (reason := against_match(position.match)):
        yield reason


def against_match(match: Match) -> str | None:
    if match.length < 1:
        return phrase("impossible.short_match")
    if match.length > LONGEST_MATCH:
        return phrase("impossible.long_match", most=LONGEST_MATCH)
    if min(match.score) < 0:
        return phrase("impossible.negative_score")
    if match.winner:
        return phrase("impossible.match_over", side=match.winner.label, length=match.length)
    if match.crawford and 1 not in map(match.needs, Side):
        return phrase("impossible.crawford")
    return None


def _cube(position: GameState) -> Iterator[str]:
    if not (cube := position.cube):
        return
    if not position.rules.cube_allowed:
        yield phrase("impossible.cubeless", rules=position.rules)
    if cube.value > LARGEST_CUBE:
        yield phrase("cube.limit", most=LARGEST_CUBE)
    if cube.value < 1 or cube.value.bit_count() != 1:
        yield phrase("impossible.cube_value", value=cube.value)
    if cube.value == 1 and cube.owner:
        yield phrase("impossible.cube_owned")
    if cube.value > 1 and not cube.owner:
        yield phrase("impossible.cube_centred", value=cube.value)
    if cube.value > 1 and position.match and position.match.crawford:
        yield phrase("impossible.crawford_cube")
