"""What friends say at a table. The latest lines are kept in memory, and end with the host."""

from collections import deque
from dataclasses import dataclass

from aceydeucey.app.protocol.company import Reaction
from aceydeucey.rules import Side

KEPT_LINES = 30
KEPT_TABLES = 1000


@dataclass
class Line:
    """`heard` says that the other side has been given it, and `muted` that it never will be."""

    request: str | None
    side: Side
    text: str
    reaction: Reaction | None
    heard: bool
    muted: bool


class Chats:
    def __init__(self) -> None:
        self._tables: dict[int, deque[Line]] = {}

    def add(self, table: int, line: Line) -> None:
        self._tables[table] = lines = self._tables.pop(table, None) or deque(maxlen=KEPT_LINES)
        lines.append(line)
        if len(self._tables) > KEPT_TABLES:
            del self._tables[next(iter(self._tables))]

    def carry_over(self, table: int, rematch: int) -> None:
        if table in self._tables:
            self._tables.setdefault(rematch, self._tables.pop(table))

    def is_new(self, table: int, request: str | None) -> bool:
        """A request is sent again if its answer was lost."""
        return not request or all(line.request != request for line in self.at(table))

    def at(self, table: int) -> list[Line]:
        return list(self._tables.get(table, ()))
