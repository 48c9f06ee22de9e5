"""One game: where it started, and each throw and cube action since."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from aceydeucey.rules import IllegalPlayError, Play, Position, Side, read_chain, write_chain
from aceydeucey.text import say

from .tags import Tags


class Line(NamedTuple):
    """A throw with its whole chain, or a cube action. `position` has the dice on it, and nothing moved."""

    position: Position
    plays: tuple[Play, ...]
    end: Position

    @property
    def side(self) -> Side:
        return self.position.to_act

    def stages(self) -> list[tuple[Position, Play]]:
        """Return each play with the position in which it was made."""
        position, stages = self.position, []
        for play in self.plays:
            stages.append((position, play))
            position = position.apply(play)
        return stages

    def __str__(self) -> str:
        if self.plays and self.plays[0].cube:
            return f"{self.side.upper()} {self.plays[0].cube}s"
        return f"{self.side.upper()} {write_chain(self.position, self.plays, dice=True)}"


class Resignation(NamedTuple):
    """An accepted resignation. `score` is before the cube."""

    side: Side
    score: int

    def __str__(self) -> str:
        return f"{self.side.upper()} resigns {self.score}"


@dataclass(frozen=True, slots=True)
class Game:
    """An immutable game. `throw`, `play` and `resign` each check the action and return a longer game.

    `awarded` is what a file gave the winner, where that is not what the rules give.
    `line_numbers` say where each of `lines` stood, in a game that was read from a text.
    `plays_missing` marks one that was read past a problem: its lines may have gaps, or stop before its end.
    """

    start: Position
    lines: tuple[Line, ...] = ()
    resignation: Resignation | None = None
    tags: Tags = ()
    awarded: int | None = None
    line_numbers: tuple[int, ...] = field(default=(), compare=False, repr=False)
    plays_missing: bool = False

    @property
    def position(self) -> Position:
        """The latest position."""
        return self.lines[-1].end if self.lines else self.start

    @property
    def winner(self) -> Side | None:
        return self.resignation.side.other if self.resignation else self.position.winner

    @property
    def points(self) -> int:
        """What the winner scores, the cube included. An unfinished game scores 0."""
        if self.awarded:
            return self.awarded
        if self.resignation:
            return self.position.resignation_points(self.resignation.score)
        return self.position.points

    @property
    def mid_chain(self) -> bool:
        """Whether the last throw still has something to be played or named."""
        return bool(self.lines) and self.position.stage.in_chain

    def throw(self, first: int, second: int) -> "Game":
        thrown = self._in_play().throw(first, second)
        return replace(self, lines=(*self.lines, Line(thrown, (), thrown)))

    def play(self, play: Play | str) -> "Game":
        """Add a stage's play or a cube action. Text may hold the throw and several stages."""
        position = self._in_play()
        if isinstance(play, Play):
            return self._extended(Line(position, (play,), position.apply(play)))
        line = Line(*read_chain(position, play))
        if len(line.plays) > 1 and line.plays[0].cube:
            return self.play(line.plays[0]).play(line.plays[1])
        return self if line.end == position else self._extended(line)

    def resign(self, side: Side, score: int = 1) -> "Game":
        self._in_play().resignation_points(score)
        return replace(self, resignation=Resignation(side, score))

    def next_start(self) -> Position | None:
        """Return the start of the following game, or None if this one ended the match."""
        if self.winner:
            return self.start.next_game(self.winner, self.points)
        start = self.start
        return Position.start(start.rules, cube=start.cube is not None, match=start.match)

    @property
    def starts_afresh(self) -> bool:
        """Whether the checkers start where the rules put them."""
        return self.start.white == self.start.black == self.start.rules.starting_checkers

    @property
    def opens_with_a_tie(self) -> bool:
        """Whether the first throw is a double, under rules where the opening dice are that throw."""
        return (
            self.start.rules.opening_dice_played
            and self.starts_afresh
            and any(line.position.stage.is_double for line in self.lines[:1])
        )

    def _in_play(self) -> Position:
        if self.resignation:
            raise IllegalPlayError(say("records.resigned", side=self.resignation.side.label))
        return self.position

    def _extended(self, line: Line) -> "Game":
        if not self.mid_chain:
            return replace(self, lines=(*self.lines, line))
        *earlier, last = self.lines
        return replace(self, lines=(*earlier, Line(last.position, last.plays + line.plays, line.end)))
