"""One game as an immutable value. All of it follows from the events, with no rule checked again."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from aceydeucey.records.seal import Seal
from aceydeucey.rules import BAR, HOME, HalfPlayed, Position, Side, StageKind, Step, all_home, stage_of
from aceydeucey.table.chain import ChainStage, chain_of
from aceydeucey.table.events import Event, Pair
from aceydeucey.table.history import History
from aceydeucey.table.line import TableLine, opens_line

Phase = Literal[
    "opening",  # the deciding dice are due
    "throw",  # throw, or double
    "dice",  # manual dice are to be typed in
    "move",
    "name",
    "done",  # the chain is played, and waits for Done or undo
    "doubled",  # take or drop
    "resignation",  # accept or decline
    "over",
]
Ending = Literal["borne-off", "dropped", "resigned"]


class GameResult(NamedTuple):
    """`points` is `score` times the cube. A score of 2 is a gammon, where gammons count."""

    winner: Side
    points: int
    score: int
    how: Ending
    helped: bool


def _last_line(events: History[Event]) -> TableLine | None:
    later: list[Event] = []
    for event in reversed(events):
        later.append(event)
        if opens_line(event):
            return TableLine(len(events) - len(later), tuple(reversed(later)))
    return None


@dataclass(frozen=True)
class TableGame:
    """`events` are those that still stand. `seen` is every pair of dice shown, taken back or not,
    and `draws` says how many of those the standing events used.

    `sealed` holds the secret of the dice, and is only for throwing them. Players are shown `seal`.
    """

    number: int
    events: History[Event] = field(default_factory=History)
    seen: History[Pair] = field(default_factory=History)
    draws: int = 0
    helped: bool = False
    sealed: Seal | None = None

    def __hash__(self) -> int:
        """Quick however long the game is, so that what is worked out from a game can be cached."""
        return hash((len(self.events), self.position.white, self.position.black)) if self.events else 0

    def after(self, event: Event) -> "TableGame":
        if event.kind == "seal":
            return replace(self, sealed=Seal.of(event.text, event.version))
        if event.kind == "seed" and self.sealed and event.side:
            return replace(self, sealed=self.sealed.with_seed(event.side, event.text))
        if event.kind == "hint":
            return replace(self, helped=True)
        if event.kind in ("undo", "take-back", "correct"):
            return replace(self.until(event.keep), helped=self.helped or event.kind == "take-back")
        seen, draws = self.seen, self.draws
        if event.dice and event.drew_dice:
            seen, draws = seen.until(draws).plus([event.dice, *seen[draws + 1 :]]), draws + 1
        return TableGame(self.number, self.events.plus([event]), seen, draws, self.helped, self.sealed)

    def until(self, count: int) -> "TableGame":
        """Return the game as it was after its first `count` events."""
        undrawn = sum(event.drew_dice for event in self.events[count:])
        return replace(self, events=self.events.until(count), draws=self.draws - undrawn)

    @property
    def seal(self) -> Seal | None:
        """What fixes the dice, with the secret withheld until the game is over."""
        return replace(self.sealed, secret="") if self.sealed and not self.result else self.sealed

    @property
    def drawn(self) -> tuple[Pair, ...]:
        """The pairs of dice that the standing events used."""
        return self.seen[: self.draws]

    @cached_property
    def position(self) -> Position:
        """The board as it stands, half-played steps included. For the rules, use `half_played`."""
        return self.events[-1].position

    @cached_property
    def lines(self) -> list[TableLine]:
        return list(self.lines_backwards())[::-1]

    @cached_property
    def line(self) -> TableLine | None:
        """The latest line, which may be over."""
        return _last_line(self.events)

    @cached_property
    def chain(self) -> list[ChainStage]:
        """The stages of the latest line, if that is a throw."""
        return chain_of(self.line) if self.line and self.line.is_throw else []

    def lines_backwards(self) -> Iterator[TableLine]:
        """Yield the lines from the latest, for those who need only a few."""
        line, events = self.line, self.events
        while line:
            yield line
            line = _last_line(events := events.until(line.index))

    @cached_property
    def half_played(self) -> HalfPlayed | None:
        """The stage in hand, while there are dice to play."""
        if not self.line or not self.position.stage.dice or self.result:
            return None
        stage = self.line.stages[-1]
        return HalfPlayed(stage.position, stage.steps)

    @property
    def in_hand(self) -> tuple[Position, tuple[Step, ...]]:
        """The position at which the present stage began, and the steps made since."""
        return stage_of(self.half_played or self.position)

    @cached_property
    def phase(self) -> Phase:
        last = next(event for event in reversed(self.events) if event.kind not in ("resign", "decline"))
        stage = self.position.stage
        if last.kind == "end":
            return "over"
        if self.events[-1].kind == "resign":
            return "resignation"
        if last.kind == "start" or (last.kind == "decide" and not last.side):
            return "opening"
        if stage.dice:
            return "move"
        if stage.kind is StageKind.NAME:
            return "name"
        if stage.kind is StageKind.DOUBLED:
            return "doubled"
        if self.line and not self.line.closed:
            return "done"
        return "dice" if last.kind == "shake" else "throw"

    @cached_property
    def to_act(self) -> Side | None:
        """Whom the game waits for. Nobody in particular throws the deciding dice."""
        if self.phase in ("opening", "over"):
            return None
        if self.phase == "resignation" and (offered_by := self.events[-1].side):
            return offered_by.other
        if self.phase == "done" and self.line:
            return self.line.side
        return self.position.turn.other if self.phase == "doubled" else self.position.turn

    @property
    def offer(self) -> int:
        """The score, before the cube, of a resignation that waits for its answer; otherwise 0."""
        return self.events[-1].points if self.phase == "resignation" else 0

    @property
    def can_double(self) -> bool:
        return self.phase == "throw" and self.position.can_double

    @property
    def can_undo(self) -> bool:
        return self.phase in ("move", "name", "done") and bool(self.line and self.line.choices)

    def is_home(self, side: Side) -> bool:
        return all_home(self.position.checkers(side))

    def is_shut_out(self, side: Side) -> bool:
        """Say whether a side is on the bar against a closed home, so that no throw can be played."""
        mine, theirs = self.position.checkers(side), self.position.checkers(side.other)
        return mine[BAR] > 0 and all(theirs[point] > 1 for point in HOME)

    @cached_property
    def result(self) -> GameResult | None:
        end = self.events[-1]
        if end.kind != "end" or not end.side:
            return None
        how: Ending = "dropped" if end.position.stage.kind is StageKind.DROPPED else "borne-off"
        if self.events[-2].kind == "accept":
            how = "resigned"
        return GameResult(end.side, end.points, end.points // end.position.stake, how, self.helped)
