"""A game with its dice, one action at a time. The kernels play it, and the rules explain it."""

import random
from itertools import product

import numpy as np

from aceydeucey.engine.boards import chain_board, rule_flags, throw_board
from aceydeucey.engine.kernels.board import PLACES, THEIRS
from aceydeucey.rl import kernel
from aceydeucey.rl.actions import Moment, after, play_of
from aceydeucey.rl.history import History
from aceydeucey.rl.kernel import ACTIONS, GAME, ILLEGAL, OBSERVED, TO_THROW, WON
from aceydeucey.rules import IllegalPlayError, Position, RuleError, Rules, Side, StageKind, stage_of
from aceydeucey.rules.stakes import win_score
from aceydeucey.text import say

SIDES = Side.WHITE, Side.BLACK
_THROWS = [(max(dice), min(dice)) for dice in product(range(1, 7), repeat=2)]


class LiveGame:
    """It throws by itself until someone can act, the game is won, or `most_throws` are used up.

    It holds no view of another array, since a copy or a pickle would part the two.
    """

    def __init__(self, rules: Rules, dice: random.Random, most_throws: int, start: Moment | None) -> None:
        self.rules, self.dice, self.throws_left = rules, dice, most_throws
        self.seen = np.zeros((2, OBSERVED + ACTIONS), np.int8)
        self.mover, self.over, self.points = 0, False, 0
        start = start or Position.start(rules, turn=dice.choice(SIDES))
        position = _playable(stage_of(start)[0], rules)
        self.history = History(start)
        self._games = games = np.zeros(1, GAME)
        games["rules"], games["mover"] = rule_flags(rules), SIDES.index(position.turn)
        to_throw = position.stage.kind is StageKind.ROLL
        games["board"] = throw_board(position) if to_throw else chain_board(start)
        state = kernel.begin(games, self.seen, 0, 0)
        if (
            to_throw
            and rules.opening_dice_played
            and position.white == position.black == rules.starting_checkers
        ):
            state = self._throw(dice.choice([(high, low) for high, low in _THROWS if high != low]))
        self._go_on(state)

    def act(self, action: int) -> None:
        state = kernel.act(self._games, self.seen, action)
        if state == ILLEGAL:
            raise IllegalPlayError(self._against(action))
        self.history.unread.append(action)
        if state >= TO_THROW:
            self._go_on(state)

    def _throw(self, dice: tuple[int, int]) -> int:
        self.throws_left -= 1
        self.history.unread.append(dice)
        return kernel.begin(self._games, self.seen, *dice)

    def _go_on(self, state: int) -> None:
        while TO_THROW <= state < WON and self.throws_left:
            state = self._throw(_THROWS[int(36 * self.dice.random())])
        self.mover, self.over = state & 1, state >= TO_THROW
        if state >= WON:
            self.points = win_score(tuple(self.seen[self.mover, THEIRS:PLACES].tolist()), self.rules)

    def _against(self, action: int) -> str:
        now = self.history.now
        play, reason = play_of(now, action), say("rl.masked")
        try:
            after(now, play)
        except RuleError as error:
            reason = str(error)
        return say("rl.illegal", action=action, play=play, reason=reason)


def _playable(position: Position, rules: Rules) -> Position:
    if position.rules != rules:
        raise RuleError(say("rl.other_rules", given=position.rules, rules=rules))
    if position.cube or position.match:
        raise RuleError(say("rl.no_cube"))
    if position.winner:
        raise RuleError(say("rl.cannot_start", awaiting=position.awaiting))
    return position
