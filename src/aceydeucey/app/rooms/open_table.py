"""A table in use, and the changes that a room makes to it. The storage runs them, maybe on another thread."""

from aceydeucey.app.friend import Friendship, agreed, sides_of
from aceydeucey.app.settings import plays_forced_moves
from aceydeucey.rules import Side
from aceydeucey.store import Store
from aceydeucey.table import Action, Dice, Refused, Seat, Setup, Stale, Standing, Table, Update, driving
from aceydeucey.text import say


class OpenTable:
    """`updates` gathers what has happened, until the room has told it. A lesson has no `store`."""

    def __init__(self, table: Table, store: Store | None = None, dice: Dice | None = None) -> None:
        self.table, self._store, self._dice = table, store, dice
        self.updates: list[Update] = []
        self.friendship: Friendship | None = None
        self.created = ""
        self.doubtful = False
        self.earlier: list[Standing] = []

    @property
    def standing(self) -> Standing:
        """The table's, with the score of the single games that Play again has led here from."""
        return self.table.standing.after(self.earlier)

    @property
    def may_help(self) -> bool:
        return not self.table.setup.apart or bool(self.friendship and agreed(self.friendship.wishes))

    def forget(self) -> None:
        """Drop what was done but not saved."""
        self.updates, self.doubtful = [], True

    def catch_up(self) -> None:
        if self.doubtful and self._store:
            self.table = Table.open(self._store, self.table.id, viewer=self.table.owner, dice=self._dice)
            self.read_seats()
            self.doubtful = False
        self.updates += self.table.refresh()

    def read_seats(self) -> None:
        if store := self._store:
            row = store.table(self.table.owner, self.table.id)
            self.table.setup, self.created = Setup.from_row(row), row.created.isoformat()
            self.friendship = Friendship.at(store, row.id) if self.table.setup.apart else None
            self.earlier = self.table.earlier()

    def act(self, action: Action, seen: int | None = None, action_id: str | None = None) -> None:
        self.updates += self.table.act(action, seen=seen, action_id=action_id)

    def play_on(self) -> None:
        """Make all that needs nobody's decision."""

        def plays_forced(seat: Seat) -> bool:
            return not seat.profile or bool(self._store and plays_forced_moves(self._store, seat.profile))

        # A person's dice wait for the page, which throws them once it has shown what came before.
        while isinstance(
            due := driving.next_due(self.table, auto_throw=False, plays_forced=plays_forced), Action
        ):
            self.act(due)

    def side_of(self, profile: int) -> Side:
        """Return a profile's side in a game with a friend."""
        if not (mine := sides_of(self.table.setup, profile)):
            raise Refused(say("app.seat_moved"))
        return mine[0]

    def mark_helped(self, profile: int) -> None:
        if not self.table.game.helped:
            self.act(Action("hint", self.side_of(profile)))

    def agree(self, profile: int, coach: bool) -> None:
        if not (self._store and self.friendship):
            raise Refused(say("app.nobody_to_agree"))
        side = self.side_of(profile)
        self._store.save_wishes(self.table.id, side, self.friendship.wishes[side]._replace(coach=coach))
        self.read_seats()

    def decline_again(self, side: Side) -> None:
        assert self._store
        self.read_seats()
        if self.friendship and self.table.game.result and not self.friendship.rematch:
            self._store.save_wishes(
                self.table.id, side.other, self.friendship.wishes[side.other]._replace(again=0)
            )
            self.read_seats()

    def ask_again(self, profile: int, seen: int) -> None:
        """Ask a friend for a match's next game, or else for a rematch. It starts once both have asked."""
        store, table, side = self._store, self.table, self.side_of(profile)
        assert store and self.friendship
        if seen != table.seq:
            raise Stale(say("app.begun"))
        if not table.game.result:
            raise Refused(say("table.not_over"))
        wishes = self.friendship.wishes
        store.save_wishes(table.id, side, wishes[side]._replace(again=table.game.number))
        for seat in table.setup.white, table.setup.black:  # either may have taken the table off their list
            store.set_removed(seat.profile or profile, table.id, False)
        if wishes[side.other].again == table.game.number and not self.friendship.rematch:
            if table.standing.finished:
                with store.together():
                    rematch = table.rematch().id
                    for each, wished in wishes.items():
                        store.save_wishes(rematch, each, wished._replace(again=0))
            else:
                self.act(Action("next-game", side))
        self.read_seats()
