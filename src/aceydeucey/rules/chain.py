"""The text of a chain of stages: `res/24 res/23; 66: res/19(4); 11: res/24(3) 24/23`."""

import re
from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

from . import typed
from .errors import IllegalPlayError
from .play import DOUBLE, DROP, TAKE, Play
from .stage import Stage, StageKind
from .state import GameState
from .wording import phrase

_CUBE_WORDS = {f"{play}{ending}": play for play in (DOUBLE, TAKE, DROP) for ending in ("", "s")}
# Where moves are due, 6-3 is a move unless a colon follows it, and so is "21 - 15".
_DICE_BEFORE_MOVES = re.compile(r"([0-9])(?: ?[-,] ?| )?([0-9]) ?:|([0-9])([0-9])(?:$| (?![/-] ?\w))")
_DICE = re.compile(r"([0-9])(?: ?[-,] ?| )?([0-9])(?: ?:|$| (?![/-] ?\w))")


State = TypeVar("State", bound=GameState)


class Chain(NamedTuple, Generic[State]):
    """Stages that were read. `start` has the dice on it if the text supplied the throw."""

    start: State
    plays: tuple[Play, ...]
    end: State


def write_chain(position: GameState, plays: Iterable[Play], *, dice: bool = False) -> str:
    """Write plays made one after another from `position`. With `dice`, the first stage shows its dice too."""
    parts: list[str] = []
    just_named = False
    for play in plays:
        if just_named:
            parts[-1] += f": {play}"
        elif position.stage.dice and (dice or parts):
            parts.append(f"{position.stage.digits}: {play}")
        else:
            parts.append(str(play))
        just_named = play.named is not None
        position = position.after(play)
    return "; ".join(parts) or (position.stage.digits if dice else "")


def read_chain(position: State, text: str) -> Chain[State]:
    """Read and check whole stages. The last may be only its dice, and is then left unplayed."""
    start, plays = position, []
    parts = [part.strip() for part in typed.tidy(text).split(";")]
    for index, part in enumerate(parts):
        last = index == len(parts) - 1
        if index and not part and last and not position.stage.dice:
            break
        if index and position.stage.kind is StageKind.ROLL:
            raise IllegalPlayError(phrase("chain.runs_on", awaiting=position.awaiting))
        if part in _CUBE_WORDS:
            plays.append(_CUBE_WORDS[part])
            position = position.after(plays[-1])
            continue
        thrown, moves = split_dice(position, part)
        if thrown and position.stage.kind is StageKind.ROLL:
            start = position = position.throw(*thrown.dice)
        elif thrown and thrown.is_double and position.stage.kind is StageKind.NAME:
            plays.append(Play(named=thrown.dice[0]))
            position = position.after(plays[-1])
        if position.stage.kind is StageKind.ROLL:
            raise IllegalPlayError(phrase("chain.dice_missing", awaiting=position.awaiting))
        if not position.stage.dice:
            raise IllegalPlayError(position.awaiting)
        if thrown and thrown.dice != position.stage.dice:
            raise IllegalPlayError(wrong_dice(position.stage, thrown))
        if last and not moves and (thrown or index):
            only_dice = thrown and ":" not in part
            if only_dice or any(position.mover.steps()):
                break
        plays.append(Play(typed.find_steps(position.mover, typed.read_hops(moves), whole=True)))
        position = position.after(plays[-1])
    return Chain(start, tuple(plays), position)


def split_dice(position: GameState, part: str) -> tuple[Stage | None, str]:
    found = (_DICE_BEFORE_MOVES if position.stage.dice else _DICE).match(part)
    if not found:
        return None, part
    return Stage.thrown(*map(int, filter(None, found.groups()))), part[found.end() :].strip()


def wrong_dice(due: Stage, typed_dice: Stage) -> str:
    if due.kind is StageKind.COMPLEMENT:
        played = 7 - due.dice[0]
        return phrase("chain.wrong_complement", die=played, due=due.digits, typed=typed_dice.digits)
    return phrase("chain.wrong_dice", due=due.digits, typed=typed_dice.digits)
