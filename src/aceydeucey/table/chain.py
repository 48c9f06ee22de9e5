"""Where a throw stands in its chain: `1 2 > name > 5 5 5 5 > 2 2 2 2 > throw again`."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from aceydeucey.rules import Rules, Stage, StageKind, sentence
from aceydeucey.rules.wording import in_words
from aceydeucey.table.line import PlayedStage, TableLine

_LOSSES = {
    StageKind.NAME: "no double is named",
    StageKind.COMPLEMENT: "the complement is lost",
    StageKind.ROLL: "the new throw is lost",
}


class ChainStage(NamedTuple):
    """One stage of the chain. Its `kind` is `roll` for the new throw.

    `dice` has one die for each move, or is empty while the double is not yet named. `reason` says why
    a stage was lost, or why one that is `over` has dice that were not `used`.
    """

    kind: StageKind
    state: Literal["over", "now", "ahead", "lost"]
    dice: tuple[int, ...] = ()
    used: tuple[bool, ...] = ()
    reason: str = ""

    @property
    def left(self) -> list[int]:
        return [die for die, used in zip(self.dice, self.used, strict=True) if not used]

    @property
    def loss(self) -> str:
        """Why a lost stage was lost, as a sentence."""
        return sentence(f"{self.reason}, so {_LOSSES[self.kind]}")


def chain_of(line: TableLine) -> list[ChainStage]:
    """Return the whole chain of a throw: what is played, what is to come, and what was lost."""
    links: list[ChainStage] = []
    lost: list[ChainStage] = []
    rules = line.start.rules
    ahead: list[ChainStage] = []
    for stage in line.stages:
        kind, after = stage.position.stage.kind, stage.after
        dice = _dice(stage.position.stage)
        if after and after.winner:
            return [*links, ChainStage(kind, "over", dice, _used(dice, stage))]
        reason = _shortfall(stage) if after else ""
        links.append(ChainStage(kind, "over" if after else "now", dice, _used(dice, stage), reason))
        ahead = list(_in_full(stage.position.stage, rules))[1:]
        if after:
            left = list(_in_full(after.stage, rules)) if after.turn == line.side else []
            kept = {link.kind for link in left}
            lost[:0] = [link._replace(state="lost", reason=reason) for link in ahead if link.kind not in kept]
            ahead = left
    return links + ahead + lost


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


def _shortfall(stage: PlayedStage) -> str:
    dice, count = _dice(stage.position.stage), len(stage.steps)
    if count == len(dice):
        return ""
    if len(dice) == 4:
        return (
            f"only {in_words(count)} of the four {dice[0]}s could be played"
            if count
            else f"no {dice[0]} could be played"
        )
    if count:
        return f"the {sum(dice) - stage.steps[0].die} could not be played"
    return f"neither the {dice[0]} nor the {dice[1]} could be played"
