"""The checks that every format shares: whose turn it is, and where a throw may stop."""

from dataclasses import replace

from aceydeucey.rules import IllegalPlayError, Position, Side

from .game import Game
from .source import RecordError


class Scoresheet:
    """A game while it is being read. Unless its position is `set_up`, either side may start."""

    def __init__(self, start: Position) -> None:
        self.game = Game(start)
        self.set_up = False

    def enter(self, side: Side, text: str, line: int) -> None:
        """Add a throw with its chain, or a cube word."""
        game = self.game
        if game.winner:
            raise IllegalPlayError(f"the game is already over: {game.winner.label} has won")
        if game.mid_chain:
            raise RecordError(
                f"only a game's last throw may stop early, but line {line} follows while "
                f"{game.position.awaiting} (write - for dice that cannot be played)",
                game.line_numbers[-1],
            )
        if not game.lines and not self.set_up:
            game = replace(game, start=replace(game.start, turn=side))
        if side is not game.position.to_act:
            raise IllegalPlayError(f"it is not {side.label}'s turn: {game.position.awaiting}")
        played = game.play(text)
        numbers = game.line_numbers + (line,) * (len(played.lines) - len(game.lines))
        self.game = replace(played, line_numbers=numbers)
        if self.game.opens_with_a_tie and not self.set_up:
            raise IllegalPlayError("the two opening dice are the first throw, so it cannot be a double")

    def tag(self, tag: tuple[str, str]) -> None:
        self.game = replace(self.game, tags=(*self.game.tags, tag))


def next_start(sheets: list[Scoresheet], first: Position) -> Position:
    start = sheets[-1].game.next_start() if sheets else first
    if start is None:
        raise IllegalPlayError("the match is already over")
    return start
