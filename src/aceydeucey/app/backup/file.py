"""The backup as a file: JSON that names its format and version, with a list for each section."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from typing import Literal, Self

from msgspec import DecodeError, Raw, Struct
from msgspec.json import decode, encode

from aceydeucey.app.errors import TooMuch
from aceydeucey.rules import RuleError, printable
from aceydeucey.text import say

VERSION = 1
LARGEST_BACKUP = 50_000_000
MOST_ITEMS = 100_000
"""In one section."""


class BadBackup(RuleError):
    """A file that cannot be restored. Nothing has changed."""


class Entry(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Anything in a backup. A field that is added later has a default, so that older files still restore."""

    def checked(self) -> Self:
        """Return it ready to be merged. Raise a `RuleError` for what is wrong and the types do not show."""
        return self


class _Heading(Struct):
    format: Literal["aceydeucey backup"]
    version: int
    made: datetime | None = None


def write(sections: dict[str, list[bytes]]) -> str:
    """Give each entry a line. Where there is too much, the oldest reviews go, which can be made again."""
    heading = encode(_Heading("aceydeucey backup", VERSION, datetime.now(UTC).replace(microsecond=0)))
    over = sum(len(entry) + 2 for entries in sections.values() for entry in entries) + 1000 - LARGEST_BACKUP
    while over > 0 and sections["reviews"]:
        over -= len(sections["reviews"].pop(0))
    if over > 0 or any(len(entries) > MOST_ITEMS for entries in sections.values()):
        raise RuleError(say("backup.too_much", megabytes=LARGEST_BACKUP // 10**6))
    lists = (b"%b:[\n%b\n]" % (encode(name), b",\n".join(entries)) for name, entries in sections.items())
    return (b",\n".join([heading.removesuffix(b"}"), *lists]) + b"}\n").decode()


def read(content: bytes, known: Sequence[str]) -> dict[str, list[Raw]]:
    """Return the items of each known section, still undecoded."""
    if len(content) > LARGEST_BACKUP:
        raise BadBackup(say("backup.too_large", megabytes=LARGEST_BACKUP // 10**6))
    content = content.removeprefix("\ufeff".encode())
    version = _heading(content).version
    with blaming(say("backup.part.file")):
        parts = decode(content, type=dict[str, Raw])
    if version != VERSION or set(parts) - {*known, *_Heading.__struct_fields__}:
        raise BadBackup(say("backup.too_new"))
    sections = {}
    for name in known:
        with blaming(say("backup.part.section", name=name)):
            sections[name] = decode(parts.get(name, b"[]"), type=list[Raw])
            if len(sections[name]) > MOST_ITEMS:
                raise RuleError(say("backup.too_many", most=MOST_ITEMS))
    return sections


def _heading(content: bytes) -> _Heading:
    with suppress(DecodeError, UnicodeError, RecursionError):
        return decode(content, type=_Heading)
    if b'"aceydeucey backup"' in content[:200]:
        raise BadBackup(say("backup.cut_short"))
    raise BadBackup(say("backup.not_a_backup"))


@contextmanager
def blaming(part: str) -> Iterator[None]:
    """Name the part of the file in which anything is found wrong."""
    try:
        yield
    except (BadBackup, TooMuch):
        raise
    except (ValueError, DecodeError, OverflowError, RecursionError) as error:
        raise BadBackup(say("backup.damaged", part=part, reason=printable(str(error)[:200]))) from error
