"""The live match: it judges an action, saves it, and only then lets it show."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Self

from aceydeucey.rules import Position, Side
from aceydeucey.store import LOCAL_PROFILE, Conflict, LogRow, Store
from aceydeucey.table.asking import Question
from aceydeucey.table.choices import forced_steps
from aceydeucey.table.dice import Dice, system_dice
from aceydeucey.table.events import Action, Event, Stale
from aceydeucey.table.game import TableGame
from aceydeucey.table.rewinding import correction_point, take_back_point
from aceydeucey.table.saved import Standing, earlier_standings, readable
from aceydeucey.table.seeds import seed_due
from aceydeucey.table.setup import Setup
from aceydeucey.table.transition import Transition, Update
from aceydeucey.text import Message

_ROWS_AT_ONCE = 200


class Table:
    """A match, or a run of single games. Use `create` or `open`, and one thread at a time.

    `dice` takes the place of the setup's seed or the games' seals, unless the dice are manual.
    """

    def __init__(self, store: Store, number: int, owner: int, setup: Setup, dice: Dice | None) -> None:
        self.id, self.owner, self.setup = number, owner, setup
        self.games: list[TableGame] = []
        self.seq = 0
        self._store = store
        self._given_dice = dice
        self._action_ids: set[str] = set()
        for _ in self._catch_up():  # not kept, since each update holds a whole game
            pass

    @classmethod
    def create(
        cls, store: Store, setup: Setup, *, owner: int = LOCAL_PROFILE, dice: Dice | None = None
    ) -> Self:
        transition = Transition(setup, TableGame(0), dice or setup.dice, seq=1)
        transition.start(1, setup.start, setup.set_position)
        summary = Standing.of(setup, [transition.game]).to_json()
        number = store.add_table(owner, setup.to_json(), summary, setup.seat_rows(), transition.row(None))
        return cls(store, number, owner, setup, dice)

    @classmethod
    def open(
        cls, store: Store, number: int, *, viewer: int = LOCAL_PROFILE, dice: Dice | None = None
    ) -> Self:
        row = store.table(viewer, number)
        with readable(store, number):
            setup = Setup.from_row(row)
        return cls(store, number, row.owner, setup, dice)

    def rematch(self, dice: Dice | None = None) -> Self:
        """Start a new table with the same players, rules and set position, if it has one.

        A seed moves on, so that the dice differ. The finished table keeps its own row in the list of games,
        and only its first rematch follows from it.
        """
        start, seed = self.setup.start, self.setup.seed
        if not self.setup.set_position:
            start = Position.start(
                start.rules, cube=bool(start.cube), match=start.match and start.match.length
            )
        setup = replace(self.setup, start=start, seed=None if seed is None else seed + 1)
        with self._store.together():
            following = self.create(self._store, setup, owner=self.owner, dice=dice)
            if not self._store.rematch_of(self.id):
                self._store.save_rematch(self.id, following.id)
        return following

    def earlier(self) -> list[Standing]:
        return earlier_standings(self._store, self.id, self.setup)

    @property
    def _dice(self) -> Dice | None:
        """A host with plain random dice keeps to the seal or seed of a game that began on another."""
        if self._given_dice is system_dice and (self.setup.dice or self.game.sealed):
            return self.setup.dice
        return self._given_dice or self.setup.dice

    @property
    def game(self) -> TableGame:
        return self.games[-1]

    @property
    def standing(self) -> Standing:
        return Standing.of(self.setup, self.games)

    @property
    def seed_due(self) -> Side | None:
        """Whose seed the game waits for. Until all are given, nothing is thrown and no computer is asked."""
        return None if self._dice else seed_due(self.setup, self.game)

    def can_take_back(self, side: Side) -> bool:
        return take_back_point(self.setup, self.game, side) is not None

    @property
    def can_correct(self) -> bool:
        return correction_point(self.setup, self.game) is not None

    def refresh(self) -> list[Update]:
        """Catch up with what another process has done at this table, and return it."""
        return list(self._catch_up())

    def _catch_up(self) -> Iterator[Update]:
        with readable(self._store, self.id):
            while rows := self._store.log(self.id, after=self.seq, most=_ROWS_AT_ONCE):
                for row in rows:
                    yield from self._replay(row)
            if not self.games:
                raise ValueError("an empty log")

    def _replay(self, row: LogRow) -> Iterator[Update]:
        if row.seq != self.seq + 1:
            raise ValueError("a gap in the log")
        for event in (Event.from_json(data, row.seq) for data in row.outcome):
            begins = event.kind in ("start", "set-up")
            self.games = self._with((TableGame(len(self.games) + 1) if begins else self.game).after(event))
            yield Update(event, self.game)
        self._keep(row, self.game)

    def act(self, action: Action, *, seen: int | None = None, action_id: str | None = None) -> list[Update]:
        """Make an action, and return what came of it once that is on the disk.

        `seen` is the `seq` that the action was chosen at, by default the present one. If the table has
        moved on since, here or in another process, it catches up and raises `Stale`. An `action_id`
        that has been used does nothing. `RuleError` and `StoreError` leave everything as it was.
        """
        seen = self.seq if seen is None else seen
        self.refresh()
        if action_id in self._action_ids:
            return []
        if seen != self.seq:
            raise Stale(Message("table.stale"))
        transition = Transition(self.setup, self.game, self._dice, self.seq + 1)
        transition.apply(action)
        row = transition.row(action, action_id)
        try:
            self._store.append(self.id, row, Standing.of(self.setup, self._with(transition.game)).to_json())
        except Conflict:
            return self.act(action, seen=seen, action_id=action_id)  # now found to be a repeat, or stale
        self._keep(row, transition.game)
        return transition.updates

    def _with(self, game: TableGame) -> list[TableGame]:
        return [*self.games[: game.number - 1], game]

    def _keep(self, row: LogRow, game: TableGame) -> None:
        self.games, self.seq = self._with(game), row.seq
        self._action_ids.add(row.action_id)

    def routine(self, *, auto_throw: bool = True) -> Action | None:
        """Return the action that is due and needs nobody's decision, if there is one.

        `auto_throw` says whether a person's dice throw themselves when there is no cube decision.
        """
        if self.seed_due:
            return None
        game = self.game
        side = game.to_act or Side.WHITE
        by_hand = self.setup.seat(side).is_person
        if game.phase == "opening" and not self.setup.manual_dice:
            return Action("throw", side)
        if game.phase == "throw" and not game.can_double and (auto_throw or not by_hand):
            return Action("throw", side)
        if game.phase == "move" and game.half_played and forced_steps(game.half_played):
            return Action("forced", side)
        return None

    def question(self, *, stand_in: bool = False) -> Question | None:
        """Return what a computer or bot has to decide now. With `stand_in`, a person's decision too."""
        game, side = self.game, self.game.to_act
        if not side or game.phase == "dice" or self.seed_due:
            return None
        if self.setup.seat(side).is_person and not stand_in:
            return None
        return Question(self.seq, side, game.phase, *game.in_hand, game.offer)
