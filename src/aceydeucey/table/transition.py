"""What comes of an action. Nothing is saved here: it only adds events to a copy of the game."""

import uuid
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, NamedTuple, Self, assert_never

from aceydeucey.records.seal import VERSION, new_secret
from aceydeucey.rules import Play, Position, Side, Stage, Step
from aceydeucey.store import LogRow
from aceydeucey.table.choices import forced_steps
from aceydeucey.table.dice import Dice
from aceydeucey.table.events import Action, Event, EventKind, Pair, Refused
from aceydeucey.table.game import Phase, TableGame
from aceydeucey.table.notation import read_plays
from aceydeucey.table.rewinding import correction_point, take_back_point, undo_point
from aceydeucey.table.seeds import check_seed, next_pair
from aceydeucey.table.setup import Seat, Setup
from aceydeucey.text import YOU, Message


class Update(NamedTuple):
    """An event, and the game just after it."""

    event: Event
    game: TableGame


class Transition:
    """Applies one action, to be logged as row `seq`, and gathers its `updates`.

    Without `dice`, and unless they are typed in, each game is sealed and its dice follow from that.
    """

    def __init__(self, setup: Setup, game: TableGame, dice: Dice | None, seq: int) -> None:
        self.setup, self.game, self.dice, self.seq = setup, game, dice, seq
        self.updates: list[Update] = []

    @classmethod
    def at(cls, position: Position) -> Self:
        """Set a position up for two nameless people, at no table."""
        white, black = (Seat.person(side.label) for side in Side)
        transition = cls(Setup(white, black, position, manual_dice=True), TableGame(0), None, seq=1)
        transition.start(1, position, set_position=True)
        return transition

    def row(self, action: Action | None, action_id: str | None = None, at: datetime | None = None) -> LogRow:
        """Return what the log keeps of it. A table's first row has no `action`."""
        asked = action.to_json() if action else {"kind": "create"}
        outcome = [update.event.to_json() for update in self.updates]
        return LogRow(self.seq, action_id or uuid.uuid4().hex, at or datetime.now(UTC), asked, outcome)

    def start(self, number: int, position: Position, set_position: bool = False) -> None:
        if position.winner:
            raise Refused(Message("table.nothing_to_play", awaiting=position.awaiting))
        self.game = TableGame(number)
        self._add("set-up" if set_position else "start", None, position)
        self._seal()
        self._settle()

    def _seal(self) -> None:
        if not (self.dice or self.setup.manual_dice):
            self._add("seal", None, text=new_secret(), version=VERSION)

    def apply(self, action: Action) -> None:
        side, game = action.side, self.game
        automatic = action.automatic or not self.setup.seat(side).is_person
        match action.kind:
            case "seed":
                check_seed(self.setup, game, side, action.text)
                self._add("seed", side, text=action.text)
            case "throw":
                self._throw(side, action.dice)
            case "correct":
                self._correct(side, action.dice)
            case "move":
                self._expect(side, "move")
                self._move(side, action.steps, automatic)
            case "name":
                self._expect(side, "name")
                self._name(side, action.double, automatic)
            case "play":
                self._play(side, action.text, automatic)
            case "forced":
                self._expect(side, "move")
                steps = forced_steps(game.half_played) if game.half_played else None
                if not steps:
                    raise Refused(Message("table.choice"))
                self._move(side, steps, automatic=True)
            case "done":
                self._expect(side, "done")
                self._add("done", side)
            case "undo":
                self._undo(side, action.whole)
            case "take-back":
                self._take_back(side)
            case "hint":
                if game.result:
                    raise self._not_now()
                self._add("hint", side)
            case "double" | "take" | "drop":
                after = game.position.apply(Play(cube=action.kind))
                self._expect(side, "throw" if action.kind == "double" else "doubled")
                self._add(action.kind, side, after)
                self._settle()
            case "resign":
                if game.phase in ("over", "resignation"):
                    raise self._not_now()
                game.position.resignation_points(action.score)
                self._add("resign", side, points=action.score, automatic=action.automatic)
            case "accept" | "decline":
                self._expect(side, "resignation")
                wanted = 0 if self.setup.seat(side).is_person else action.score
                self._add(action.kind, side, points=wanted, automatic=action.automatic)
                if action.kind == "accept":
                    self._add("end", side, points=game.position.resignation_points(game.offer))
            case "next-game":
                if not game.result:
                    raise Refused(Message("table.not_over"))
                if not (start := game.position.next_game(game.result.winner, game.result.points)):
                    raise Refused(Message("table.match_over"))
                self.start(game.number + 1, start)
            case _:
                assert_never(action.kind)

    def _add(self, kind: EventKind, side: Side | None, position: Position | None = None, **more: Any) -> None:
        event = Event(kind, position or self.game.position, side, seq=self.seq, **more)
        self.game = self.game.after(event)
        self.updates.append(Update(event, self.game))

    def _not_now(self) -> Refused:
        seat = self.setup.seat(self.game.to_act or Side.WHITE)
        name = YOU if seat.is_you else seat.title
        return Refused(Message(f"table.not_now.{self.game.phase}", name=name))

    def _expect(self, side: Side, *phases: Phase) -> None:
        if self.game.phase not in phases or self.game.to_act != side:
            raise self._not_now()

    def _throw(self, side: Side, typed: Pair | None) -> None:
        game = self.game
        if game.phase not in ("opening", "dice"):  # anyone at the table may type in the dice
            self._expect(side, "throw")
        if not self.setup.manual_dice:
            if typed:
                raise Refused(Message("table.dice_not_typed"))
            self._land(next_pair(self.setup, game, self.dice))
        elif typed:
            self._land(typed)
        elif game.phase == "throw":
            self._add("shake", side)
        else:
            raise Refused(Message("table.which_dice"))

    def _land(self, dice: Pair) -> None:
        Stage.thrown(*dice)  # refuses a face that no die has
        position, deciding = self.game.position, self.game.phase == "opening"
        if deciding:
            starter = None if dice[0] == dice[1] else Side.WHITE if dice[0] > dice[1] else Side.BLACK
            position = replace(position, turn=starter or position.turn)
            self._add("decide", starter, position, dice=dice)
            if not (starter and position.rules.opening_dice_played):
                return
        self._add("throw", position.turn, position.throw(*dice), dice=dice, automatic=deciding)
        self._settle()

    def _correct(self, side: Side, dice: Pair | None) -> None:
        keep = correction_point(self.setup, self.game)
        if keep is None:
            raise Refused(Message("table.nothing_to_correct"))
        if not dice:
            raise Refused(Message("table.which_dice_really"))
        self._rewind("correct", side, keep)
        self._land(dice)

    def _move(self, side: Side, steps: tuple[Step, ...], automatic: bool) -> None:
        half = self.game.half_played
        if not half or not steps:
            raise Refused(Message("table.no_checker"))
        for step in steps:
            half = replace(half, steps=(*half.steps, step))
            self._add("step", side, half.board, step=half.steps[-1], automatic=automatic)
        self._settle()

    def _name(self, side: Side, double: int, automatic: bool) -> None:
        named = self.game.position.apply(Play(named=double))
        self._add("name", side, named, dice=(double, double), automatic=automatic)
        self._settle()

    def _play(self, side: Side, text: str, automatic: bool) -> None:
        self._expect(side, "move", "name")
        for play in read_plays(*self.game.in_hand, text).plays:
            if play.named:
                self._name(side, play.named, automatic)
            elif play.steps:
                self._move(side, play.steps, automatic)

    def _settle(self) -> None:
        """End each stage that has nothing left to play, then a game that is won or a throw with no choice."""
        while (half := self.game.half_played) and half.complete:
            self._add("stage", half.position.turn, half.finish())
        position, line = self.game.position, self.game.line
        if position.winner:
            self._add("end", position.winner, points=position.points)
        elif line and not (line.closed or line.choices or position.stage.in_chain):
            self._add("done", line.side, automatic=True)

    def _rewind(self, kind: EventKind, side: Side, keep: int) -> None:
        self._add(kind, side, self.game.events[keep - 1].position, keep=keep)

    def _undo(self, side: Side, whole: bool) -> None:
        keep = undo_point(self.game, side, whole)
        if keep is None:
            raise Refused(Message("table.nothing_to_undo"))
        self._rewind("undo", side, keep)

    def _take_back(self, side: Side) -> None:
        if self.setup.seat(side.other).is_person:
            raise Refused(Message("table.take_back_from_person"))
        keep = take_back_point(self.setup, self.game, side)
        if keep is None:
            raise Refused(Message("table.nothing_to_take_back"))
        nothing_new_seen = self.game.can_undo and self.game.to_act == side
        self._rewind("undo" if nothing_new_seen else "take-back", side, keep)
