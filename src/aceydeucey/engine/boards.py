"""Between the rules' positions and the kernels' boards."""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from aceydeucey.engine.kernels.board import (
    AGAIN,
    COMPLEMENT,
    DIE,
    LEFT,
    NAMING,
    NOTHING,
    OTHER_DIE,
    PLACES,
    RULE_FLAGS,
    THEIRS,
    THEN,
)
from aceydeucey.engine.kernels.jit import Array
from aceydeucey.engine.kernels.moves import NAMED
from aceydeucey.rules import (
    BAR,
    CHECKERS,
    OFF,
    Checkers,
    HalfPlayed,
    Play,
    Position,
    Rules,
    StageKind,
    Step,
    stage_of,
)


class Move(NamedTuple):
    """A step as the search records it, or with the source NAMED, the naming of a double."""

    source: int
    die: int
    hit: bool


def rule_flags(rules: Rules) -> int:
    return sum(getattr(rules, name) << flag for flag, name in enumerate(RULE_FLAGS))


def board_of(mine: Checkers, theirs: Checkers) -> Array:
    return np.frombuffer(bytearray((*mine, *theirs)).ljust(64, b"\0"), np.int8)


def throw_board(position: Position) -> Array:
    """The board of a side that is about to throw, or has won."""
    board = board_of(position.checkers(position.turn), position.checkers(position.turn.other))
    board[AGAIN] = 1
    return board


def thrower_first(board: Array) -> Array:
    """The checkers of a finished chain's board, as the side that throws next sees them."""
    if board[AGAIN]:
        return board
    return np.concatenate((board[THEIRS:PLACES], board[:THEIRS], board[PLACES:]))


def chain_board(start: Position | HalfPlayed) -> Array:
    """The board of a chain under way, with all that is left of it."""
    position, _ = stage_of(start)
    dice = start.dice_left if isinstance(start, HalfPlayed) else position.stage.dice_to_play
    rules, stage = position.rules, position.stage
    board = board_of(start.checkers(position.turn), start.checkers(position.turn.other))
    if board[OFF] == CHECKERS:
        return board
    board[DIE], board[LEFT] = max(dice, default=0), len(dice)
    if stage.kind is StageKind.NAME:
        board[THEN] = NAMING
    elif not stage.is_double:
        board[OTHER_DIE] = min(dice) if len(dice) == 2 else 0
        board[THEN] = NAMING if stage.dice == (2, 1) and rules.acey_deucey else NOTHING
    elif stage.kind is StageKind.COMPLEMENT:
        board[AGAIN] = stage.again
    else:
        board[DIE] = stage.dice[0]
        board[THEN] = COMPLEMENT if rules.complements else NOTHING
        board[AGAIN] = stage.kind is StageKind.NAMED or rules.doubles_again
    return board


def named_board(naming: Array, die: int, rules: Rules) -> Array:
    board = naming.copy()
    board[DIE], board[LEFT], board[AGAIN] = die, 4, 1
    board[THEN] = COMPLEMENT if rules.complements else NOTHING
    return board


def plays_of(
    start: Position | HalfPlayed, moves: Iterable[Move]
) -> tuple[list[tuple[Position, Play]], Position]:
    """Sort a chain's moves into its stages, and return them with the end. The rules check every one."""
    position, made = stage_of(start)
    waiting, stages = deque(moves), []
    while position.stage.in_chain:
        if position.stage.kind is StageKind.NAME:
            play = Play(named=waiting.popleft().die)
        else:
            steps = list(made)
            while waiting and waiting[0].source != NAMED and waiting[0].die in position.stage.dice:
                source, die, hit = waiting.popleft()
                steps.append(Step(source, max(min(source, BAR) - die, OFF), die, hit))
            play = Play(tuple(steps))
        stages.append((position, play))
        position, made = position.apply(play), ()
    return stages, position
