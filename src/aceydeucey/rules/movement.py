"""How one checker moves, and which steps can begin a legal play."""

from collections.abc import Iterable, Iterator
from functools import reduce
from typing import NamedTuple

from .board import BAR, CHECKERS, HOME, OFF, RESERVE, Checkers, all_home, opposite, pips_from
from .play import Step
from .ruleset import Rules

_FARTHEST_FIRST = (RESERVE, *range(24, 0, -1))


class Mover(NamedTuple):
    """The board as the side on the move sees it, with the dice that it has left, high first."""

    mine: Checkers
    theirs: Checkers
    dice: tuple[int, ...]
    rules: Rules

    @property
    def has_won(self) -> bool:
        return self.mine[OFF] == CHECKERS

    def holds(self, point: int) -> bool:
        """Say whether the other side holds one of the mover's points."""
        return self.theirs[opposite(point)] > 1

    def step(self, source: int, die: int) -> Step | None:
        """Return the step that a die makes from a place, if the board allows it."""
        mine = self.mine
        if not mine[source] or (mine[BAR] and source != BAR):
            return None
        target = pips_from(source) - die
        if target > OFF:
            opposing = self.theirs[opposite(target)]
            if opposing > 1 or (source in HOME and self.rules.frozen_home and all_home(mine)):
                return None
            return Step(source, target, die, opposing == 1)
        if not all_home(mine) or (target < OFF and (self.rules.exact_bearoff or any(mine[source + 1 :]))):
            return None
        return Step(source, OFF, die)

    def steps(self) -> Iterator[Step]:
        """Yield the steps that the board allows, whether or not they waste a die."""
        mine, dice = self.mine, dict.fromkeys(self.dice)
        if not dice:
            return
        for source in (BAR,) if mine[BAR] else _FARTHEST_FIRST:
            if mine[source]:
                for die in dice:
                    if step := self.step(source, die):
                        yield step

    def after(self, step: Step) -> "Mover":
        mine, theirs = _moved(self.mine, step.source, step.target), self.theirs
        if step.hit:
            theirs = _moved(theirs, opposite(step.target), BAR)
        dice = self.dice[1:] if step.die == self.dice[0] else self.dice[:1]
        return Mover(mine, theirs, dice, self.rules)

    def after_all(self, steps: Iterable[Step]) -> "Mover":
        return reduce(Mover.after, steps, self)

    def playable(self) -> int:
        """Return how many of the dice can be played. Bearing off the last checker counts as all."""
        if not self.dice or self.has_won:
            return len(self.dice)
        most = 0
        for step in self.steps():
            most = max(most, 1 + self.after(step).playable())
            if most == len(self.dice):
                break
        return most

    def wastes_a_die(self, step: Step) -> bool:
        rest = self.after(step).playable()
        return rest + 1 < len(self.dice) and rest + 1 < self.playable()

    def shuns_higher_die(self, step: Step) -> bool:
        """Say whether this plays the lower die when only one can be played, and the higher could be."""
        higher = self.dice[0]
        if step.die == higher or self.after(step).playable():
            return False
        return any(other.die == higher for other in self.steps())

    def allows(self, step: Step) -> bool:
        """Say whether one of `steps()` can begin a legal play of the dice."""
        return not self.wastes_a_die(step) and not self.shuns_higher_die(step)


def _moved(checkers: Checkers, source: int, target: int) -> Checkers:
    counts = list(checkers)
    counts[source] -= 1
    counts[target] += 1
    return tuple(counts)
