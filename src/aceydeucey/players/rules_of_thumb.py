"""The heuristic: lead the race, make points in the other side's way, and leave few shots."""

from aceydeucey.rules import BAR, HOME, RESERVE, Play, Position, StageKind, all_home, opposite
from aceydeucey.rules.movement import Mover

from .race import pips_a_turn, race_chance, turns_to_finish

# Values are in pips.
_POINT = 2.0
_NEIGHBOURING_POINT = 2.0
_HOME_POINT = 6.0
_OPPONENT_ON_THE_BAR = 12.0
_TIME_ON_THE_BAR = 4.0
_WIN = 1000.0

# A checker that hits is often hit back, so a shot costs less than its face value.
_CAUTION = 0.6

_DOUBLING_CHANCE = 0.75
_DROPPING_CHANCE = 0.82


class Heuristic:
    """A player with no learning and no look-ahead. The same position always gets the same play."""

    name = "Heuristic"

    def __call__(self, position: Position) -> Play:
        if position.stage.kind is StageKind.NAME:
            return max(position.plays(), key=lambda play: _chain_value(position.apply(play)))
        mover = position.mover
        return max(position.plays(), key=lambda play: _value(mover.after_all(play.steps)))

    def doubles(self, position: Position) -> bool:
        if position.match and position.match.needs(position.turn) <= position.stake:
            return False
        if position.match and position.match.needs(position.turn.other) <= position.stake:
            return True
        return race_chance(position) >= _DOUBLING_CHANCE

    def takes(self, position: Position) -> bool:
        if position.match and position.match.needs(position.turn) <= position.stake:
            return True
        return race_chance(position) < _DROPPING_CHANCE


heuristic = Heuristic()


def _chain_value(position: Position) -> float:
    """Play a named double and its complement greedily, a die at a time, and value the end."""
    side = position.turn
    while True:
        mover, steps = position.mover, []
        while choices := list(filter(mover.allows, mover.steps())):
            steps.append(max(choices, key=lambda step: _value(mover.after(step))))
            mover = mover.after(steps[-1])
        position = position.apply(Play(tuple(steps)))
        if not position.stage.dice:
            return _value(mover) + (pips_a_turn(position.rules) if position.turn is side else 0)


def _value(mover: Mover) -> float:
    """Value the board for the side that has just moved."""
    if mover.has_won:
        return _WIN
    mine, theirs, _, rules = mover
    value = (turns_to_finish(theirs, rules) - turns_to_finish(mine, rules)) * pips_a_turn(rules)
    value += _OPPONENT_ON_THE_BAR * theirs[BAR]
    if rules.frozen_home and all_home(theirs):
        return value
    # Where the other side's checkers stand in our numbering. Those still to enter are at 0.
    attackers = [opposite(point) for point in range(1, BAR) if theirs[point]]
    if theirs[BAR] or theirs[RESERVE]:
        attackers.append(0)
    for point in range(min(attackers) + 1, BAR):
        if mine[point] > 1:
            value += _POINT + _HOME_POINT * (point in HOME) + _NEIGHBOURING_POINT * (mine[point - 1] > 1)
        elif mine[point]:
            value -= _CAUTION * _chance_of_a_hit(point, attackers) * (opposite(point) + _TIME_ON_THE_BAR)
    return value


def _chance_of_a_hit(point: int, attackers: list[int]) -> float:
    direct = sum(0 < point - attacker <= 6 for attacker in attackers)
    indirect = sum(6 < point - attacker <= 12 for attacker in attackers)
    return 1 - (1 - direct / 6) ** 2 * 0.92 ** (direct + indirect)
