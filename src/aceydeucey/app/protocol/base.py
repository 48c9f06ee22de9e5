"""What every request and every message is made of, and the ways in which a request is answered."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from aceydeucey.table.setup import LONGEST_NAME

Id = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{8,64}\Z")]
Count = Annotated[int, Meta(ge=0, lt=2**53)]
Word = Annotated[str, Meta(max_length=LONGEST_NAME)]
PositionText = Annotated[str, Meta(max_length=1000)]
PlayText = Annotated[str, Meta(max_length=200)]
RefusalKind = Literal[
    "invalid", "malformed", "stale", "not-found", "stranger", "forbidden", "limit", "unavailable",
    "cancelled", "fault",
]  # fmt: skip


class Value(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Request(Value, frozen=True, kw_only=True):
    """From the page. Its answer repeats `id`, and a move or a new table is made once for each `id`."""

    id: Id | None = None


class Message(Value, frozen=True):
    """To the page."""


class Ping(Request, frozen=True, tag="ping"):
    pass


class Cancel(Request, frozen=True, tag="cancel"):
    request: Id


class Answer(Message, frozen=True, tag="answer"):
    id: str | None
    value: Value | None


class Progress(Message, frozen=True, tag="progress"):
    """`value` is the answer so far, where there is one."""

    id: str | None
    fraction: float
    value: Value | None


class Refusal(Message, frozen=True, tag="refused"):
    """Every error, over the socket and over HTTP alike."""

    id: str | None
    kind: RefusalKind
    reason: str


class File(Value, frozen=True):
    name: str
    media_type: str
    text: str
