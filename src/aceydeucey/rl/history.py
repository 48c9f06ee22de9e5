"""A game's throws and actions, played over by the rules only when someone asks where it stands."""

from aceydeucey.records import Game
from aceydeucey.rl.actions import Moment, after, play_of
from aceydeucey.rules import HalfPlayed, Step, stage_of


class History:
    def __init__(self, start: Moment) -> None:
        position, made = stage_of(start)
        self.unread: list[int | tuple[int, int]] = []
        self._game = Game(position)
        self._made: tuple[Step, ...] = ()
        self._reach(HalfPlayed(position, made) if made else position)

    @property
    def game(self) -> Game:
        """The game up to its last whole stage."""
        self._catch_up()
        return self._game

    @property
    def now(self) -> Moment:
        self._catch_up()
        return self._moment()

    def _moment(self) -> Moment:
        return HalfPlayed(self._game.position, self._made) if self._made else self._game.position

    def _catch_up(self) -> None:
        for event in self.unread:
            if isinstance(event, tuple):
                self._game = self._game.throw(*event)
                self._reach(self._game.position)
            else:
                moment = self._moment()
                play = play_of(moment, event)
                if play.named:
                    self._game = self._game.play(play)
                self._reach(self._game.position if play.named else after(moment, play))
        self.unread.clear()

    def _reach(self, moment: Moment) -> None:
        """Close each stage that has nothing left to play, since a blocked one takes no action."""
        position, self._made = stage_of(moment)
        while position.stage.dice and (half := HalfPlayed(position, self._made)).complete:
            self._game, self._made = self._game.play(half.play), ()
            position = self._game.position
