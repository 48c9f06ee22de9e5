"""Runs the real command in a pseudo-terminal, and reads its screen as a player would."""

import os
import re
import sys
import time
from pathlib import Path

import pexpect
import pyte

COMMAND = Path(sys.executable).with_name("aceydeucey")
PATIENCE = 120


class Terminal:
    def __init__(self, arguments, home, command=COMMAND, **environment):
        self.screen = pyte.Screen(80, 24)
        self.screen.write_process_input = lambda report: self.process.send(report)
        self.stream = pyte.Stream(self.screen)
        self.raw = ""
        inherited = {key: os.environ[key] for key in os.environ.keys() - {"NO_COLOR", "COLUMNS", "LINES"}}
        given = {"ACEYDEUCEY_HOME": str(home), "TERM": "xterm-256color", "PYTHONUTF8": "1", **environment}
        self.process = pexpect.spawn(
            str(command),
            arguments.split(),
            env=inherited | given,
            cwd=home,
            dimensions=(24, 80),
            encoding="utf-8",
        )
        self.process.delaybeforesend = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.close(force=True)

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    @property
    def line(self):
        """The cursor's line, up to the cursor."""
        row = self.screen.buffer[self.screen.cursor.y]
        return "".join(row[column].data for column in range(self.screen.cursor.x))

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, self.text
            try:
                data = self.process.read_nonblocking(65536, timeout=1)
            except pexpect.TIMEOUT:
                continue
            except pexpect.EOF:
                raise AssertionError(f"the program ended:\n{self.text}") from None
            self.raw += data
            self.stream.feed(data)

    def shows(self, text):
        self.until(lambda: text in self.text)

    def prompt(self):
        self.until(lambda: re.fullmatch("[^>]*> ", self.line) and " throw:" not in self.line)
        return self.line

    def type(self, line):
        """Type a line at the prompt, and return the next prompt."""
        self.prompt()
        self.process.send(line)
        self.until(lambda: self.line.endswith(f"> {line}"))
        typed_at = len(self.raw)
        self.process.send("\r")
        self.until(lambda: "\n" in self.raw[typed_at:])
        return self.prompt()

    def leave(self, keys):
        self.prompt()
        # input() misses a Ctrl-C that comes after it has written its prompt and before it waits.
        self.until(lambda: ") S " in Path(f"/proc/{self.process.pid}/stat").read_text())
        self.process.send(keys)
        self.shows("Saved.")
        self.process.expect(pexpect.EOF)
        self.stream.feed(self.process.before)
        return self.process.wait()

    def play_by_the_hints(self):
        while "Play again?" not in self.prompt():
            self.type("hint")
            unwrapped = "".join(self.screen.display)  # the screen breaks a long line even within a word
            self.type(re.findall(r"Hint: (.*?)\s\(wins", unwrapped)[-1].split(";")[0])
