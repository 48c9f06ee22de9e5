"""One game's dice, held against those that its seal gives."""

from collections.abc import Iterator, Sequence
from itertools import count

from aceydeucey.rules import Side, StageKind
from aceydeucey.text import say

from .game import Game, Line
from .seal import Seal, hash_of
from .seal_tags import Sealed


class WrongDice(Exception):
    """`line` is the line of the record, where one is at fault."""

    def __init__(self, reason: str, line: int | None = None) -> None:
        super().__init__(reason)
        self.line = line


def check_throws(game: Game, sealed: Sealed) -> int:
    """Return how many throws the game holds, or raise `WrongDice` for the first that does not follow."""
    seal, deciding = sealed
    if hash_of(seal.secret) != seal.hash:
        raise WrongDice(say("records.dice.wrong_secret"))
    first = 0
    if deciding is not None:
        _check_opening(game, seal, deciding)
        first = len(deciding) - game.start.rules.opening_dice_played
    throws = list(_throws(game))
    for index, (line, number) in enumerate(throws):
        thrown, due = _written(line.position.stage.dice[:2]), _written(seal.pair(first + index))
        if thrown != due:
            raise WrongDice(
                say(
                    "records.dice.wrong_throw", number=index + 1, side=line.side.label, thrown=thrown, due=due
                ),
                number,
            )
    return len(throws)


def _check_opening(game: Game, seal: Seal, deciding: Sequence[tuple[int, int]]) -> None:
    due = []
    for index in count():
        white, black = seal.pair(index)
        due.append((white, black))
        if white != black:
            break
    # A game may be resigned before the deciding dice have decided.
    if list(deciding) != (due if game.lines else due[: len(deciding)]):
        pairs = " ".join(f"{first}{second}" for first, second in due)
        raise WrongDice(say("records.dice.wrong_deciding", pairs=pairs))
    if game.start.stage.kind is not StageKind.ROLL:
        raise WrongDice(say("records.dice.deciding_and_position"))
    starter = Side.WHITE if white > black else Side.BLACK
    if game.lines and game.start.turn != starter:
        raise WrongDice(
            say("records.dice.wrong_starter", side=starter.other.label, starter=starter.label),
            game.line_numbers[0],
        )


def _throws(game: Game) -> Iterator[tuple[Line, int]]:
    """Yield the lines for which dice were thrown. Those that a set position came with were not."""
    before = game.start
    for line, number in zip(game.lines, game.line_numbers, strict=True):
        if line.position.turn is not before.turn:
            raise WrongDice(say("records.dice.throw_left_out", side=before.turn.label), number)
        if before.stage.kind is StageKind.ROLL and line.position.stage.dice:
            yield line, number
        before = line.end


def _written(dice: Sequence[int]) -> str:
    return f"{max(dice)}{min(dice)}"
