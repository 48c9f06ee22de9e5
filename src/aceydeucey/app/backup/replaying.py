"""Playing a backup's games again, so that the rules judge every action and write every row of the log."""

import zlib
from datetime import datetime
from typing import NamedTuple

from msgspec.json import decode, encode

from aceydeucey.app.backup.tables import MILLISECOND, BackedGame, Deed, drawn
from aceydeucey.records.seal import SEED, VERSION
from aceydeucey.rules import RESERVE, Side
from aceydeucey.store import LogRow
from aceydeucey.table import Action, Dice, Event, Pair, Refused, Setup, TableGame
from aceydeucey.table.history import History
from aceydeucey.table.transition import Transition
from aceydeucey.text import say

LONGEST_TEXT = 1000


class Played(NamedTuple):
    """A game that has been checked. `ending` is as much of it as gives its result and the next game.

    Its rows are compressed, since those of a whole backup wait in memory to be written at once.
    """

    ending: TableGame
    seq: int
    packed: bytes

    @property
    def rows(self) -> list[LogRow]:
        return decode(zlib.decompress(self.packed), type=list[LogRow])


class _Replay(Transition):
    """A game has the secret that it had, or none. Whose seed was due first depended on who ran the server."""

    backed: BackedGame

    def _seal(self) -> None:
        if not self.backed.secret:
            return
        if self.backed.seal != VERSION or self.setup.dice or self.setup.manual_dice:
            raise Refused(say("backup.bad_seal"))
        self._add("seal", None, text=self.backed.secret, version=self.backed.seal)

    def apply(self, action: Action) -> None:
        sealed = self.game.sealed
        if action.kind != "seed":
            return super().apply(action)
        is_due = sealed and not sealed.seed(action.side) and action.side in self.setup.people
        if not (is_due and SEED.fullmatch(action.text)):
            raise Refused(say("backup.bad_action"))
        return self._add("seed", action.side, text=action.text)


def play_game(setup: Setup, created: datetime, backed: BackedGame, before: Played | None) -> Played:
    """Start the game that follows `before`, and play it."""
    start = _Replay(setup, before.ending if before else TableGame(0), None, before.seq + 1 if before else 1)
    start.backed = backed
    if action := Action("next-game", Side.WHITE) if before else None:
        start.apply(action)
    else:
        start.start(1, setup.start, setup.set_position)
    began = created + backed.began * MILLISECOND
    return play_on(setup, start.game, start.seq, began, backed.deeds, [_row(start, began, action)])


def play_on(
    setup: Setup, game: TableGame, seq: int, began: datetime, deeds: list[Deed], rows: list[LogRow]
) -> Played:
    for deed in deeds:
        action = deed.read()
        if action.kind == "seed" and not game.sealed:
            continue
        if action.kind == "next-game" or len(action.text) > LONGEST_TEXT:
            raise Refused(say("backup.bad_action"))
        _check_numbers(action)
        dice = setup.dice or (None if game.sealed else _showing(deed.dice))
        transition = _Replay(setup, game, dice, seq + 1)
        transition.apply(action)
        rows.append(row := _row(transition, began + deed.after * MILLISECOND, action))
        if drawn(row.outcome) != deed.dice:
            raise Refused(say("backup.wrong_dice"))
        game, seq = transition.game, seq + 1
    ending = TableGame(game.number, History[Event]().plus(game.events[-2:]), helped=game.helped)
    return Played(ending, seq, zlib.compress(encode(rows), 1))


def _check_numbers(action: Action) -> None:
    """The rules expect places that are on the board."""
    numbers = (number for step in action.steps for number in step)
    if not all(0 <= number <= RESERVE for number in (*numbers, action.double, action.score)):
        raise Refused(say("backup.bad_action"))


def _showing(pair: Pair | None) -> Dice:
    def throw(game: int, index: int) -> Pair:
        if not pair:
            raise Refused(say("backup.wrong_dice"))
        return pair

    return throw


def _row(transition: Transition, at: datetime, action: Action | None) -> LogRow:
    if not 1970 < at.year < 9000:
        raise Refused(say("backup.bad_date"))
    return transition.row(action, at=at)
