"""Where a throw stands in its chain: `1 2 > name > 5 5 5 5 > 2 2 2 2 > throw again`."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from aceydeucey.rules import Rules, Stage, StageKind
from aceydeucey.rules.wording import in_words
from aceydeucey.table.line import PlayedStage, TableLine
from aceydeucey.text import Message


class ChainStage(NamedTuple):
    """One stage of the chain. Its `kind` is `roll` for the new throw.

    `dice` has one die for each move, or is empty while the double is not yet named. `reason` says why
    a stage was lost, or why one that is `over` has dice that were not `used`.
    """

    kind: StageKind
    state: Literal["over", "now", "ahead", "lost"]
    dice: tuple[int, ...] = ()
    used: tuple[bool, ...] = ()
    reason: Message | None = None

    @property
    def left(self) -> list[int]:
        return [die for die, used in zip(self.dice, self.used, strict=True) if not used]


def chain_of(line: TableLine) -> list[ChainStage]:
    """Return the whole chain of a throw: what is played, what is to come, and what was lost."""
    chain: list[ChainStage] = []
    lost: list[ChainStage] = []
    rules = line.start.rules
    ahead: list[ChainStage] = []
    for stage in line.stages:
        kind, after = stage.position.stage.kind, stage.after
        dice = _dice(stage.position.stage)
        if after and after.winner:
            return [*chain, ChainStage(kind, "over", dice, _used(dice, stage))]
        reason = _shortfall(stage) if after else None
        chain.append(ChainStage(kind, "over" if after else "now", dice, _used(dice, stage), reason))
        ahead = list(_in_full(stage.position.stage, rules))[1:]
        if after:
            left = list(_in_full(after.stage, rules)) if after.turn == line.side else []
            kept = {each.kind for each in left}
            lost[:0] = [each._replace(state="lost", reason=reason) for each in ahead if each.kind not in kept]
            ahead = left
    return chain + ahead + lost


def _in_full(first: Stage, rules: Rules) -> Iterator[ChainStage]:
    """Yield a stage, and all that follows it if every die is played."""
    stage: Stage | None = first
    known = True
    while stage:
        dice = _dice(stage) if known else ()
        yield ChainStage(stage.kind, "ahead", dice, (False,) * len(dice))
        if stage.kind is StageKind.NAME:
            stage, known = Stage(StageKind.NAMED, (1, 1)), False  # any double leads to the same stages
        else:
            stage = stage.following(rules, in_full=True) if stage.dice else None


def _dice(stage: Stage) -> tuple[int, ...]:
    return (1, 2) if stage.dice == (2, 1) else stage.dice_to_play


def _used(dice: tuple[int, ...], stage: PlayedStage) -> tuple[bool, ...]:
    played = Counter(step.die for step in stage.steps)
    return tuple(dice[:index].count(die) < played[die] for index, die in enumerate(dice))


def _shortfall(stage: PlayedStage) -> Message | None:
    dice, count = _dice(stage.position.stage), len(stage.steps)
    if count == len(dice):
        return None
    if len(dice) == 4 and count:
        return Message("game.shortfall.some", count=in_words(count), die=dice[0])
    if len(dice) == 4:
        return Message("game.shortfall.none", die=dice[0])
    if count:
        return Message("game.shortfall.one_die", die=sum(dice) - stage.steps[0].die)
    return Message("game.shortfall.both_dice", first=dice[0], second=dice[1])
