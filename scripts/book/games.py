"""Games that `club` plays against itself, as a source of the positions that players meet."""

import random
from collections.abc import Iterator
from dataclasses import replace

from aceydeucey.rules import Position, Side
from book.figures import engine


def self_play(seed: str) -> Iterator[Position]:
    """Yield the position at each throw of a game without the cube, with the thrower as White."""
    dice, position = random.Random(seed), Position.start()
    while not position.winner:
        position = position.throw(dice.randint(1, 6), dice.randint(1, 6))
        yield position if position.turn is Side.WHITE else colours_swapped(position)
        position = engine("club").rank(position, 1)[0].position


def colours_swapped(position: Position) -> Position:
    return replace(position, white=position.black, black=position.white, turn=position.turn.other)
