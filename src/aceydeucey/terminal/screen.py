"""What the player sees: the transcript, the board, and the chain under it."""

import time
from collections.abc import Iterable, Mapping

from rich.live import Live
from rich.text import Text

from aceydeucey.narration.transcript import Transcript
from aceydeucey.rules import BAR, OFF, Side, opposite, printable
from aceydeucey.table import ChainStage, Setup, Table, TableGame, Update, chain_of, namings
from aceydeucey.terminal.board import Look, draw, open_console
from aceydeucey.text import say

PAUSE_SECONDS = 0.35
RECAP_LINES = 3


class Screen:
    """With `plain` there is no drawing, only sentences. With `fast` there is no pause between stages.

    While stages play themselves, a board that follows them stays under the transcript. It leaves no trace,
    so that a long run of forced turns still reads as one list.
    """

    def __init__(self, setup: Setup, *, plain: bool, fast: bool) -> None:
        self.console, self.look = open_console(plain)
        self.transcript = Transcript.of(setup)
        self.plain = plain
        self._paced = self.console.is_terminal and not (plain or fast)
        self._drawn: object = None
        self._read_out: list[str] = []
        self._score = 0, 0
        self._following: Live | None = None

    def say(self, *lines: str, style: str = "") -> None:
        self._stop_following()
        self._print(lines, style)

    def say_unbroken(self, *lines: str) -> None:
        """Leave the wrapping to the terminal, so that a long command can be copied."""
        self._stop_following()
        self.console.print(*map(printable, lines), sep="\n", soft_wrap=True)

    def _print(self, lines: Iterable[str], style: str) -> None:
        for line in lines:
            self.console.print(
                printable(line), style=style, soft_wrap=self.plain or not self.console.is_terminal
            )

    def tell(self, updates: Iterable[Update], *, hurry: bool = False) -> None:
        for update in updates:
            lines = self.transcript.tell(update, spoken=self.plain)
            side = update.event.side
            theirs = side and not self.transcript.setup.seat(side).is_person
            self._print(lines, "cyan" if theirs else "")
            if lines and self._paced and not hurry and update.event.kind in ("decide", "stage"):
                if update.event.kind == "stage":
                    self._follow(self._board(update.game, side, {}))
                time.sleep(PAUSE_SECONDS)

    def _follow(self, board: Text) -> None:
        if self._following:
            self._following.update(board, refresh=True)
        else:
            self._following = Live(board, console=self.console, auto_refresh=False, transient=True)
            self._following.start(refresh=True)

    def _stop_following(self) -> None:
        if self._following:
            self._following.stop()
            self._following = None

    def recap(self, game: TableGame) -> None:
        """Tell what has happened since a person last chose a move, as far back as a few throws."""
        chosen = [index for line in game.lines for index in line.choices]
        recent = game.lines[-RECAP_LINES].index if len(game.lines) > RECAP_LINES else 1
        indices = range(max(recent, chosen[-1] + 1 if chosen else 0), len(game.events))
        self.tell((Update(game.events[index], game.until(index + 1)) for index in indices), hurry=True)

    def show(self, table: Table, turns: Mapping[Side, float], *, again: bool = False) -> None:
        """Show the game as it stands, unless that is what was shown last."""
        self._stop_following()
        game, standing = table.game, table.standing.after(table.earlier())
        self._score = standing.score
        state = table.id, game.number, game.position, game.result
        if state == self._drawn and not again:
            return
        self._drawn = state
        in_chain = game.line if game.phase in ("move", "name") else None
        if self.plain:
            board = self.transcript.position(game.position)
            board += [
                say("transcript.turns", who=self.transcript.who(side), turns=turns[side]) for side in turns
            ]
            if again or (board != self._read_out and not game.can_undo):
                self.say(*board)
                self._read_out = board
            if again and any(standing.score):
                self.say(self.transcript.score(standing))
            if in_chain:
                self.say(self.transcript.chain(in_chain))
        else:
            self.console.print(self._board(game, game.to_act, turns))
            if in_chain:
                whose = say("terminal.whose_throw", who=self.transcript.who(in_chain.side))
                self.console.print(whose, draw_chain(chain_of(in_chain), self.look), soft_wrap=True)
            if game.phase == "name":
                self.say(*_picker(game))
        if game.result:
            self.say(self.transcript.result(game, game.result), style="bold")
            self.say(self.transcript.score(standing))

    def _board(self, game: TableGame, acting: Side | None, turns: Mapping[Side, float]) -> Text:
        you, score = self.transcript.you, self._score
        numbering = you or acting or Side.WHITE
        return draw(
            game.position,
            self.look,
            {side: self.transcript.setup.seat(side).title for side in Side},
            near=you or Side.WHITE,
            numbering=numbering,
            score=score if any(score) else None,
            turns=turns,
            marked=_landings(game, numbering.other),
        )


def _landings(game: TableGame, side: Side) -> set[int]:
    """Return the points where `side` landed in the turn just gone, as the other side numbers them."""
    points: set[int] = set()
    lines = [line for line in game.lines if line.is_throw]
    if lines and lines[-1].side != side and not lines[-1].choices:
        lines.pop()
    while lines and lines[-1].side == side:
        targets = [event.step.target for event in lines.pop().events if event.step]
        points.update(opposite(target) for target in targets if OFF < target < BAR)
    return {point for point in points if game.position.checkers(side)[opposite(point)]}


def _picker(game: TableGame) -> list[str]:
    """Show how many moves each double and its complement can give, unless all give all."""
    options = namings(game.position)
    if all(each.moves == 4 and each.complement_moves == 4 * bool(each.complement) for each in options):
        return []
    cells = [
        say(
            "terminal.naming",
            double=double,
            moves=f"{moves}+{more}" if complement else moves,
            again=again,
        )
        for double, moves, complement, more, again in options
    ]
    return ["".join(cell.ljust(26) for cell in row).rstrip() for row in (cells[:3], cells[3:])]


def draw_chain(chain: list[ChainStage], look: Look) -> Text:
    """Draw a chain on one line. In ASCII, what is due is [boxed] and what is played is in (brackets)."""
    parts = []
    for stage in chain:
        style = {"over": "dim", "now": "bold", "ahead": "", "lost": "dim strike"}[stage.state]
        if stage.state == "now" and stage.dice:
            dice = [_die(die, used, look) for die, used in zip(stage.dice, stage.used, strict=True)]
            parts.append(Text(" ").join(dice))
            continue
        text = " ".join(map(str, stage.dice)) or say(f"terminal.chain.{stage.kind}")
        if stage.state == "now":
            text = f"[{text}]"
        elif stage.state == "lost":
            text = say("terminal.lost_stage", stage=text)
        elif stage.state == "over" and not look.colour:
            text = f"({text})"
        parts.append(Text(text, style))
    return Text(f" {look.arrow} ").join(parts)


def _die(die: int, used: bool, look: Look) -> Text:
    if look.colour:
        return Text(str(die), "dim") if used else Text(f" {die} ", "bold color(16) on color(231)")
    return Text(f"({die})" if used else f"[{die}]")
