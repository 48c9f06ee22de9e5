"""GNU Backgammon as an opponent and a peer, where the package `gnubg-nn` is installed."""

import importlib.util
from dataclasses import dataclass

from aceydeucey.rules import BAR, OFF, Position, RuleError, Rules
from aceydeucey.text import say

SEATS = {f"gnubg:{plies}": plies for plies in range(3)}
BACKGAMMON = Rules("backgammon")


def installed() -> bool:
    return importlib.util.find_spec("gnubg_nn") is not None


def gnubg_board(position: Position) -> list[list[int]]:
    """Points 1 to 24 and then the bar, with the side whose turn it is last."""
    return [list(position.checkers(side)[1 : BAR + 1]) for side in (position.turn.other, position.turn)]


@dataclass(frozen=True)
class GnuBackgammon:
    """It plays for points without the cube, with its own default filters of moves."""

    plies: int

    def __post_init__(self) -> None:
        if not installed():
            raise RuleError(say("engine.duel.no_gnubg"))

    def check(self, start: Position) -> None:
        if start.rules != BACKGAMMON or start.cube:
            raise RuleError(say("engine.duel.gnubg_rules"))

    def __call__(self, position: Position) -> str:
        import gnubg_nn

        steps = gnubg_nn.best_move(gnubg_board(position), *position.stage.dice, n=self.plies)
        words = (f"{'bar' if source == BAR else source}/{'off' if to <= OFF else to}" for source, to in steps)
        return " ".join(words) or "-"
