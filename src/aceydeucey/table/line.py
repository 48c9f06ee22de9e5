"""A game's events, gathered into the lines of its record."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from aceydeucey.rules import Play, Position, Side, StageKind, Step
from aceydeucey.table.events import Event

_WORDS = {"double": "doubles", "take": "takes", "drop": "drops"}


class PlayedStage(NamedTuple):
    """A stage, the naming included, as far as it has got. `after` is None until it is over."""

    position: Position
    steps: tuple[Step, ...]
    after: Position | None

    @property
    def play(self) -> Play:
        if self.position.stage.kind is StageKind.NAME and self.after:
            return Play(named=self.after.stage.dice[0])
        return Play(self.steps)


@dataclass(frozen=True)
class TableLine:
    """One throw with its whole chain, or one cube action. `index` is its place among the game's events."""

    index: int
    events: Sequence[Event]

    @property
    def side(self) -> Side:
        return self.events[0].side or self.start.turn

    @property
    def start(self) -> Position:
        """For a throw, the position with its dice on it."""
        return self.events[0].position

    @property
    def end(self) -> Position:
        return self.events[-1].position

    @property
    def is_throw(self) -> bool:
        return self.events[0].kind not in _WORDS

    @cached_property
    def closed(self) -> bool:
        return not self.is_throw or any(event.kind in ("done", "end") for event in self.events)

    @property
    def choices(self) -> list[int]:
        """Where the steps and namings that a person chose stand among the game's events."""
        return [index for index, event in enumerate(self.events, self.index) if event.chosen]

    @cached_property
    def stages(self) -> list[PlayedStage]:
        stages, position = [], self.start
        steps: tuple[Step, ...] = ()
        for event in self.events:
            if event.step:
                steps += (event.step,)
            elif event.kind in ("stage", "name"):
                stages.append(PlayedStage(position, steps, event.position))
                position, steps = event.position, ()
        return [*stages, PlayedStage(position, steps, None)] if position.stage.in_chain else stages

    @property
    def text(self) -> str:
        """The line so far in the notation, such as `55: res/20(4); 22: res/23`, or `doubles`."""
        if not self.is_throw:
            return _WORDS[self.events[0].kind]
        return "; ".join(
            stage.position.stage.digits + (f": {stage.play}" if stage.steps or stage.after else "")
            for stage in self.stages
            if stage.position.stage.dice
        )


def opens_line(event: Event) -> bool:
    return event.kind in ("throw", *_WORDS) or (event.kind == "set-up" and event.position.stage.in_chain)
