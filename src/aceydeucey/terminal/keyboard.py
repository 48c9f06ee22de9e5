"""Reading what the player types, with completion where there is a terminal to do it in."""

import io
import os
import re
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.shortcuts import CompleteStyle
from prompt_toolkit.styles import Style

from aceydeucey.rules import HalfPlayed, RuleError, StageKind, printable
from aceydeucey.rules.stage import FACES
from aceydeucey.table import TableGame
from aceydeucey.table.notation import read_plays


def next_moves(game: TableGame, typed: str) -> list[str]:
    """Return what can follow the whole moves in `typed`. After a slip, or the last move, that is nothing."""
    if game.phase not in ("move", "name"):
        return []
    position, made = game.in_hand
    text = typed.strip()
    try:
        if text:
            _, position, made = read_plays(position, made, text)
        if text.endswith(";"):
            position, made = HalfPlayed(position, made).finish(), ()
    except RuleError:
        return []
    if position.stage.kind is StageKind.NAME:
        return [f"{die}{die}" for die in FACES]
    steps = HalfPlayed(position, made).next_steps() if position.stage.dice else []
    return list(dict.fromkeys(map(str, steps)))


def _split(text: str) -> tuple[str, str]:
    """Split a line into what is typed in full, and the word in progress."""
    word = re.split(r"[\s,;:]", text)[-1]
    return text.removesuffix(word), word.lower()


class _Suggestions(Completer):
    def __init__(self, game: TableGame, words: Sequence[str]) -> None:
        self.game, self.words = game, words

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed, word = _split(document.text_before_cursor)
        moves = next_moves(self.game, typed)
        words = [] if typed.strip() or (moves and not word) else self.words
        options = [move for move in moves if move.startswith(word)]
        for option in options or [each for each in words if each.startswith(word)]:
            yield Completion(f"{option} ", -len(word), display=option)

    def reminder(self, text: str) -> str:
        typed, word = _split(text)
        moves = [move for move in next_moves(self.game, typed) if move.startswith(word)]
        return f" Tab: {'  '.join(moves)}" if moves else f" {'  '.join(self.words)}"


@contextmanager
def on_ctrl_c(call: Callable[[], None]) -> Iterator[None]:
    """Have Ctrl-C make a call, and interrupt nothing."""
    before = signal.signal(signal.SIGINT, lambda *_: call())
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


class Keyboard:
    """In a pipe, and with `plain` for a screen reader's sake, it reads bare lines."""

    def __init__(self, *, plain: bool) -> None:
        self._session: PromptSession[str] | None = None
        if sys.stdin.isatty() and sys.stdout.isatty() and not plain and os.getenv("TERM") != "dumb":
            style = Style.from_dict({"prompt": "bold", "bottom-toolbar": "noreverse fg:ansibrightblack"})
            self._session = PromptSession(
                complete_while_typing=False,
                complete_style=CompleteStyle.MULTI_COLUMN,
                reserve_space_for_menu=3,
                style=style,
            )
        elif isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")

    def ask(self, prompt: str, game: TableGame, words: Sequence[str]) -> str:
        """Return a line. Raises EOFError at the end of input, and KeyboardInterrupt on Ctrl-C."""
        if session := self._session:
            suggestions = _Suggestions(game, words)
            return session.prompt(
                prompt,
                completer=suggestions,
                bottom_toolbar=lambda: suggestions.reminder(session.default_buffer.text),
            )
        try:
            line = input(prompt)
        except (EOFError, KeyboardInterrupt):
            print()
            raise
        if not sys.stdin.isatty():
            print(printable(line.rstrip()))
        return line
