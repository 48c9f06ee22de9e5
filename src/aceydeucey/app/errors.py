"""How an error becomes a `Refusal`, and how untrusted bytes become a value or an error."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import DecodeError

from aceydeucey.app.protocol.base import Refusal, RefusalKind
from aceydeucey.rules import RuleError, printable, sentence
from aceydeucey.store import NotFound, StoreError
from aceydeucey.table import Refused, Stale
from aceydeucey.text import say

log = logging.getLogger(__name__)


class Malformed(Refused):
    """Not a request of the protocol."""


class Stranger(Refused):
    """The asker is not known here."""


class Forbidden(Refused):
    """Something that this visitor may not do."""


class TooMuch(Refused):
    """A limit has been reached. The same request can be made later."""


_KINDS: dict[type[Exception], RefusalKind] = {
    Malformed: "malformed",
    Stranger: "stranger",
    Forbidden: "forbidden",
    TooMuch: "limit",
    Stale: "stale",
    RuleError: "invalid",
    NotFound: "not-found",
    StoreError: "unavailable",
}


def refusal(error: Exception, request: str | None = None) -> Refusal:
    for expected, kind in _KINDS.items():
        if isinstance(error, expected):
            return Refusal(request, kind, sentence(str(error)))
    log.error("a request failed", exc_info=error)
    return Refusal(request, "fault", say("app.fault"))


@contextmanager
def decoding() -> Iterator[None]:
    try:
        yield
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise Malformed(say("app.malformed", detail=printable(str(error)[:200]))) from error
