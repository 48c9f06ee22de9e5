"""What the worker's JavaScript does for this host."""

from collections.abc import Awaitable
from typing import Literal, Protocol

Part = Literal["engine", "nets"]


class Browser(Protocol):
    def send(self, text: str) -> None:
        """Pass a message to the page."""

    def changed(self) -> bool:
        """Whether the database's file has been written to since `save`."""

    def save(self) -> Awaitable[str]:
        """Store those writes, and return nothing. Or else undo them, and return why: a key in worker.toml."""

    def install(self, part: Part) -> Awaitable[bool]:
        """Return whether a part of the program could be downloaded. That is done once."""


class Buffer(Protocol):
    def to_bytes(self) -> bytes: ...


class Blob(Protocol):
    def slice(self, start: int, end: int) -> "Blob": ...

    def arrayBuffer(self) -> Awaitable[Buffer]: ...
