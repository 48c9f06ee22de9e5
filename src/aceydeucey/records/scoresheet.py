"""The checks that every format shares: whose turn it is, and where a throw may stop."""

from dataclasses import replace

from aceydeucey.rules import IllegalPlayError, Position, Side
from aceydeucey.rules.stage import FACES, ROLL
from aceydeucey.text import say

from .game import Game, Line, Resignation
from .source import RecordError

RESIGNED_FOR = {"single": 1, "normal": 1, "gammon": 2, "backgammon": 3}


class Scoresheet:
    """A game while it is being read. Unless its position is `set_up`, either side may start."""

    def __init__(self, start: Position, set_up: bool = False) -> None:
        self.start = self.position = start
        self.set_up = set_up
        self.lines: list[Line] = []
        self.numbers: list[int] = []
        self.tags: list[tuple[str, str]] = []
        self.resignation: Resignation | None = None
        self.awarded: int | None = None
        self.plays_missing = False

    @property
    def game(self) -> Game:
        return Game(
            self.start,
            tuple(self.lines),
            self.resignation,
            tuple(self.tags),
            self.awarded if self.winner else None,
            tuple(self.numbers),
            self.plays_missing,
        )

    @property
    def begun(self) -> bool:
        return bool(self.lines or self.resignation or self.plays_missing)

    @property
    def winner(self) -> Side | None:
        return self.resignation.side.other if self.resignation else self.position.winner

    def position_for(self, side: Side) -> Position:
        """Return the position in which `side` acts next. A side that is shut out need not throw."""
        position = self.position
        if not self.begun and not self.set_up:
            return replace(position, turn=side)
        if side is not position.to_act and is_shut_out(position):
            return replace(position, turn=side)
        return position

    def enter(self, side: Side, text: str, line: int) -> None:
        """Add a throw with its chain, or a cube word. If it is refused, nothing changes."""
        if self.winner:
            raise IllegalPlayError(say("records.game_over", side=self.winner.label))
        if self.lines and self.position.stage.in_chain:
            raise RecordError(
                say("records.stops_early", line=line, awaiting=self.position.awaiting),
                self.numbers[-1],
            )
        position = self.position_for(side)
        if side is not position.to_act:
            raise IllegalPlayError(say("records.wrong_turn", side=side.label, awaiting=position.awaiting))
        played = Game(position).play(text)
        if not self.begun and not self.set_up:
            if played.opens_with_a_tie:
                raise IllegalPlayError(say("records.opening_double"))
            self.start = position
        self.lines += played.lines
        self.numbers += [line] * len(played.lines)
        self.position = played.position

    def resign(self, side: Side, score: int) -> None:
        self.resignation = Game(self.position, resignation=self.resignation).resign(side, score).resignation

    def skip_to(self, position: Position) -> None:
        """Go on from a position that no line leads to."""
        self.position, self.plays_missing = position, True

    def cut(self, kept: int) -> None:
        """Leave out all but the first lines."""
        del self.lines[kept:], self.numbers[kept:]
        self.skip_to(self.lines[-1].end if self.lines else self.start)

    def award(self, winner: Side, points: int) -> None:
        """End the game as the file says. One that the board has not decided counts as resigned."""
        game = self.game
        if not game.winner:
            score = min(-(-points // game.position.stake), game.start.rules.win_scores[-1])
            self.resignation = Resignation(winner.other, score)
        if self.game.points != points:
            self.awarded = points


def is_shut_out(position: Position) -> bool:
    """Say whether the side that is to throw could play no throw at all."""
    return position.stage == ROLL and not any(position.mover._replace(dice=tuple(FACES)).steps())
