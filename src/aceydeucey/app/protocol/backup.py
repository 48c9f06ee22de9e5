"""A profile's games, progress and settings, as one file."""

from aceydeucey.app.protocol.base import Request, Value


class BackUp(Request, frozen=True, tag="backup"):
    pass


class Restore(Request, frozen=True, tag="restore"):
    content: bytes


class Restored(Value, frozen=True):
    """What came of it, a sentence for each kind of thing."""

    report: list[str]
