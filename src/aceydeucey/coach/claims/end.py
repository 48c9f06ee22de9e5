"""What can be seen and counted on the board at the end of a chain, by the side that played it."""

from collections.abc import Iterable
from functools import cache, cached_property
from itertools import groupby

from aceydeucey.coach.advice import Option
from aceydeucey.coach.shots import shots
from aceydeucey.rules import BAR, HOME, OFF, RESERVE, Checkers, Position, StageKind, opposite
from aceydeucey.rules.stage import FACES

POINTS = range(1, BAR)
FAR_HOME = range(opposite(HOME[-1]), BAR)
LEAST_WALL = 3


class Army:
    """One side's checkers, in its own numbering. `at` counts the reserve with the bar: both enter alike."""

    def __init__(self, checkers: Checkers, opposing: Checkers) -> None:
        self.checkers = checkers
        self.at = {place: checkers[place] for place in POINTS if checkers[place]}
        if waiting := checkers[BAR] + checkers[RESERVE]:
            self.at[BAR] = waiting
        self.last = max(self.at, default=0)
        self.points = {point for point in POINTS if checkers[point] > 1}
        self.outside = sum(checkers[HOME.stop :])
        self.pips = sum(place * count for place, count in self.at.items())
        self.blocks = {opposite(point) for point in POINTS if opposing[point] > 1}
        self.targets = {opposite(point) for point in POINTS if opposing[point] == 1}
        self._blocked = sum(1 << point for point in self.blocks)

    def beyond(self, point: int) -> int:
        """How many checkers have further to go than this point."""
        return sum(self.checkers[point + 1 :])

    def places(self, lowest: int, highest: int = RESERVE) -> list[int]:
        return [place for place in range(highest, lowest - 1, -1) if self.checkers[place]]

    @cached_property
    def spares(self) -> dict[int, int]:
        """The checkers that can leave their place without giving up a point."""
        at = self.at.items()
        return {place: n - 2 if n > 2 and place < BAR else n for place, n in at if n != 2 or place == BAR}

    def blocked_numbers(self, place: int) -> list[int]:
        return [die for die in FACES if place - die in self.blocks]

    def hindrance(self, place: int) -> float:
        """The share of throws that do not take a checker past the blocks of the next twelve points."""
        return _hindrance((self._blocked << 12 >> place) & 0xFFF)

    @cached_property
    def wall(self) -> list[int]:
        """The longest row of opposing points that one of these checkers has still to pass, lowest first."""
        runs = groupby(range(1, self.last), self.blocks.__contains__)
        return max((list(run) for held, run in runs if held), key=len, default=[])

    @cached_property
    def trapped(self) -> dict[int, int]:
        """The checkers behind the wall, by place."""
        if len(self.wall) < LEAST_WALL:
            return {}
        return {place: count for place, count in self.at.items() if place > self.wall[-1]}


@cache
def _hindrance(ahead: int) -> float:
    """Bit 12 - n of `ahead` is set if the point n pips on is blocked."""
    blocked = {pips for pips in range(1, 13) if ahead >> (12 - pips) & 1}
    free = sum(
        first + second not in blocked
        and not {first, second} <= blocked
        and sum(pips > first + second for pips in blocked) < 2
        for first in FACES
        for second in FACES
    )
    return 1 - free / 36


class End:
    """Every place is in the numbering of the side that played, except inside `theirs`.

    Steps that were on the board before the option was asked for are not its doing.
    """

    def __init__(self, option: Option) -> None:
        self.option, self.position, side = option, option.end, option.side
        self.rules = self.position.rules
        own, opposing = self.position.checkers(side), self.position.checkers(side.other)
        self.mine, self.theirs = Army(own, opposing), Army(opposing, own)
        self.before = option.start.mover.after_all(option.made).mine
        self.hits = sorted(
            (step.target for step in option.steps[len(option.made) :] if step.hit), reverse=True
        )
        self.again = self.position.turn is side and self.position.stage.kind is StageKind.ROLL
        self.in_contact = self.mine.last + self.theirs.last > BAR
        self.ahead = range(opposite(self.theirs.last) + 1, BAR)
        self.in_the_way = self.mine.points.intersection(self.ahead)
        self.blots = [point for point in self.ahead if own[point] == 1]
        self.lead = self.theirs.pips - self.mine.pips

    @cached_property
    def shots(self) -> int:
        """A side that throws again leaves none yet."""
        return shots(self.position) if self.blots and not self.again and not self.position.winner else 0

    def is_frozen(self, army: Army) -> bool:
        return self.rules.frozen_home and not army.outside

    @property
    def faces_gammon(self) -> bool:
        """Whether the opponent is home or bearing off, with none of these checkers off."""
        closing = not self.theirs.outside or self.theirs.checkers[OFF] > 0
        return self.rules.scoring == "gammons" and closing and not self.mine.checkers[OFF]

    @cached_property
    def before_complement(self) -> Position | None:
        """The position in which its complement began, if that is a later stage of the option."""
        if len(self.option.plays) < 2:
            return None
        position = self.option.stages()[-1][0]
        return position if position.stage.kind is StageKind.COMPLEMENT else None


def chance_to_hit(shooters: Iterable[int], target: int) -> tuple[float, float]:
    """Roughly, and heedless of blocks: the chance with one die, and the further chance with several."""
    distances = [place - target for place in shooters if 0 < place - target <= 12]
    numbers = sum(distance in FACES for distance in distances)
    direct = numbers * (12 - numbers) / 36
    combined = 0.06 * numbers + sum(13 - distance for distance in distances if distance > 6) / 45
    return direct, (1 - direct) * min(combined, 0.5)
